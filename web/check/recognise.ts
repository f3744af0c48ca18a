// Tells what a search printed from a map, so that a log is never opened as a graph.
import type { World } from "../engine/contract.ts";
import { taking } from "./lists.ts";

const pair = /(-?\d{1,9})(?: ?, ?| )(-?\d{1,9})/g;
const labelled =
  /^\W{0,3}(?:\w+ )?(path|route|solution|order|visited|expanded|explored)(?: \w+)?"? ?[:=] ?(.{3,})/i;
const move = `["']?(?:north|south|east|west|up|down|left|right)["']?`;
const moves = new RegExp(`^\\[?(?:${move}[,\\s]+)+${move}\\]?$|^(?=.*(.)\\1)(?:[NESW]{4,}|[UDLR]{4,})$`, "i");

/** Such as `visiting (2, 3) f=7`. The verb must be a whole word, since a node may be called Poplar. */
function isLogLine(line: string): boolean {
  const words = line.toLowerCase().match(/\p{L}+/gu) ?? [];
  const isVerb = (word: string): boolean =>
    taking.test(word) && /(?:ing|ed)$|^(?:visit|expand|pop|dequeue|current|take|took)$/.test(word);
  return words.slice(0, 2).some(isVerb) && /[\s:]/.test(line);
}

/** Cells that each touch an earlier one, as those of a search do. The pairs of an edge list seldom all do. */
function touching(text: string, { scene }: World): "order" | "path" | undefined {
  if (/[^\d\s()[\],>-]|^\d+[, ]+\d+[, ]+\d+ *$|[([] ?\d+ ?, ?\d+ ?,/m.test(text)) return undefined;
  const cells = Array.from(text.matchAll(pair), ([, x, y]) => [Number(x), Number(y)]).slice(0, 200);
  const isBeside = ([x, y]: number[], [u, v]: number[]): boolean =>
    Math.max(Math.abs(x - u), Math.abs(y - v)) === 1;
  // (0, 1), (1, 2), (2, 3) is a chain of edges as well as a diagonal, and [[0, 1], [1, 0]] is a table.
  const isChain = cells.every(([from], at) => at === 0 || from === cells[at - 1][1]);
  if (cells.length < 4 || isChain || cells.flat().every((number) => number < 2)) return undefined;
  const ends = [scene.start, scene.goal].map(String);
  const beginsAtEnd = [cells[0], cells[0].toReversed()].some((cell) => ends.includes(String(cell)));
  // No edge leads from a node to itself, though a first line of counts may look so.
  if (!beginsAtEnd && !cells.some(([x, y], at) => x === y && (at > 0 || x < 2 || /[([]/.test(text))))
    return undefined;
  if (cells.every((each, at) => at === 0 || isBeside(each, cells[at - 1]))) return "path";
  return cells.every((each, at) => at === 0 || cells.slice(0, at).some((one) => isBeside(each, one)))
    ? "order"
    : undefined;
}

/** The field of Check my work in which a text belongs, if it is no map. `world` is the open map. */
export function fieldFor(text: string, world: World): "order" | "path" | undefined {
  const head = text.slice(0, 4000).trim();
  const lines = head
    .split(/\r?\n/)
    .map((line) => line.trim())
    .filter(Boolean);
  if (/^\{\s*"(?:status|path|order|cost)"/.test(head) && /"(?:path|order)"\s*:/.test(head)) return "order";
  if (/^(?:\{|(?:strict )?(?:di)?graph\b)/i.test(head)) return undefined;
  const logged = lines.filter(isLogLine).length;
  if (logged > 1 && logged * 10 >= lines.length) return "order";
  const label = labelled.exec(lines[0] ?? "")?.[1];
  if (label && lines.length <= 4) return /^(?:path|route|solution)/i.test(label) ? "path" : "order";
  if (head.length < 2000 && lines.length === 1 && moves.test(head)) return "path";
  const names = /^\p{L}+$/u.test(head)
    ? [...head]
    : head.replace(/^\[|\]$|["']/g, "").split(/\s*(?:-+>|→|,)\s*/);
  if (lines.length === 1 && names.length > 2 && names.every((name) => world.nodeOf(name) >= 0)) return "path";
  return touching(head, world);
}
