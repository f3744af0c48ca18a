// A maze printed with a space after each cell, and with spaces for its floor too.

/** Three or more of one wall letter, perhaps with doors and ends among them. */
const topWall = /^(?:.*\n){0,8}?(?= {0,40}([^\s\d.,;])(?: [ A-Z]){0,9} \1(?: [ A-Z]){0,9} \1)/;

/** The maze with one letter to a cell, or `undefined` for any other text. Lines keep their numbers. */
export function withoutSpacing(text: string): string | undefined {
  const above = topWall.exec(text.slice(0, 2000))?.[0];
  if (above === undefined || /\S {3}/.test(above) || /[.0]/.test(text.slice(above.length))) return undefined;
  const lines = text
    .slice(above.length)
    .split("\n")
    .map((line) => line.trimEnd());
  const margin = lines.reduce((least, line) => (line ? Math.min(least, line.search(/\S/)) : least), Infinity);
  const rows: string[] = [];
  for (const line of lines) {
    let row = "";
    for (let at = margin; at < line.length; at += 2) {
      if ((line[at + 1] ?? " ") !== " ") return undefined;
      row += line[at];
    }
    rows.push(row);
  }
  // With no gap for a floor, it is an ordinary table of letters.
  return rows.some((row) => /\S \s*\S/.test(row)) && rows.filter(Boolean).length > 2
    ? above + rows.join("\n")
    : undefined;
}
