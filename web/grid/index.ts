// The package's entry `wayfront/grid`. Whatever is exported here must keep working in every later release.
import { badValue, refusal } from "./input-error.ts";
import { checkedCost, checkKeys, type GridOptions, type Layout, layoutOf } from "./options.ts";
import { loadWasm, type Wasm } from "./wasm.ts";

export { InputError } from "../errors/input-error.ts";
export type { GridOptions };

/** x and y, from 0 at the top left. */
export type Cell = readonly [number, number];

export interface RouteOptions {
  /** If the goal cannot be reached, go to the reachable cell that is closest to it in a straight line. */
  nearest?: boolean;
}

/** `path` is x, y, x, y and so on, with every cell and both ends. With `no-path` it is empty. */
export type Route =
  | { status: "found" | "nearest"; cost: number; path: Int32Array }
  | { status: "no-path"; cost: null; path: Int32Array };

/** Both are indexed by `y * width + x`. */
export interface Field {
  /** Each cell's cost of walking to the goal, or `Infinity` if it cannot. */
  costs: Float64Array;
  /** The index of each cell's next cell. It is -1 at the goal, and where there is no way. */
  next: Int32Array;
}

/** A grid that changes in place. On bad input its methods throw `InputError`, and change nothing. */
export interface GameGrid {
  readonly width: number;
  readonly height: number;
  /** The cost of entering a cell. `Infinity` is a wall. */
  get(x: number, y: number): number;
  /** Gives a cell any cost above 0. */
  set(x: number, y: number, cost: number): void;
  /** A cheapest route. */
  route(start: Cell, goal: Cell, options?: RouteOptions): Route;
  /** Every cell's cheapest way to one goal, for many units to follow. */
  field(goal: Cell): Field;
  /** Spends time and memory now, so that routes are quicker. They stay exact after any edit. */
  prepare(): void;
  /** Frees the grid's memory at once. The garbage collector does not see its size, and so may come late. */
  dispose(): void;
}

const statuses = ["found", "nearest", "no-path"] as const;
const routeKeys = ["nearest"];
const forgotten = new FinalizationRegistry<() => void>((destroy) => destroy());

/** Apart from the grid, so that the function does not keep it alive. */
const destroyer = (wasm: Wasm, address: number) => (): void => wasm.exports.destroy(address);

class WasmGrid implements GameGrid {
  readonly #wasm: Wasm;
  readonly #width: number;
  readonly #height: number;
  /** 0 once it is disposed of. */
  #address: number;

  constructor(wasm: Wasm, { width, height, costs, moves, corners, diagonalCost }: Layout) {
    this.#wasm = wasm;
    this.#width = width;
    this.#height = height;
    const { allocate, create, release } = wasm.exports;
    const copy = allocate(costs.byteLength);
    wasm.doubles.set(costs, copy >>> 3);
    this.#address = create(width, height, copy, moves, corners, diagonalCost);
    release(copy);
    forgotten.register(this, destroyer(wasm, this.#address), this);
  }

  get width(): number {
    return this.#width;
  }

  get height(): number {
    return this.#height;
  }

  get(x: number, y: number): number {
    this.#checkCell("The cell", x, y);
    return this.#wasm.exports.get(this.#alive(), x, y);
  }

  set(x: number, y: number, cost: number): void {
    this.#checkCell("The cell", x, y);
    this.#wasm.exports.set(this.#alive(), x, y, checkedCost(cost, x, y));
  }

  route(start: Cell, goal: Cell, options?: RouteOptions): Route {
    const x = start?.[0];
    const y = start?.[1];
    const goalX = goal?.[0];
    const goalY = goal?.[1];
    this.#checkEnd("The start", start, x, y);
    this.#checkEnd("The goal", goal, goalX, goalY);
    if (options !== undefined) checkKeys(options, routeKeys);
    const nearest = options?.nearest ?? false;
    if (typeof nearest !== "boolean") throw badValue("nearest", "true or false", nearest);

    const wasm = this.#wasm;
    // A RouteRecord: a double, then the outcome, the path's address and its length.
    const record = wasm.exports.route(this.#alive(), x, y, goalX, goalY, nearest ? 1 : 0) >>> 2;
    const { integers, doubles } = wasm;
    const status = statuses[integers[record + 2]];
    const first = integers[record + 3] >>> 2;
    const path = integers.slice(first, first + 2 * integers[record + 4]);
    return status === "no-path"
      ? { status, cost: null, path }
      : { status, cost: doubles[record >>> 1], path };
  }

  field(goal: Cell): Field {
    const x = goal?.[0];
    const y = goal?.[1];
    this.#checkEnd("The goal", goal, x, y);
    const address = this.#alive();
    const wasm = this.#wasm;
    const cells = this.#width * this.#height;
    const costs = wasm.exports.allocate(12 * cells) >>> 0;
    const next = costs + 8 * cells;
    try {
      wasm.exports.field(address, x, y, costs, next, cells);
      return {
        costs: wasm.doubles.slice(costs / 8, next / 8),
        next: wasm.integers.slice(next / 4, next / 4 + cells),
      };
    } finally {
      wasm.exports.release(costs);
    }
  }

  prepare(): void {
    this.#wasm.exports.prepare(this.#alive());
  }

  dispose(): void {
    forgotten.unregister(this);
    this.#wasm.exports.destroy(this.#address);
    this.#address = 0;
  }

  #alive(): number {
    if (this.#address === 0) throw refusal("grid-disposed", {});
    return this.#address;
  }

  #checkEnd(name: string, end: Cell, x: number, y: number): void {
    if (end?.length !== 2 || typeof end === "string") throw badValue(name, "[x, y]", end);
    this.#checkCell(name, x, y);
  }

  #checkCell(name: string, x: number, y: number): void {
    if (!Number.isInteger(x) || !Number.isInteger(y)) throw badValue(name, "two whole numbers", [x, y]);
    if (x < 0 || y < 0 || x >= this.#width || y >= this.#height) {
      throw refusal(
        "grid-off-grid",
        { name, x, y, width: this.#width, height: this.#height },
        { cell: [x, y] },
      );
    }
  }
}

/** Rejects with `InputError` on bad options. The grid keeps copies of `costs` and `walls`. */
export async function createGrid(options: GridOptions): Promise<GameGrid> {
  const layout = layoutOf(options);
  return new WasmGrid(await loadWasm(), layout);
}
