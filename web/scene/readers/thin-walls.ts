// A maze whose walls lie between its cells, as in `+--+--+`. A grid has no such walls, so it becomes a graph.
import type { Work } from "../../jobs/work.ts";
import { inputErrorAt } from "../input-error.ts";
import { limits } from "../limits.ts";
import type { LetterMeaning, ReadOptions } from "../reading.ts";
import type { Cell, GraphEdge, GraphNode } from "../types.ts";
import { withoutTitle } from "./drawing.ts";
import { checkCount } from "./graph-builder.ts";
import { readGrid } from "./grid.ts";
import { filledLinesOf, type Line } from "./grid-survey.ts";
import { askingAboutLetters, UnknownLetters } from "./letter-question.ts";
import { errorAt, type Parsed } from "./parsed.ts";

interface Frame {
  post: string;
  /** The column of the first post, and the distance from one to the next. */
  left: number;
  pitch: number;
  width: number;
  /** The lines with posts, and the lines of cells below each. */
  bands: { posts: Line; cells: Line[] }[];
  warnings: string[];
}

/** `undefined` unless evenly spaced posts run along the top and the bottom, with some gap in the walls between. */
function frameOf(written: string): Frame | undefined {
  if (!/^ *([+o]) ?-[- ]{0,20}\1|^ *([+o])[ \w]{1,20}\2 ?-/m.test(written.slice(0, 1000))) return undefined;
  const warnings: string[] = [];
  const [top, ...lines] = filledLinesOf(withoutTitle(written, warnings));
  const post = top?.content[0];
  if (post !== "+" && post !== "o") return undefined;
  const [left, pitch] = [top.indent, top.content.indexOf(post, 1)];
  const parts = top.content.split(post).slice(1, -1);
  if (
    !top.content.endsWith(post) ||
    parts.length === 0 ||
    parts.some((part) => !part || part.length !== pitch - 1)
  )
    return undefined;

  // A long top line above many short ones is no maze, and would take long to find out.
  if (lines.length * parts.length > 2 * written.length) return undefined;
  const bands: Frame["bands"] = [{ posts: top, cells: [] }];
  let hasGap = false;
  for (const line of lines) {
    const { whole, indent, content } = line;
    if (indent < left || indent + content.length > left + top.content.length) return undefined;
    const atPosts = Array.from({ length: parts.length + 1 }, (_, x) => whole[left + x * pitch] ?? " ").join(
      "",
    );
    const hasPosts = atPosts.includes(post);
    if (
      !(hasPosts ? /^[+o| -]+$/ : /^[\w ]?[| ]*[\w ]?$/).test(
        hasPosts ? atPosts : atPosts.replace(/^\||\|$/g, " "),
      )
    )
      return undefined;
    if (hasPosts) bands.push({ posts: line, cells: [] });
    else bands[bands.length - 1].cells.push(line);
    hasGap ||= hasPosts ? /[+o|] +[+o|]/.test(content) : atPosts.slice(1, -1).includes(" ");
  }
  const isClosed = bands.length > 1 && bands[bands.length - 1].cells.length === 0;
  return isClosed && hasGap ? { post, left, pitch, width: parts.length, bands, warnings } : undefined;
}

export function looksLikeThinWalls(text: string): boolean {
  return frameOf(text) !== undefined;
}

const usual: Record<string, LetterMeaning> = {
  S: "start",
  s: "start",
  G: "goal",
  g: "goal",
  E: "goal",
  ".": "open",
};

function* readCells(frame: Frame, letters: NonNullable<ReadOptions["letters"]>): Work<Parsed> {
  const { post, left, pitch, width, bands } = frame;
  const height = bands.length - 1;
  checkCount(width * height, "nodes", bands[0].posts.number);
  const meanings = new Map(Object.entries({ ...usual, ...letters }));
  const between = ({ whole }: Line, x: number) =>
    whole.slice(left + x * pitch + 1, left + (x + 1) * pitch).trim();
  const unknown = new UnknownLetters();
  const nodes: GraphNode[] = [];
  const passages: [from: number, to: number][] = [];
  const entries = new Map<number, number | "wall">();
  const goals = new Set<string>();
  const doors: string[] = [];
  let start: Cell | undefined;

  for (let y = 0; y < height; y++) {
    const { posts, cells } = bands[y];
    const below = bands[y + 1].posts;
    for (let x = 0; x < width; x++) {
      const id = `${x},${y}`;
      const node = nodes.push({ id, x, y }) - 1;
      const mark = (letter: string, { number: line }: Line): void => {
        const meaning = letter ? meanings.get(letter) : "open";
        if (meaning === undefined) unknown.note(letter, x, y, line, false);
        else if (meaning === "goal") goals.add(id);
        else if (meaning === "start") {
          if (start && String(start) !== id)
            throw inputErrorAt({ line }, "second-start", { first: start, second: [x, y] });
          start = [x, y];
        } else if (meaning !== "open") entries.set(node, meaning);
      };
      /** Whether a side is open. An end may be marked in a gap of the outer wall. */
      const isOpen = (drawn: string, line: Line, isOuter: boolean): boolean => {
        if (/^(-+|\|)$/.test(drawn)) return false;
        if (drawn && !(isOuter && /^[^-]+$/.test(drawn)))
          throw errorAt(line.number, "unclear-wall", { found: drawn });
        if (isOuter) doors.push(id);
        mark(drawn, line);
        return true;
      };
      const isSideOpen = (side: number): boolean =>
        cells.every((line) =>
          isOpen(line.whole[left + side * pitch]?.trim() ?? "", line, side % width === 0),
        );
      for (const line of cells) mark(between(line, x), line);
      if (y === 0) isOpen(between(posts, x), posts, true);
      if (x === 0) isSideOpen(0);
      if (isSideOpen(x + 1) && x + 1 < width) passages.push([node, node + 1]);
      if (isOpen(between(below, x), below, y + 1 === height) && y + 1 < height)
        passages.push([node, node + width]);
    }
    if (goals.size > limits.goals)
      throw errorAt(posts.number, "grid-over-limit", {
        count: goals.size,
        things: "goals",
        limit: limits.goals,
      });
    yield y / height;
  }
  if (unknown.tallies.size > 0) {
    unknown.known = {
      wall: true,
      open: true,
      start: start !== undefined,
      goal: goals.size > 0,
      terrain: false,
    };
    throw unknown;
  }

  // A move costs what the cell that it enters does, so with terrain each passage is two edges.
  const directed = [...entries.values()].some((entry) => entry !== "wall");
  const edges: GraphEdge[] = [];
  for (const [from, to] of passages) {
    if (entries.get(from) === "wall" || entries.get(to) === "wall") continue;
    const edge = (a: number, b: number) => ({
      from: nodes[a].id,
      to: nodes[b].id,
      ...(directed && { cost: Number(entries.get(b) ?? 1) }),
    });
    edges.push(edge(from, to));
    if (directed) edges.push(edge(to, from));
  }
  const remarks = [`${width} × ${height} cells, each named by its x and y`];
  const gaps = [...new Set(doors)];
  const usesGaps = !start && goals.size === 0 && gaps.length === 2;
  if (usesGaps) remarks.push("the start and goal are at the two gaps in the outer wall");
  const [first, ...last] = usesGaps ? gaps : [start && String(start), ...goals];
  const blocks = { ...letters, [post]: "wall", "-": "wall", "|": "wall" } as const;
  return {
    scene: {
      version: 1,
      graph: { directed, nodes, edges },
      ...(first && { start: first }),
      ...(last.length > 1 ? { goals: last as string[] } : last[0] && { goal: last[0] }),
    },
    remarks,
    warnings: [...frame.warnings],
    alternatives:
      width * pitch < limits.gridSide && 2 * height < limits.gridSide
        ? [{ label: "Read each character as a cell", options: { format: "grid", letters: blocks } }]
        : [],
  };
}

export function* readThinWalls(text: string, options: ReadOptions): Work<Parsed> {
  const frame = frameOf(text);
  if (!frame) throw errorAt(1, "not-thin-walls");
  // Whoever says what the walls' own letters mean counts in characters.
  if (options.letters?.["-"] !== undefined)
    return { ...(yield* readGrid(text, "grid", options)), format: "grid" };
  return yield* askingAboutLetters((letters) => readCells(frame, letters), options.letters);
}
