// Tells whether a table has a row for each node, with its neighbours in the cells that follow.
import type { Role } from "../column-roles.ts";
import { isEdgeHeader, isNodeName } from "./columns.ts";
import { isNumber, isWhole } from "./numbers.ts";
import { most } from "./parsed.ts";
import type { Table } from "./table.ts";

/** `B:4`, `B=4`, `B,4`, `B(4)` or `(B, 4)`, as its name and its cost. */
export function namedCost(cell: string): [name: string, cost: string] | undefined {
  const found = /^\(?([^:=,(]{1,200})[:=,(] ?(-?[\d.,]+)\)?$/.exec(cell);
  return found ? [found[1].trim(), found[2]] : undefined;
}

const factsByCount: Role[][] = [[], ["h"], ["x", "y"], ["x", "y", "h"]];

export interface NeighbourRows {
  roles: Role[];
  /** `sure` can be nothing else, and `possible` is worth offering only if it is no edge list. */
  fit: "sure" | "likely" | "possible";
}

export function neighbourRowsOf({ head, delimiter }: Table): NeighbourRows | undefined {
  const rows = head.slice(Number(isNodeName(head[0].cells[0]))).map(({ cells }) => cells.filter(Boolean));
  const heads = new Set(rows.map(([node]) => node));
  if (heads.size < rows.length || rows.length < 2 || isEdgeHeader(head[0].cells)) return undefined;
  if (rows.length < head.length && /^(neighbo|adjacen|successors|children)/i.test(head[0].cells[1]))
    return { roles: ["node", "neighbours"], fit: "likely" };
  if (delimiter === "array" || !rows.some((cells) => cells.length > 2)) return undefined;
  const rests = rows.map((cells) => cells.slice(1));
  const roles: Role[] = ["node", "neighbours"];
  const isRagged = rows.some((cells) => cells.length !== rows[0].length);

  const named = rests.flat().map(namedCost);
  if (named.every(Boolean) && ![...heads].some((node) => node?.includes(","))) {
    // `2,4` may also be a number with a decimal comma.
    const isWide = [...heads].every(isWhole) && rests.some(({ length }) => length > 3);
    const areNames =
      isWide || !rests.flat().some(isNumber) || most(named, (pair) => heads.has(pair?.[0] ?? ""));
    return areNames || [...heads].every(isWhole) ? { roles, fit: areNames ? "sure" : "likely" } : undefined;
  }

  const shapes = rows.map((cells) => cells.map((cell) => (isNumber(cell) ? "n" : "w")).join(""));
  if (!shapes.join().includes("n"))
    return { roles, fit: rests.flat().every((name) => heads.has(name)) ? "likely" : "possible" };
  if (!shapes.join().includes("w")) return isRagged ? { roles, fit: "possible" } : undefined;
  const facts = factsByCount.find(({ length }) =>
    shapes.every((shape) => new RegExp(`^wn{${length}}(wn)*$`).test(shape)),
  );
  // The first neighbour of a row with no facts has the shape of an edge, and what follows it may be a note.
  const further = rests.flatMap((cells) => cells.slice(facts?.length || 2)).filter((cell) => !isNumber(cell));
  const isKnown = (name: string) => rows.some((cells) => cells.slice(0, 2).includes(name));
  return facts && further.length > 0 && (isRagged || most(further, isKnown))
    ? { roles: ["node", ...facts, "pairs"], fit: "likely" }
    : undefined;
}
