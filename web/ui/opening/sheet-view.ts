// A file's lines as a table, in which lines are left out and columns are named.
import { css, html, nothing, type TemplateResult } from "lit";
import { X } from "lucide";
import { type Role, roles, takesRest } from "../../scene/column-roles.ts";
import type { ReadOptions } from "../../scene/reading.ts";
import { counted } from "../../scene/wording.ts";
import { iconButton, select } from "../kit/controls.ts";
import { type Sheet, type SheetLine, toggled, withSections } from "./sheet.ts";

export const sheetStyles = css`
  .sheet { max-height: min(24em, 42dvh); border: 1px solid var(--border); border-radius: var(--radius); }
  .sheet :is(th, td) { padding: 0 0.5em; text-align: start; max-width: 12em; overflow: hidden; text-overflow: ellipsis; }
  .sheet th:first-child { width: 1%; padding: 0; }
  .sheet th button { width: 100%; min-width: var(--touch, 2.6em); min-height: var(--touch, 24px); padding: 0 0.4em; color: var(--muted); }
  .sheet :focus-visible { outline-offset: -2px; }
  .sheet td.whole { max-width: 0; overflow: visible; white-space: pre; font-family: var(--mono); }
  .sheet .roles { position: sticky; top: 0; background: var(--surface); }
  .sheet .roles td { padding: 0.25em 0.15em; }
  .sheet select { width: 100%; min-width: 5.6em; }
  .nodes { background: color-mix(in srgb, var(--good) 10%, var(--surface)); }
  .edges { background: color-mix(in srgb, var(--accent) 9%, var(--surface)); }
  .sheet :is(.skipped, .above, .unread) { background: var(--sunken); color: var(--muted); }
  :is(.skipped, .unread) td, td.unused { text-decoration: line-through; color: var(--muted); }
  .sheet .fault { outline: 2px solid var(--warning); outline-offset: -2px; }
`;

const roleLabels: Record<Role, string> = {
  from: "From",
  to: "To",
  cost: "Cost",
  direction: "Direction",
  node: "Node",
  x: "x",
  y: "y",
  lat: "Latitude",
  lon: "Longitude",
  h: "h",
  neighbours: "Neighbours…",
  pairs: "Neighbour, cost…",
  "-": "Not used",
};
const roleChoices = roles.map((value) => ({ value, label: roleLabels[value] }));
const mostColumns = 30;

/** The numbers are one stop for Tab, and the arrows move among them. */
function moveAmongLines(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const buttons = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>("button.number")];
  const at = buttons.indexOf(event.target as HTMLElement);
  if (!step || at === -1) return;
  event.preventDefault();
  buttons[at + step]?.focus();
}

export function sheetView(
  sheet: Sheet,
  options: ReadOptions,
  faultLine: number | undefined,
  set: (changes: ReadOptions) => void,
): TemplateResult {
  const { lines, sections } = sheet;
  const sectionAt = (line: number) => sections.findLastIndex((section) => section.line <= line);
  const widthOf = (some: readonly SheetLine[]) =>
    Math.min(mostColumns, Math.max(1, ...some.flatMap(({ rows }) => rows.map(({ length }) => length))));
  const width = Math.max(widthOf(lines), ...sections.map((section) => section.roles.length));

  const heading = (index: number): TemplateResult => {
    const { line, roles: given } = sections[index];
    const own = widthOf(lines.filter((each) => sectionAt(each.line) === index));
    const count = given.findIndex(takesRest) + 1 || Math.max(own, given.length);
    const all = Array.from({ length: count }, (_, column) => given[column] ?? "-");
    const choose = (column: number, role: Role): void => {
      const changed = all.map((old, at) => (at === column ? role : old === role ? "-" : old));
      if (takesRest(role)) changed.length = column + 1;
      set(
        withSections(
          sheet,
          sections.map((old, at) => (at === index ? { line, roles: changed } : old)),
        ),
      );
    };
    const join = () =>
      set(
        withSections(
          sheet,
          sections.filter((_, at) => at !== index),
        ),
      );
    return html`<tr class="roles"><th>${index > 0 ? iconButton(`Join the table at line ${line} to the one above`, X, join) : null}</th>
      ${all.map(
        (role, column) => html`<td colspan=${takesRest(role) ? width - column : nothing}>
          ${select(`Column ${column + 1} from line ${line}`, roleChoices, role, (chosen) => choose(column, chosen))}</td>`,
      )}</tr>`;
  };

  const canToggle = ({ use }: SheetLine) => use !== "unread" && (use !== "above" || sections.length > 0);
  const firstButton = lines.find(canToggle);
  const row = (each: SheetLine, index: number): TemplateResult => {
    const { line, text, rows, use } = each;
    const before = lines[index - 1]?.line ?? 0;
    const section = sectionAt(line);
    const given = sections[section]?.roles;
    const isUnused = (column: number) => given && (given[column] ?? (takesRest(given.at(-1)) || "-")) === "-";
    const kind = use === "read" && given ? (given.includes("from") ? "edges" : "nodes") : use;
    const number = html`<button type="button" class="number" aria-label="Leave out line ${line}" aria-pressed=${use !== "read"}
      tabindex=${each === firstButton ? 0 : -1} aria-disabled=${!canToggle(each)}
      @click=${() => canToggle(each) && set(toggled(sheet, each, options))}>${line}</button>`;
    const cellsOf = (cells: readonly string[]) =>
      Array.from(
        { length: width },
        (_, column) => html`<td class=${isUnused(column) ? "unused" : ""}>${cells[column]}</td>`,
      );
    const parts =
      rows.length > 0
        ? rows.slice(0, 60).map(cellsOf)
        : [html`<td class="whole" colspan=${width}>${text}</td>`];
    const hidden = line - before - 1;
    return html`${hidden > 5 ? html`<tr><th></th><td class="muted" colspan=${width}>${counted(hidden, "more line")}</td></tr>` : null}
      ${section === sectionAt(before) ? null : heading(section)}
      ${parts.map((cells, part) => html`<tr class="${kind} ${line === faultLine ? "fault" : ""}"><th>${part ? null : number}</th>${cells}</tr>`)}`;
  };
  return html`<div class="sheet scroll" @keydown=${moveAmongLines}>
    <table aria-label="The lines of the file"><tbody>${lines.map(row)}</tbody></table></div>`;
}
