// HTML's entities, as Graphviz takes them in any label. A worker and the command have no DOM to ask.

/** Each run of names starts at a code point. */
const runs: [first: number, names: string][] = [
  [34, "quot    amp apos"],
  [60, "lt  gt"],
  [
    160,
    "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml",
  ],
  [
    913,
    "Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron Pi Rho  Sigma Tau Upsilon Phi Chi Psi Omega",
  ],
  [
    945,
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigmaf sigma tau upsilon phi chi psi omega",
  ],
  [8211, "ndash mdash"],
  [8592, "larr uarr rarr darr harr"],
  [8722, "minus"],
  [8734, "infin"],
];

function codeOf(name: string): number {
  if (name[0] === "#") return Number(name.replace("#", "0"));
  for (const [first, names] of runs) {
    const place = names.includes(name) ? names.split(" ").indexOf(name) : -1;
    if (place !== -1) return first + place;
  }
  return 0;
}

/** An entity that is not known stays as it is written. */
export function withoutEntities(text: string): string {
  return text.replace(/&(#?\w{1,8});/g, (written, name: string) => {
    const code = codeOf(name);
    return code >= 32 && code <= 0x10ffff && code >> 11 !== 27 ? String.fromCodePoint(code) : written;
  });
}
