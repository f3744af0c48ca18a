// The options of `createGrid`, checked and worked out into a size, rules and costs.
import { limits } from "../scene/limits.ts";
import type { Settings } from "../scene/table.ts";
import { badValue, refusal } from "./input-error.ts";

type Rows<Entry> = ArrayLike<ArrayLike<Entry>>;

export interface GridOptions extends Pick<Settings, "moves" | "corners" | "diagonalCost"> {
  /** Not needed where `walls` or `costs` is a list of rows. */
  width?: number;
  height?: number;
  /** The cost of entering each cell, row by row, in one list or a list of rows. `Infinity` is a wall. */
  costs?: ArrayLike<number> | Rows<number>;
  /** Rows in which 0 or `false` is open, and any other number or `true` is a wall. */
  walls?: Rows<number | boolean>;
}

export interface Layout {
  width: number;
  height: number;
  costs: Float64Array;
  /** Each is its place in the list of its values. */
  moves: number;
  corners: number;
  diagonalCost: number;
}

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

export function checkKeys(options: unknown, known: readonly string[]): void {
  if (typeof options !== "object" || options === null || isList(options)) {
    throw badValue("The options", `an object such as { ${known[0]} }`, options);
  }
  for (const key in options) if (!known.includes(key)) throw refusal("grid-unknown-option", { key, known });
}

export function checkedCost(cost: unknown, x: number, y: number): number {
  if (typeof cost === "number" && cost > 0) return cost;
  throw badValue(`The cost of (${x}, ${y})`, "a number above 0, or Infinity for a wall", cost, {
    cell: [x, y],
  });
}

function checkedSide(name: string, side: unknown): number {
  if (typeof side === "number" && Number.isInteger(side) && side >= 1 && side <= limits.gridSide) return side;
  throw badValue(name, `a whole number from 1 to ${limits.gridSide}`, side);
}

function checkedList(name: string, list: unknown, wanted?: number): ArrayLike<unknown> {
  if (!isList(list)) throw badValue(name, "a list", list);
  if (list.length !== (wanted ?? list.length))
    throw refusal("grid-wrong-length", { name, found: list.length, wanted: wanted ?? 0 });
  return list;
}

function checkedChoice(name: string, values: readonly unknown[], value = values[0]): number {
  if (values.includes(value)) return values.indexOf(value);
  throw badValue(name, values.map((choice) => JSON.stringify(choice)).join(" or "), value);
}

/** As scenes have them, which a test checks. The table of all options would add a tenth to this entry. */
function rulesOf({
  moves,
  corners,
  diagonalCost = Math.SQRT2,
}: GridOptions): Pick<Layout, "moves" | "corners" | "diagonalCost"> {
  if (typeof diagonalCost !== "number" || !(diagonalCost >= 1 && diagonalCost <= 2)) {
    throw badValue("diagonalCost", "a number from 1 to 2", diagonalCost);
  }
  return {
    moves: checkedChoice("moves", [4, 8], moves),
    corners: checkedChoice("corners", ["never", "one-wall", "always"], corners),
    diagonalCost,
  };
}

export function layoutOf(options: GridOptions): Layout {
  checkKeys(options, ["width", "height", "costs", "walls", "moves", "corners", "diagonalCost"]);
  const walls = options.walls === undefined ? undefined : checkedList("walls", options.walls);
  const given = options.costs === undefined ? undefined : checkedList("costs", options.costs);
  const costRows = isList(given?.[0]) ? given : undefined;
  const rows = walls ?? costRows;
  if (walls?.length && !isList(walls[0])) throw refusal("grid-walls-not-rows", { found: walls[0] });
  if (!rows && (options.width === undefined || options.height === undefined))
    throw refusal("grid-no-size", {});
  const height = checkedSide("The height", options.height ?? rows?.length);
  const width = checkedSide(
    "The width",
    options.width ?? (rows && checkedList("The first row", rows[0]).length),
  );
  const rules = rulesOf(options);
  if (walls) checkedList("walls", walls, height);
  if (given) checkedList("costs", given, costRows ? height : width * height);

  const costs = new Float64Array(width * height).fill(1);
  for (let y = 0; y < height; y++) {
    const first = y * width;
    const row = costRows && checkedList(`Row ${y} of costs`, costRows[y], width);
    if (given)
      for (let x = 0; x < width; x++) costs[first + x] = checkedCost(row ? row[x] : given[first + x], x, y);
    if (!walls) continue;
    const marks = checkedList(`Row ${y} of walls`, walls[y], width);
    for (let x = 0; x < width; x++) {
      const mark = marks[x];
      if (typeof mark !== "boolean" && (typeof mark !== "number" || Number.isNaN(mark))) {
        throw badValue(`The entry for (${x}, ${y}) in walls`, "a number, true or false", mark, {
          cell: [x, y],
        });
      }
      if (mark) costs[first + x] = Infinity;
    }
  }
  return { width, height, costs, ...rules };
}
