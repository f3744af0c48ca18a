// Builds a graph from the rows of tables whose columns are known.
import { type Role, roles, takesRest } from "../column-roles.ts";
import { inputError } from "../input-error.ts";
import type { LeftOut } from "../reading.ts";
import type { GraphNode } from "../types.ts";
import { sampled } from "../wording.ts";
import { isOneWay } from "./direction.ts";
import { GraphBuilder } from "./graph-builder.ts";
import { heuristicOf, missingHeuristics } from "./heuristics.ts";
import { namedCost } from "./neighbour-rows.ts";
import { isNumber } from "./numbers.ts";
import { errorAt } from "./parsed.ts";
import type { Row, Table } from "./table.ts";

/** The column of each role, or -1. */
type Places = Record<Role, number>;

/** What a column cannot do without. Any that is not here needs a node. */
const partners: Partial<Record<Role, Role[]>> = {
  from: ["to"],
  to: ["from"],
  cost: ["from"],
  direction: ["from"],
  x: ["node", "y"],
  y: ["x"],
  lat: ["node", "lon"],
  lon: ["lat"],
};

function placesOf(given: readonly Role[]): Places {
  const used = given.filter((role) => role !== "-");
  for (const [index, role] of used.entries()) {
    if (used.indexOf(role) < index) throw inputError("column-repeated", { role });
    const needed = (partners[role] ?? ["node"]).find((partner) => !given.includes(partner));
    if (needed) throw inputError("column-missing", { role, needed });
  }
  return Object.fromEntries(roles.map((role) => [role, given.indexOf(role)])) as Places;
}

const kilometresPerDegree = 111.195;

export class TableGraph {
  readonly builder = new GraphBuilder();
  readonly leftOut: LeftOut[] = [];
  /** With counts, the nodes are numbered and there already. */
  node = (id: string, line: number): number => this.builder.node(id, line);
  readonly #table: Table;
  readonly #onGlobe: GraphNode[] = [];
  /** What a column of directions has said. */
  readonly #twoWay: [from: number, to: number, cost: number | undefined, line: number][] = [];
  readonly #hasCommasInNames: boolean;
  #hasOneWay = false;

  constructor(table: Table) {
    this.#table = table;
    this.#hasCommasInNames = table.head.some(({ cells }) => /[,;]/.test(cells[0]));
  }

  /** Unless the columns were `said`, a number past the last of them means that the row has slipped. */
  rowReader(given: readonly Role[], said: boolean): (row: Row) => void {
    const at = placesOf(given);
    const rest = given.findIndex(takesRest);
    const width = given.length;
    const isBeside = at.node !== -1 && at.from !== -1;
    let hasSurplus = rest !== -1;
    return (row) => {
      const { cells, line } = row;
      if (cells.length > width && rest === -1 && !said && (at.cost === -1 || isNumber(cells[width])))
        throw errorAt(line, "extra-cells", { count: cells.length, width, delimiter: this.#table.delimiter });
      if (cells.length > width && !hasSurplus) {
        hasSurplus = true;
        this.leftOut.push({ what: `the cells after column ${width}, first on line ${line}` });
      }
      if (at.node !== -1 && (!isBeside || cells[at.node])) this.#addNode(row, at, rest);
      if (at.from !== -1 && (!isBeside || cells[at.from] || cells[at.to])) this.#addEdge(row, at);
    };
  }

  #cost(cell: string | undefined, from: string, to: string, { cells, line }: Row): number {
    if (!cell) throw errorAt(line, "cost-missing", { from, to });
    const cost = this.#table.number(cell, line);
    if (cost !== undefined) return cost;
    const mayBeName = this.#table.delimiter === " " && cells.length > 3;
    throw errorAt(line, "cost-not-number", { found: cell, mayBeName });
  }

  #addEdge(row: Row, at: Places): void {
    const { cells, line } = row;
    const [fromId, toId] = [cells[at.from], cells[at.to]];
    if (!fromId || !toId) throw errorAt(line, "edge-with-one-node", { found: cells.join(" ").trim() });
    const cost = at.cost === -1 ? undefined : this.#cost(cells[at.cost], fromId, toId, row);
    const [from, to] = [this.node(fromId, line), this.node(toId, line)];
    this.builder.edge(from, to, cost, line);
    if (at.direction === -1) return;
    const oneWay = isOneWay(cells[at.direction] || "no");
    if (oneWay === undefined) throw errorAt(line, "bad-direction", { found: cells[at.direction] });
    if (oneWay) this.#hasOneWay = true;
    else if (from !== to) this.#twoWay.push([to, from, cost, line]);
  }

  #addNode(row: Row, at: Places, rest: number): void {
    const { cells, line } = row;
    const id = cells[at.node] ?? "";
    const index = this.node(id, line);
    const node = this.builder.nodes[index];
    const { number } = this.#table;
    const [across, down] = at.lat === -1 ? [at.x, at.y] : [at.lon, at.lat];
    if (cells[across] || cells[down]) {
      if (node.x !== undefined) throw errorAt(line, "label-repeated", { label: id });
      const [x, y] = [across, down].map((column) => number(cells[column] ?? "", line));
      if (x === undefined || y === undefined || (at.lat !== -1 && Math.abs(y) > 90))
        throw errorAt(line, "bad-coordinates", { node: id });
      Object.assign(node, { x, y });
      if (at.lat !== -1) this.#onGlobe.push(node);
    }
    if (cells[at.h]) {
      if (node.h !== undefined) throw errorAt(line, "h-repeated", { node: id });
      node.h = heuristicOf(id, cells[at.h], line, number);
    }
    let items = rest === -1 ? [] : cells.slice(rest).filter(Boolean);
    // One cell may list them all, unless the names have commas.
    if (items.length === 1 && !namedCost(items[0]) && !this.#hasCommasInNames)
      items = items[0].split(/ *[,;] */);
    const isPaired = rest === at.pairs;
    for (let item = 0; item < items.length; item += isPaired ? 2 : 1) {
      const pair = isPaired ? items.slice(item, item + 2) : namedCost(items[item]);
      const [name, written] = pair ?? [items[item], ""];
      const cost = written || isPaired ? this.#cost(written, id, name, row) : undefined;
      const first = this.builder.edges[0] ?? { cost };
      if ((first.cost === undefined) !== (cost === undefined))
        throw errorAt(line, "mixed-costs", { found: items[item], hasCost: cost !== undefined });
      this.builder.edge(index, this.node(name, line), cost, line);
    }
  }

  /** Call after the last row. `stated` is the direction that a column gave. */
  end(directed: boolean | undefined): { warnings: string[]; stated?: boolean } {
    const globe = this.#onGlobe as Required<GraphNode>[];
    const latitude = globe.reduce((sum, { y }) => sum + y, 0) / globe.length;
    const kilometres = (degrees: number) => Math.round(degrees * kilometresPerDegree * 1e4) / 1e4 + 0;
    for (const node of globe) {
      node.x = kilometres(node.x * Math.cos((latitude * Math.PI) / 180));
      node.y = kilometres(-node.y);
    }
    if (this.#hasOneWay && directed !== false) for (const edge of this.#twoWay) this.builder.edge(...edge);

    const { nodes } = this.builder;
    const warnings = missingHeuristics(nodes);
    const unplaced = nodes.some(({ x }) => x !== undefined) ? nodes.filter(({ x }) => x === undefined) : [];
    if (unplaced.length > 0)
      warnings.push(`No position is given for ${sampled(unplaced.map(({ id }) => id))}.`);
    return { warnings, stated: this.#hasOneWay || (this.#twoWay.length > 0 ? false : undefined) };
  }
}
