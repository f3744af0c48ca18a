// What people call the columns of a table of edges or of nodes.
import type { Role } from "../column-roles.ts";

const ofNode = "( ?(node|vertex|city|station|id|name))*";
const from = new RegExp(
  `^((from|source|src|origin|start|tail|u)${ofNode}|(node|vertex|city|v|n) ?(1|a|from))$`,
);
const to = new RegExp(
  `^((to|target|dst|dest|destination|end|head|v)${ofNode}|(node|vertex|city|v|n) ?(2|b|to))$`,
);
/** The likeliest first. */
const costs = [
  /\bcost\b/,
  /\bweight\b/,
  /\b(dist|distance|length|len|km|miles)\b/,
  /^(w|c|d|time|minutes|value)\b/,
];
const rowNumber = /^(|id|index|no|nr|row|edge|edge id)$/;
const node = /^((node|vertex|city|town|place|station)( ?(id|name))?|id|name|label)$/;
const nodeFacts: [Role, RegExp][] = [
  ["x", /^(pos )?x\b/],
  ["y", /^(pos )?y\b/],
  ["lat", /^lat(itude)?\b/],
  ["lon", /^(lng|long?|longitude)\b/],
  ["h", /^(h\b|heur|estimate|sld|straight)/],
];

/** Whether a column of the rows under a header has numbers. */
export type HasNumbers = (column: number) => boolean;

function plainName(cell: string): string {
  const words = cell
    .slice(0, 100)
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase();
  return words.replace(/[^\p{L}\d]+/gu, " ").trim();
}

export function isEdgeHeader(cells: readonly string[]): boolean {
  const names = cells.map(plainName);
  const hasEnds = names.some((name) => from.test(name)) && names.some((name) => to.test(name));
  return hasEnds && !cells.some((cell) => /^[-\d.,]+$/.test(cell));
}

export function isCostName(cell: string): boolean {
  return cell.length > 1 && costs.some((pattern) => pattern.test(plainName(cell)));
}

export function isNodeName(cell = ""): boolean {
  return node.test(plainName(cell));
}

/** The first column that is named as the node is the node. */
export function nodeRoles(header: readonly string[]): Role[] {
  const nodeColumn = Math.max(0, header.findIndex(isNodeName));
  const found = header.map((cell, column) =>
    column === nodeColumn ? "node" : (nodeFacts.find(([, name]) => name.test(plainName(cell)))?.[0] ?? "-"),
  );
  return found.map((role, column) => (found.indexOf(role) === column ? role : "-"));
}

export function isNodeHeader(cells: readonly string[]): boolean {
  return cells.some(isNodeName) && nodeRoles(cells).some((role) => role !== "node" && role !== "-");
}

/** Ends that the header does not name are the first two columns of text, or else the first two but a row number. */
export function edgeRoles(header: readonly string[], hasNumbers: HasNumbers): Role[] {
  const names = header.map(plainName);
  const found = names.map((): Role => "-");
  let rest = names.map((_, column) => column);
  const take = (role: Role, test: (name: string, column: number) => boolean): void => {
    const column = rest.find((index) => test(names[index], index));
    if (column === undefined || (role !== "-" && found.includes(role))) return;
    found[column] = role;
    rest = rest.filter((index) => index !== column);
  };
  if (rest.length > 3) take("-", (name) => rowNumber.test(name));
  const isNamed = isEdgeHeader(header);
  const hasNames = rest.filter((column) => !hasNumbers(column)).length > 1;
  const isEnd = (pattern: RegExp) => (name: string, column: number) =>
    isNamed ? pattern.test(name) : !hasNames || !hasNumbers(column);
  take("from", isEnd(from));
  take("to", isEnd(to));
  for (const pattern of costs) take("cost", (name) => pattern.test(name));
  take("cost", (name, column) => hasNumbers(column) && !isRowNumber(name, column) && !isDirectionName(name));
  return found;
}

export function isRowNumber(name: string, column: number): boolean {
  return rowNumber.test(plainName(name)) && (column !== 2 || name !== "");
}

export function isDirectionName(cell = ""): boolean {
  return /^(is )?(directed|one ?way)$/.test(plainName(cell));
}
