// A view of the Answers tab, as plain data. The page, paper and each kind of file all draw from it. No DOM.
import type { Plan } from "../engine/contract.ts";
import type { RecordedSearch } from "../explain/description.ts";
import type { Work } from "../jobs/work.ts";
import type { Scene } from "../scene/types.ts";

export interface Entry {
  text: string;
  strong?: boolean;
  /** Crossed out. */
  struck?: boolean;
  /** What it replaced, which is shown crossed out before it. */
  was?: string;
  /** Shades its cell, on the screen and on paper. */
  shaded?: boolean;
  /** It opens a new round, so a semicolon comes before it in a list. */
  opens?: boolean;
}

/** A list is written with commas between its entries. */
export type Cell = string | Entry | readonly (string | Entry)[];

export interface Line {
  kind: "line";
  heading: string;
  entries: readonly (string | Entry)[];
}

export interface Table {
  kind: "table";
  heading?: string;
  columns: readonly string[];
  /** The first cell of a row names it, and is all that a worksheet keeps. */
  rows: readonly (readonly Cell[])[];
  /** The step of each row. On the screen, its first cell then leads there, and the last row is marked. */
  steps?: readonly number[];
  /** How many columns are repeated in each part of a table that is too wide for paper. The default is 1. */
  repeated?: number;
  /** How many columns at the end hold long lists, and share the room that is left. */
  lists?: number;
}

/** A node's box in Dijkstra's algorithm by hand. What is not known yet is empty. */
export interface Box {
  name: string;
  order: string;
  final: string;
  working: readonly string[];
  /** The step at the cursor wrote in it. */
  changed?: boolean;
}

export type Block = Line | Table | { kind: "boxes"; boxes: readonly Box[] };

export interface Asked extends RecordedSearch {
  /** Whether the view's `extra` is on. */
  extra?: boolean;
}

export interface Answer {
  /** Its name in `panels`, `tab` and the command's `--view`. */
  id: string;
  label: string;
  suits(plan: Plan, scene: Scene): boolean;
  /** What a worksheet asks, after "Run A* from S to G." */
  task(asked: Asked): string;
  /** How to read its marks. */
  key?(asked: Asked): string;
  /** One thing more that it can show, with a checkbox and a flag. */
  extra?: { flag: string; label: string; suits(plan: Plan): boolean };
  /**
   * As far as the cursor, where only `eventCount` events of the step may have happened. The work must be bounded,
   * whatever the size of the search, and `note` says what is left out. A view with a panel of its own needs none.
   */
  atCursor?(asked: Asked, eventCount?: number): { blocks: Block[]; note?: string };
  /** For the whole search, which it records to the end, leaving the cursor alone. Throws `InputError` past its limit. */
  whole?(asked: Asked): Work<Block[]>;
  /** The same as the text of an SVG file, which paper shows in place of the blocks. */
  picture?: {
    /** The default is always. */
    suits?(asked: Asked): boolean;
    /** A worksheet then needs no other picture of the map. */
    showsMap?: boolean;
    draw(asked: Asked, blank: boolean): Work<string>;
  };
}

export function entriesOf(cell: Cell): Entry[] {
  return [cell].flat().map((entry) => (typeof entry === "string" ? { text: entry } : entry));
}

export function written(cell: Cell, write: (entry: Entry) => string): string {
  return entriesOf(cell)
    .map((entry, index) => (index === 0 ? "" : entry.opens ? "; " : ", ") + write(entry))
    .join("");
}

export function pictureFor({ picture }: Answer, asked: Asked): Answer["picture"] {
  return picture?.suits?.(asked) === false ? undefined : picture;
}

/** The same block, for a student to fill in. */
export function blanked(block: Block): Block {
  if (block.kind === "line") return { ...block, entries: [] };
  if (block.kind === "table")
    return { ...block, rows: block.rows.map((row) => row.map((cell, index) => (index > 0 ? "" : cell))) };
  return { ...block, boxes: block.boxes.map(({ name }) => ({ name, order: "", final: "", working: [] })) };
}

/** Cuts a table into ones narrow enough for paper, of even width. */
export function splitTable(table: Table, most: number): Table[] {
  const { columns, rows, repeated = 1 } = table;
  const count = Math.ceil((columns.length - repeated) / most) || 1;
  const width = Math.ceil((columns.length - repeated) / count);
  return Array.from({ length: count }, (_, index) => {
    const from = repeated + index * width;
    const cut = <Item>(items: readonly Item[]): Item[] => [
      ...items.slice(0, repeated),
      ...items.slice(from, from + width),
    ];
    return { ...table, columns: cut(columns), rows: rows.map(cut) };
  });
}
