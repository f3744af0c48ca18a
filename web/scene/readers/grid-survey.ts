// The lines of a drawn grid, and what the whole of it looks like. That decides what spaces and some letters mean.
import { inputError } from "../input-error.ts";
import { limits } from "../limits.ts";
import { errorAt } from "./parsed.ts";

export interface Line {
  /** As written, without its line end. */
  whole: string;
  /** Without the spaces and tabs at its ends. */
  content: string;
  indent: number;
  number: number;
  /** The offset of the next line. */
  next: number;
}

const isBlank = (letter: string): boolean => letter === " " || letter === "\t";

/** The lines of the text, or those after one of them. */
export function* linesOf(text: string, after?: Line): Generator<Line, undefined> {
  for (let start = after?.next ?? 0, number = (after?.number ?? 0) + 1; start < text.length; number++) {
    const found = text.indexOf("\n", start);
    const whole = text.slice(start, found === -1 ? text.length : found);
    let [indent, end] = [0, whole.length];
    while (end > 0 && isBlank(whole[end - 1])) end--;
    while (indent < end && isBlank(whole[indent])) indent++;
    start += whole.length + 1;
    yield { whole, content: whole.slice(indent, end), indent, number, next: start };
  }
}

export function* filledLinesOf(text: string, after?: Line): Generator<Line, undefined> {
  for (const line of linesOf(text, after)) if (line.content) yield line;
}

/** An emoji is one letter, though it takes two places in a string. */
export function countLetters(text: string): number {
  if (!/[\ud800-\udbff]/.test(text)) return text.length;
  let count = 0;
  for (const _ of text) count++;
  return count;
}

export function checkSide(count: number, things: "rows" | "columns", line: Line): void {
  if (count > limits.gridSide)
    throw errorAt(line.number, "grid-over-limit", { count, things, limit: limits.gridSide });
}

/** What an online judge puts above a grid. */
export interface Header {
  lastLine: Line;
  /** The height and width, in either order, where one line gives both and the grid must fit them. */
  sizes?: readonly [number, number];
}

export function fits([first, second]: readonly [number, number], width: number, height: number): boolean {
  return (first === height && second === width) || (first === width && second === height);
}

const isSize = (word = ""): boolean => /^\d{1,18}$/.test(word);

export function headerOf(text: string): Header | undefined {
  const lines = filledLinesOf(text);
  const top = lines.next().value;
  const [first, second, third] = top?.content.replace(/^[,;x \t]+/, "").split(/[,;x \t]+/, 3) ?? [];
  if (!top || !isSize(first)) return undefined;
  const next = lines.next().value;
  if (!next) return undefined;

  let [bottom, height] = [next, 1];
  for (const line of lines) [bottom, height] = [line, height + 1];
  const width = countLetters(bottom.content);
  // Digits may as well be a row of terrain, so they are sizes only where they cannot be that.
  if (top.content.length === width && !/[,; \t]/.test(top.content)) return undefined;
  if (isSize(second) && !third) {
    const sizes = [Number(first), Number(second)] as const;
    const side = Math.max(...sizes);
    if (side <= limits.gridSide) return { lastLine: top, sizes };
    const count = Number.isSafeInteger(side) ? side : sizes[0] < side ? second : first;
    throw errorAt(top.number, "grid-over-limit", {
      count,
      things: "rows or columns",
      limit: limits.gridSide,
    });
  }
  if (!isSize(top.content)) return undefined;
  const isSecondSize = isSize(next.content) && next.content.length !== width;
  if (isSecondSize && fits([Number(first), Number(next.content)], width, height - 1))
    return { lastLine: next };
  return Number(first) === height ? { lastLine: top } : undefined;
}

export class Survey {
  /** The lines that are not blank. */
  readonly lines: (Line & { width: number })[] = [];
  /** The least indent. */
  readonly left: number;
  /** The column after the rightmost letter. */
  readonly right: number;
  readonly isPacman: boolean;
  readonly #body: string;

  constructor(text: string, after?: Line) {
    for (const line of filledLinesOf(text, after)) {
      const width = countLetters(line.content);
      checkSide(width, "columns", line);
      checkSide(this.lines.push({ ...line, width }), "rows", line);
    }
    if (this.lines.length === 0) throw inputError("grid-without-rows");
    this.#body = text.slice(after?.next);
    this.left = Math.min(...this.lines.map(({ indent }) => indent));
    this.right = Math.max(...this.lines.map(({ indent, width }) => indent + width));
    this.isPacman = /^%+$/.test(this.lines[0].content) && this.hasAny("P");
  }

  hasAny(letters: string): boolean {
    return [...letters].some((letter) => this.#body.includes(letter));
  }

  hasOne(letter: string): boolean {
    const first = this.#body.indexOf(letter);
    return first !== -1 && !this.#body.includes(letter, first + 1);
  }

  /** The first line whose width is not that of the top one. */
  raggedLine(): (Line & { width: number }) | undefined {
    return this.lines.find(({ width }) => width !== this.lines[0].width);
  }

  /** Spaces at the ends of lines are mere margin, unless nothing else in the drawing could be floor. */
  hasSpaceCells(): boolean {
    const { lines, left } = this;
    if (lines.some(({ content }) => content.includes(" "))) return true;
    if (this.hasAny(".0123456789")) return false;
    if (lines.some(({ indent }) => indent !== left)) return true;
    return this.raggedLine() !== undefined && lines.some(({ whole }) => whole.endsWith(" "));
  }
}
