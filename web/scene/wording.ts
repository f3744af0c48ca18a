// Small parts of the messages about input.

const longestQuote = 40;

/** A user's value inside a message: short, on one line, and with control characters spelt out. */
export function quote(value: unknown): string {
  if (typeof value === "string") {
    const short = value.length > longestQuote ? `${value.slice(0, longestQuote)}…` : value;
    return JSON.stringify(short).replace(
      /[\p{Cc}\p{Cf}]/gu,
      (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`,
    );
  }
  if (Array.isArray(value)) {
    const isShort = value.length <= 4 && !value.some((item) => typeof item === "object");
    return isShort ? `[${value.map(quote).join(", ")}]` : `a list of ${value.length}`;
  }
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** For whole numbers. The first use of `toLocaleString` loads locale data, which would delay every start. */
export function thousands(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 node", "3,353 nodes". */
export function counted(count: number, noun: string): string {
  return `${thousands(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** "a, b or c". */
export function listed(words: readonly string[], last: "and" | "or"): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${last} ${words.at(-1)}`;
}

/** The first few names, quoted, and how many more there are. */
export function sampled(names: readonly string[]): string {
  const shown = names.slice(0, 3).map(quote);
  return listed(names.length > 3 ? [...shown, `${thousands(names.length - 3)} more`] : shown, "and");
}

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const [index, letter] of from.split("").entries()) {
    const above = row;
    row = [index + 1];
    for (let at = 0; at < to.length; at++) {
      const replaced = (above[at] ?? 0) + (letter === to[at] ? 0 : 1);
      row.push(Math.min(replaced, (above[at + 1] ?? 0) + 1, (row[at] ?? 0) + 1));
    }
  }
  return row[to.length] ?? 0;
}

/** ` Did you mean "x"?`, or nothing where no known word is near. */
export function suggestion(word: unknown, known: readonly unknown[]): string {
  if (typeof word !== "string" || word.length > longestQuote) return "";
  const plain = word.toLowerCase().replace("*", "star");
  let nearest: unknown;
  let least = Math.min(3, Math.floor(plain.length / 2)) + 1;
  for (const candidate of known) {
    const distance = editDistance(plain, String(candidate).toLowerCase());
    if (distance < least) [nearest, least] = [candidate, distance];
  }
  return nearest === undefined ? "" : ` Did you mean ${quote(nearest)}?`;
}
