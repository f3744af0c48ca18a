// Answers as HTML, for paper and for the Answers tab. No DOM, so the command writes worksheets too.
import {
  type Answer,
  type Asked,
  type Block,
  type Box,
  blanked,
  type Cell,
  type Entry,
  entriesOf,
  pictureFor,
  splitTable,
  type Table,
  written,
} from "../answers/answer.ts";
import { answerTitle } from "../answers/steps.ts";
import { escapeXml as escaped } from "../canvas/paint/svg-surface.ts";
import type { Work } from "../jobs/work.ts";

export interface Paper {
  title: string;
  /** HTML. */
  body: string;
  isLandscape?: boolean;
}

const shortEntry = 20;
const columnsOnPage = { portrait: 7, landscape: 10 };

/** For the screen and for paper, each of which sets the colours. */
export const answerStyles = `
.boxes { display: grid; grid-template-columns: repeat(auto-fill, minmax(var(--box-width, 8.5em), 1fr)); gap: 0.7em; margin: 0; padding: 0; }
.boxes li { display: grid; grid-template: auto 1fr / 1fr auto auto; border: solid var(--muted); border-width: 1px 0 0 1px; text-align: center; break-inside: avoid; }
.boxes li > * { min-width: 2.4em; min-height: 1.9em; padding: 0.2em 0.3em; border: solid var(--muted); border-width: 0 1px 1px 0; overflow-wrap: anywhere; }
.boxes li > :last-child { grid-column: 1 / -1; }
.boxes.named { --box-width: 11.5em; }
.whole { display: inline-block; }
.shaded { background: var(--highlight); }`;

export function paperStyles({ isLandscape }: Paper): string {
  return `
@page { size: ${isLandscape ? "landscape" : "portrait"}; margin: 14mm; }
@media screen { body { max-width: 50em; margin: 2em auto; padding: 0 1em; } section + section { margin-top: 4em; } }
* { box-sizing: border-box; print-color-adjust: exact; }
body { --muted: #555; --highlight: #e4e4e4; color: #000; background: #fff; font: 9.5pt/1.35 system-ui, sans-serif; overflow-wrap: anywhere; }
@media print { body { margin: 0; } }
h1 { display: flex; justify-content: space-between; gap: 2em; margin: 0 0 0.5em; font-size: 13pt; }
h1 small { flex: none; width: 20em; border-bottom: 1px solid; font-size: 9.5pt; font-weight: 400; }
h2 { margin: 1em 0 0.3em; font-size: 1em; }
h1, h2, .key { break-after: avoid; }
p, ul { margin: 0.5em 0; }
ul { padding-left: 1.3em; }
svg { display: block; max-width: 100%; max-height: ${isLandscape ? 155 : 185}mm; width: auto; height: auto; margin: 0.8em auto; }
table { width: 100%; margin-top: 1em; border-collapse: collapse; table-layout: fixed; }
th, td { height: 2.2em; padding: 0.15em 0.35em; border: 1px solid #777; text-align: center; }
.steps th:first-child { width: 3.4em; }
.lists th:nth-child(2) { width: 20%; }
.list { text-align: start; }
s { color: var(--muted); }
.was { display: block; }
tr, table + table, .answers { break-inside: avoid; }
.blank td { height: 2.6em; }
.half :is(th, td) { height: 2.1em; padding: 0; }
.half table, .part table { margin-top: 0; }
.half th:first-child { font-size: 0.85em; }
.ruled { height: 2.6em; border-bottom: 1px solid #777; }
.last { padding-top: 1.1em; font-weight: 700; break-before: avoid; }
.part { break-inside: avoid; }
.half { display: inline-block; width: 50%; padding-right: 1em; vertical-align: top; }
.question { break-after: page; }
.question:last-child { break-after: auto; }
.answers + .answers { margin-top: 2.5em; }
.answers .map svg { max-height: 65mm; }
.unseen { display: none; }
.boxes { --box-width: 10em; margin-top: 1em; }
.blank .boxes li > * { min-width: 3em; min-height: 2.5em; }${answerStyles}`;
}

function entryHtml({ text, strong, struck, was }: Entry): string {
  const tag = struck ? "s" : strong ? "b" : "span";
  // A short entry, such as "(3, 4) 12", stays on one line.
  const isWhole = text.length <= shortEntry && text.includes(" ");
  const value =
    tag === "span" && !isWhole
      ? escaped(text)
      : `<${tag}${isWhole ? ' class="whole"' : ""}>${escaped(text)}</${tag}>`;
  return was ? `<s class="was">${escaped(was)}</s> ${value}` : value;
}

export const cellHtml = (cell: Cell): string => written(cell, entryHtml);

export function cellClass({ columns, lists = 0 }: Table, cell: Cell, column: number): string {
  if (column >= columns.length - lists) return "list";
  return entriesOf(cell).some(({ shaded }) => shaded) ? "shaded" : "";
}

export function boxesHtml(boxes: readonly Box[]): string {
  const part = (label: string, text: string): string =>
    `<span>${text && `<span class="unseen">${label} </span>${escaped(text)}`}</span>`;
  const items = boxes.map(
    ({ name, order, final, working, changed }) =>
      `<li${changed ? ' class="shaded"' : ""}><b>${escaped(name)}</b>${part("order", order)}${part("final value", final)}${part("working values", working.join(", "))}</li>`,
  );
  return `<ul class="boxes${boxes.some(({ name }) => name.length > 4) ? " named" : ""}">${items.join("")}</ul>`;
}

/** Its entries are short numbers or letters, so twice as many columns fit. */
function isCompact(block: Block): boolean {
  const isShort = (cell: Cell): boolean => entriesOf(cell).every(({ text }) => text.length <= 4);
  return (
    block.kind === "table" &&
    !block.lists &&
    [block.columns.slice(1), ...block.rows].every((row) => row.every(isShort))
  );
}

function tableHtml(table: Table): string {
  const { heading, columns, rows, lists } = table;
  const row = (cells: readonly Cell[], isHead: boolean): string =>
    `<tr>${cells
      .map((cell, column) => {
        const [tag, name] = [isHead || column === 0 ? "th" : "td", cellClass(table, cell, column)];
        return `<${tag}${name && ` class="${name}"`}>${cellHtml(cell)}</${tag}>`;
      })
      .join("")}</tr>`;
  const names = `${columns[0] === "Step" ? "steps" : ""} ${lists ? "lists" : ""}`;
  return `${heading ? `<h2>${escaped(heading)}</h2>` : ""}<table class="${names}"><thead>${row(columns, true)}</thead>
<tbody>${rows.map((cells) => row(cells, false)).join("\n")}</tbody></table>`;
}

function blockHtml(block: Block, columns: number): string {
  if (block.kind === "boxes") return boxesHtml(block.boxes);
  if (block.kind === "table") {
    const parts = splitTable(block, columns).map(tableHtml);
    // One of several tables stays with its heading, and small ones stand side by side.
    const name = 2 * block.columns.length <= columns + 2 ? "half" : "part";
    return parts.map((part) => (block.heading ? `<div class="${name}">${part}</div>` : part)).join("");
  }
  const line =
    block.entries.length > 0 ? `<p>${cellHtml(block.entries)}</p>` : '<p class="ruled"></p>'.repeat(3);
  return `<h2>${escaped(block.heading)}</h2>${line}`;
}

/** A whole answer, and the same for a student to fill in. `mayTurn` lets a wide table have a landscape page. */
export function* answerHtml(
  answer: Answer,
  asked: Asked,
  mayTurn = false,
): Work<{ filled: string; blank(): Work<string>; isLandscape: boolean }> {
  const picture = pictureFor(answer, asked);
  const blocks = picture || !answer.whole ? [] : yield* answer.whole(asked);
  const isLandscape =
    mayTurn &&
    blocks.some((block) => block.kind === "table" && block.columns.length > columnsOnPage.portrait);
  const key = `<p class="key">${escaped(answer.key?.(asked) ?? "")}</p>`;
  function* body(blank: boolean): Work<string> {
    if (picture) return key + (yield* picture.draw(asked, blank));
    const parts = blocks.map((block) =>
      blockHtml(
        blank ? blanked(block) : block,
        columnsOnPage[isLandscape ? "landscape" : "portrait"] * (isCompact(block) ? 2 : 1),
      ),
    );
    // A student needs the key to boxes, but not to marks that only the answer has.
    return (blank && blocks[0]?.kind !== "boxes" ? "" : key) + parts.join("");
  }
  return { filled: yield* body(false), blank: () => body(true), isLandscape };
}

export function* answerPaper(answer: Answer, asked: Asked): Work<Paper> {
  const { filled, isLandscape } = yield* answerHtml(answer, asked, true);
  const title = answerTitle(asked);
  return { title, body: `<h1>${escaped(title)}</h1>${filled}`, isLandscape };
}

/** A page that stands alone, with no script. */
export function paperFile(paper: Paper): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(paper.title)}</title>
<style>${paperStyles(paper)}
</style>
${paper.body}
</html>
`;
}
