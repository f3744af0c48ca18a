// Prints the step table alone, from a frame of its own, so that a host page's styles and content stay out of it.
import { css, html, render } from "lit";
import type { RecordedSearch } from "../../explain/index.ts";
import { blankTable, splitColumns } from "../../explain/step-table.ts";
import { tableTitle, wholeTable } from "../../export/step-table.ts";
import { inputError } from "../../scene/input-error.ts";
import { tableKey, tableStyles, tableView } from "./table-view.ts";

const columnsOnPage = 10;

const paperStyles = css`
  @page { size: landscape; margin: 14mm; }
  body { --border: #777; --muted: #555; margin: 0; font: 9pt system-ui, sans-serif; }
  h1 { font-size: 13pt; }
  table.steps { width: 100%; margin-top: 1.5em; border-collapse: collapse; table-layout: fixed; }
  .steps :is(th, td) { height: 2.2em; border: 1px solid var(--border); overflow-wrap: anywhere; }
  .steps th:first-child { width: 3em; }
  tr { break-inside: avoid; }
  table + table { break-inside: avoid; }
`;

/** Throws `InputError` if the table is too large or the page may not print. */
export function printTable(subject: RecordedSearch, frame: HTMLIFrameElement, blank: boolean): void {
  const table = wholeTable(subject);
  const paper = frame.contentDocument;
  const view = paper?.defaultView;
  if (!paper || !view) throw inputError("cannot-print");
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(tableStyles.cssText + paperStyles.cssText);
  paper.adoptedStyleSheets = [sheet];
  paper.title = tableTitle(subject);
  const parts = splitColumns(blank ? blankTable(table) : table, columnsOnPage);
  render(
    html`<h1>${paper.title}</h1><p>${blank ? "" : tableKey}</p>${parts.map((part) => tableView(part))}`,
    paper.body,
  );
  view.print();
}
