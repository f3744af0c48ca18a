// Works out what the columns of one table are, from its header or else from its cells.
import type { Role } from "../column-roles.ts";
import { quote, sampled } from "../wording.ts";
import {
  edgeRoles,
  isCostName,
  isDirectionName,
  isEdgeHeader,
  isNodeHeader,
  isRowNumber,
  nodeRoles,
} from "./columns.ts";
import { isOneWay } from "./direction.ts";
import { isNumber } from "./numbers.ts";
import { most } from "./parsed.ts";
import { type Row, sharesANode } from "./table.ts";

export function isHeader(first: Row, body: readonly Row[]): boolean {
  const { cells } = first;
  if (isEdgeHeader(cells)) return cells.length > 2 || !sharesANode(first, body);
  if (body.length === 0 || cells.some((cell) => /^[-+.]?\d/.test(cell))) return false;
  const isRepeatedBelow = body.some((row) => row.cells.some((cell) => cell && cells.includes(cell)));
  return cells.some(
    (cell, column) =>
      (!isRepeatedBelow || isCostName(cell)) && most(body, (row) => isNumber(row.cells[column])),
  );
}

function withDirection(found: Role[], header: readonly string[], rows: readonly Row[]): Role[] {
  const tells = (column: number) => (row: Row) =>
    isDirectionName(header[column])
      ? isOneWay(row.cells[column]) !== undefined
      : /^(un)?directed$/i.test(row.cells[column]);
  const column = found.findIndex((role, index) => role === "-" && most(rows, tells(index)));
  return found.map((role, index) => (index === column ? "direction" : role));
}

function namedRoles(header: readonly string[], rows: readonly Row[]): Role[] {
  // A table of nodes may stand beside the edges, with an empty column between them.
  const gap = header.indexOf("", 1);
  const sides = gap === -1 ? [] : [header.slice(0, gap + 1), header.slice(gap + 1)];
  const isBeside =
    sides.some(isEdgeHeader) && sides.some((side) => isNodeHeader(side) && !isEdgeHeader(side));
  return (isBeside ? sides : [header]).flatMap((side, index) =>
    isBeside && !isEdgeHeader(side)
      ? nodeRoles(side)
      : edgeRoles(side, (column) => rows.some(({ cells }) => isNumber(cells[column + index * (gap + 1)]))),
  );
}

export function rolesUnder(header: readonly string[], rows: readonly Row[], warnings: string[]): Role[] {
  // A header may leave the costs unnamed.
  const lacksCost = header.length === 2 && rows.every(({ cells }) => cells.length === 3);
  const found = withDirection(namedRoles(lacksCost ? [...header, ""] : header, rows), header, rows);
  const unused = header.filter((name, column) => found[column] === "-" && name && !isRowNumber(name, column));
  const cost = header[found.indexOf("cost")];
  if (unused.length > 0 || (cost && isEdgeHeader(header) && !isCostName(cost) && !/^[wcd]$/i.test(cost))) {
    const used = found.includes("cost")
      ? `The costs are from the column ${quote(cost)}`
      : "Every edge costs 1";
    warnings.push(`${used}.${unused.length > 0 ? ` Not used: ${sampled(unused)}.` : ""}`);
  }
  return found;
}

export function rolesOfEdges(rows: readonly Row[], warnings: string[]): Role[] {
  // `A -- B 4`
  const isJoined = rows.every(({ cells }) => cells.length > 2 && /^(--?|<->|to)$/.test(cells[1]));
  const found: Role[] = isJoined ? ["from", "-", "to"] : ["from", "to"];
  const widths = rows.map(({ cells }) => cells.length).filter((width) => width > found.length);
  const width = widths.length > 0 ? Math.min(...widths) : 0;
  const rest = withDirection(
    [...found, ...Array<Role>(Math.max(0, width - found.length)).fill("-")],
    [],
    rows,
  );
  const cost = rest.indexOf("-", found.length);
  if (cost !== -1) rest[cost] = "cost";
  if (rest.includes("-", found.length))
    warnings.push("The third column was read as the cost, and those after it were left out.");
  return rest;
}

/** With no header, one number after a node is its h, and two are its position. */
export function rolesOfNodes(rows: readonly Row[]): Role[] {
  const hasNumbers = rows[0].cells.map(
    (_, column) => column > 0 && most(rows, ({ cells }) => isNumber(cells[column])),
  );
  const facts: Role[] = hasNumbers.filter(Boolean).length === 1 ? ["h"] : ["x", "y"];
  return hasNumbers.map((has, column) => (column === 0 ? "node" : (has && facts.shift()) || "-"));
}
