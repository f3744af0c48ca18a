// What each column of a table is, as the option `columns` writes it: `node,x,y/6:from,to,cost`.

/** `neighbours` and `pairs` take the rest of the row: a neighbour in each cell, or a neighbour and then its cost. */
export const roles = [
  "from",
  "to",
  "cost",
  "direction",
  "node",
  "x",
  "y",
  "lat",
  "lon",
  "h",
  "neighbours",
  "pairs",
  "-",
] as const;
export type Role = (typeof roles)[number];

/** One table of a file. It runs from its line to the next table. */
export interface Section {
  /** Without it, the table begins after any title, header or counts. */
  line?: number;
  roles: Role[];
}

export function sectionsIn(written: string): Section[] {
  return written.split("/").map((part) => {
    const [names, line] = part.split(":").reverse();
    return { line: line === undefined ? undefined : Number(line), roles: names.split(",") as Role[] };
  });
}

export function areColumns(written: string): boolean {
  const sections = sectionsIn(written);
  return (
    sections.length <= 20 &&
    !/:[^/]*:/.test(written) &&
    sections.every(
      ({ line, roles: given }, index) =>
        given.every((role) => roles.includes(role)) &&
        (line === undefined
          ? index === 0
          : Number.isInteger(line) && line > (sections[index - 1]?.line ?? 0)),
    )
  );
}

export function writeSections(sections: readonly Section[]): string {
  return sections.map(({ line, roles }) => (line ? `${line}:` : "") + roles.join()).join("/");
}

export function takesRest(role: Role | undefined): boolean {
  return role === "neighbours" || role === "pairs";
}
