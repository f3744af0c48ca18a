/** A spreadsheet takes no such text for a formula. A negative number is left as one. */
function defused(text: string): string {
  return text.replace(/^(?!-\d+(\.\d+)?$)(?=\s*[=+\-@]|[\t\r])/, "'");
}

function field(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = defused(value);
  return text !== value || /[",;\t\r\n]|^ | $/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** CSV for a spreadsheet, in which no text can act as a formula. Excel needs the mark to read UTF-8. */
export function csvOf(lines: (string | number)[][]): string {
  return `\ufeff${lines.map((line) => `${line.map(field).join()}\r\n`).join("")}`;
}

/** Rows as a spreadsheet or a word processor takes them from the clipboard. */
export function tabbed(lines: string[][]): string {
  const cell = (text: string): string => defused(text.replace(/\s/g, " ")).replace(/^"/, `'"`);
  return lines.map((line) => `${line.map(cell).join("\t")}\n`).join("");
}
