// Which of a file's lines the import dialog shows, and what each is in the present reading. No DOM.
import { finish } from "../../jobs/work.ts";
import { type Section, sectionsIn, writeSections } from "../../scene/column-roles.ts";
import { InputError } from "../../scene/input-error.ts";
import {
  alsoSkipping,
  type LineRange,
  rangesOf,
  withoutLines,
  writeRanges,
} from "../../scene/line-ranges.ts";
import { edgeTableOf } from "../../scene/readers/edges.ts";
import { looksLikeList } from "../../scene/readers/list.ts";
import { looksNested } from "../../scene/readers/nested/parse.ts";
import { isComment } from "../../scene/readers/parsed.ts";
import { detect } from "../../scene/readers/registry.ts";
import type { Table } from "../../scene/readers/table.ts";
import { planOf } from "../../scene/readers/table-plan.ts";
import type { Format, Reading, ReadOptions } from "../../scene/reading.ts";

export interface SheetLine {
  line: number;
  text: string;
  /** One row, but for a pasted array. None where the line is not cut into cells. */
  rows: string[][];
  /** `above` is a title, a header or the counts. `unread` was left out by the reader, and cannot be put back. */
  use: "read" | "skipped" | "above" | "unread";
}

export interface Sheet {
  format: Format | undefined;
  delimiter: Table["delimiter"] | undefined;
  lines: SheetLine[];
  lineCount: number;
  /** Empty unless the columns can be chosen. */
  sections: Required<Section>[];
  skip: string | undefined;
}

const shown = { first: 60, last: 3, near: 3, length: 1000 };

function orNothing<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return undefined;
  }
}

/** The offset of each line, and one past the last. */
export function lineStarts(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return text.endsWith("\n") ? starts : [...starts, text.length + 1];
}

/** `reading` is absent while the file is refused. The lines `marked`, and those near them, are always shown. */
export function sheetOf(
  text: string,
  starts: readonly number[],
  options: ReadOptions,
  reading: Reading | undefined,
  marked: readonly number[],
): Sheet {
  const lineCount = starts.length - 1;
  const skip = reading?.layout?.skip ?? options.skip;
  const top = withoutLines(text.slice(0, Math.min(starts[300] ?? Infinity, 200_000)), skip);
  const found = reading?.format ?? options.format ?? orNothing(() => detect(top, options)[0]);
  const format = found === "link" ? undefined : found;
  const isPlain = format === "edges" || (format === "list" && !looksLikeList(top));
  const hasColumns = reading
    ? reading.layout !== undefined
    : options.columns || (isPlain && !looksNested(top));
  const table = hasColumns || format === "matrix" ? orNothing(() => edgeTableOf(top, options)) : undefined;

  let sections: Required<Section>[] = [];
  if (table && hasColumns) {
    const said = reading?.layout?.columns;
    const guess = () => finish(planOf(table, top, { ...options, format: format ?? "edges" })).sections;
    const usual: Section[] = sectionsIn(options.columns ?? "from,to,cost");
    sections = (said ? sectionsIn(said) : (orNothing(guess) ?? usual)).map(
      ({ line = table.head[0].line, roles }) => ({ line, roles }),
    );
  }

  const unread = reading?.leftOut?.flatMap(({ line }) => line ?? []).slice(0, 10) ?? [];
  const skipped = rangesOf(skip);
  const centres = [
    ...marked,
    ...unread,
    ...sections.map(({ line }) => line),
    ...skipped.slice(0, 20).map(([first]) => first),
  ];
  const ranges = centres.map((line): LineRange => [Math.max(1, line - shown.near), line + shown.near]);
  const numbers = rangesOf(
    writeRanges([[1, shown.first], [Math.max(1, lineCount - shown.last), lineCount], ...ranges]),
  )
    .flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, index) => first + index))
    .filter((line) => line <= lineCount);
  const firstRead = sections[0]?.line ?? table?.head[0].line ?? 0;
  const lines = numbers.map((line): SheetLine => {
    const content = text.slice(starts[line - 1], Math.min(starts[line] - 1, starts[line - 1] + shown.length));
    const isSkipped = skipped.some(([first, last]) => first <= line && line <= last);
    const use = isSkipped
      ? "skipped"
      : line < firstRead
        ? "above"
        : unread.includes(line)
          ? "unread"
          : "read";
    return { line, text: content, rows: [], use };
  });
  if (table) {
    const sample = lines.map((each) => (each.use === "skipped" ? "" : each.text)).join("\n");
    // A sample may end in the middle of a quote or an array, after all the rows that it can give.
    orNothing(() =>
      finish(edgeTableOf(sample, options).walkAll(({ cells, line }) => lines[line - 1].rows.push(cells))),
    );
    for (const each of lines)
      if (each.use !== "skipped" && each.rows.length === 0 && isComment(each.text.trim()))
        each.use = "unread";
  }
  return {
    format,
    delimiter: table?.delimiter,
    lines: lines.filter((each) => each.text.trim()),
    lineCount,
    sections,
    skip,
  };
}

/** The options that say all that the sheet shows, with other tables. */
export function withSections({ skip }: Sheet, sections: readonly Section[]): ReadOptions {
  return { skip, columns: writeSections(sections) };
}

/** The options that leave a line out, or put it back. */
export function toggled(sheet: Sheet, { line, use }: SheetLine, options: ReadOptions): ReadOptions {
  if (use === "read") return { skip: alsoSkipping(options.skip, line) };
  const [first, ...others] = sheet.sections;
  if (use === "above") return first ? withSections(sheet, [{ ...first, line }, ...others]) : {};
  const parts = rangesOf(sheet.skip).flatMap(([from, to]): LineRange[] => [
    [from, Math.min(to, line - 1)],
    [Math.max(from, line + 1), to],
  ]);
  // A heading between tables is passed over until the tables are spelt out.
  const pinned = sheet.skip === options.skip ? {} : withSections(sheet, sheet.sections);
  return { ...pinned, skip: writeRanges(parts) || undefined };
}
