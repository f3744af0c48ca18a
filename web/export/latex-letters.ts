// What pdfLaTeX is told to print for the characters that it does not know.

/** From "letter command letter command …". */
function commandsOf(list: string, wrap: (command: string) => string): [string, string][] {
  return [...list.matchAll(/(\S) (\S+)/gu)].map(([, letter, command]) => [letter, wrap(command)]);
}

const greek = `α alpha β beta γ gamma δ delta ε varepsilon ζ zeta η eta θ theta ι iota κ kappa λ lambda μ mu ν nu
  ξ xi π pi ρ rho ς varsigma σ sigma τ tau υ upsilon φ varphi ϕ phi χ chi ψ psi ω omega Γ Gamma Δ Delta Θ Theta
  Λ Lambda Ξ Xi Π Pi Σ Sigma Υ Upsilon Φ Phi Ψ Psi Ω Omega`;
const signs = `≤ le ≥ ge ≠ ne ≈ approx ≡ equiv √ surd ∈ in ∉ notin ∅ emptyset ∪ cup ∩ cap ⊂ subset ⊆ subseteq
  ∧ wedge ∨ vee ∀ forall ∃ exists ∑ sum ∂ partial ← gets ↔ leftrightarrow ↑ uparrow ↓ downarrow ⇒ Rightarrow
  ⇔ Leftrightarrow ⊤ top ⊥ bot ★ star ∗ ast ⟨ langle ⟩ rangle`;
const lookalikes = "Α A Β B Ε E Ζ Z Η H Ι I Κ K Μ M Ν N Ο O Ρ P Τ T Χ X ο o − $-$ ′ $'$ ″ $''$";

const commands = new Map([
  ...commandsOf(`${greek} ${signs}`, (name) => `\\ensuremath{\\${name}}`),
  ...commandsOf(lookalikes, String),
]);

/** By the combining mark. The horn and the hook of Vietnamese are not in the usual fonts, so are put together. */
const accents: Readonly<Record<string, (base: string) => string>> = {
  ...Object.fromEntries(
    commandsOf(
      "\u0300 ` \u0301 ' \u0302 ^ \u0303 ~ \u0304 = \u0306 u \u0307 . \u0308 \" \u030a r \u030b H \u030c v " +
        "\u0323 d \u0326 textcommabelow \u0327 c \u0328 k \u0331 b",
      String,
    ).map(([mark, name]) => [mark, (base: string) => `\\${name}{${base}}`]),
  ),
  "\u031b": (base) => `${base}\\kern-.12em\\raisebox{-.3ex}{\\textquoteright}`,
  "\u0309": (base) => `\\shortstack{\\tiny\\textquoteright\\\\[-.5ex]${base}}`,
};

/** With the font encoding T1. */
const known = /[\u00a1-\u0125\u0128-\u0137\u0139-\u013e\u0141-\u0148\u014a-\u0165\u0168-\u017e–—‘’“”„…€•]/u;

function withAccents(letter: string): string | undefined {
  const [base, ...marks] = letter.normalize("NFD");
  if (!/[a-z]/i.test(base) || !marks.every((mark) => mark in accents)) return undefined;
  // LaTeX can set an accent above a plain letter only, so the marks that go elsewhere come last.
  const isAbove = (mark: string): number => Number(!/[\u031b-\u0331]/u.test(mark));
  marks.sort((a, b) => isAbove(b) - isAbove(a));
  return marks.reduce((text, mark, at) => {
    const isStacked = at > 0 && isAbove(mark) && mark !== "\u0309";
    return isStacked ? `\\shortstack{${accents[mark]("")}\\\\[-1.7ex]${text}}` : accents[mark](text);
  }, base);
}

function asScript(letter: string): string | undefined {
  const plain = letter.normalize("NFKC").replace("−", "-");
  if (!/^[\w+=()-]$/.test(plain)) return undefined;
  if (/[\u2080-\u209c\u1d62-\u1d65\u2c7c]/u.test(letter)) return `\\textsubscript{${plain}}`;
  return /[\u2070-\u207f]/u.test(letter) ? `\\textsuperscript{${plain}}` : undefined;
}

/** A line of the preamble for each character of the text that needs one, and the characters with no shape. */
export function declaredLetters(text: string): { lines: string[]; missing: string[] } {
  const missing: string[] = [];
  const lines = [...new Set(text.match(/[^\0-\x7f]/gu))]
    .filter((letter) => !known.test(letter))
    .map((letter) => {
      const code = (letter.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
      const shape = commands.get(letter) ?? asScript(letter) ?? withAccents(letter);
      if (!shape) missing.push(letter);
      return `\\DeclareUnicodeCharacter{${code}}{${shape ?? `{[U+${code}]}\\allowbreak`}}`;
    });
  return { lines, missing };
}
