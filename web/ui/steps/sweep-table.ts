// In place of a frontier: the edges that Bellman-Ford has just tried, or the pairs that Floyd-Warshall has improved.
import { css, html, nothing, type TemplateResult } from "lit";
import { formatPair } from "../../explain/format.ts";
import {
  counted,
  descriptions,
  formatCount,
  formatNumber,
  type RecordedSearch,
} from "../../explain/index.ts";
import { nameOf } from "../../explain/phrases.ts";
import { progressOf } from "../../explain/steps-done.ts";
import { passAt } from "../../explain/sweeps.ts";
import { shows } from "../element/parts.ts";
import { define, Panel } from "../kit/panel.ts";
import { sharedStyles } from "../kit/styles.ts";
import { subjectOf } from "./subject.ts";

const mostRows = 10;

interface Listing {
  heading: string;
  columns: string[];
  rows: string[][];
  /** How many rows there would be with no limit. */
  count: number;
  /** The view of the Answers tab that has the whole table. */
  view: string;
}

/** The newest first, so that the present edge holds still. */
function triedEdges(subject: RecordedSearch, eventCount: number): Listing {
  const { timeline } = subject;
  const { position } = timeline.state;
  const { pass, first } = passAt(timeline, position);
  const rows: string[][] = [];
  for (let step = position; step >= first && rows.length < mostRows; step--) {
    const events = timeline.events(step, { to: step === position ? eventCount : Infinity });
    for (const { kind, from, node, g, before } of events.filter(({ from }) => from >= 0)) {
      const edge = `${nameOf(subject, from)} → ${nameOf(subject, node)}`;
      const [offer, known] = formatPair(g, before?.g ?? Infinity);
      if (kind === "unreached") rows.push([edge, formatNumber(Infinity), "no change"]);
      else rows.push([edge, offer, kind === "keep" ? `stays ${known}` : `falls from ${known}`]);
    }
  }
  const heading = pass > 0 ? `Pass ${formatCount(pass)}` : "Passes";
  const count = pass > 0 ? position - first + 1 : 0;
  return { heading, columns: ["Edge, latest first", "Offers", "g at its end"], rows, count, view: "passes" };
}

function improvedPairs(subject: RecordedSearch): Listing {
  const { timeline } = subject;
  const { position } = timeline.state;
  const ends = timeline.improvedPairs(position);
  const rows = timeline
    .pairs(position, ends.subarray(0, 2 * mostRows))
    .map(({ before, cost }, at) => [
      `${nameOf(subject, ends[2 * at])} to ${nameOf(subject, ends[2 * at + 1])}`,
      ...formatPair(before, cost),
    ]);
  const heading = position > 0 ? `Through ${nameOf(subject, position - 1)}` : "All pairs";
  return { heading, columns: ["Improved pair", "Was", "Now"], rows, count: ends.length / 2, view: "pairs" };
}

class SweepTable extends Panel {
  static override styles = [
    sharedStyles,
    css`section { gap: 0.4em; } th, td { padding: 0.1em 0.3em; } tbody th { font-weight: inherit; white-space: normal; }`,
  ];

  protected override readonly topics = ["scene", "cursor", "view"] as const;

  protected override render(): TemplateResult | typeof nothing {
    const { session } = this;
    const subject = subjectOf(session);
    const sweeps = subject && descriptions[subject.timeline.plan.algorithm].sweeps;
    if (!subject || !sweeps) return nothing;
    const { heading, columns, rows, count, view } =
      sweeps === "pairs"
        ? improvedPairs(subject)
        : triedEdges(subject, session.cursor.stop?.eventCount ?? Infinity);
    const table = html`<div class="scroll"><table>
      <thead><tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
      <tbody>${rows.map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
    </table></div>`;
    const link = html`<button type="button" class="link" @click=${() => session.setView({ tab: view })}>
      Show the ${sweeps === "pairs" ? "distance and route tables" : "table of passes"}</button>`;
    return html`<section class="stack">
      <div class="spread"><h2>${heading}</h2><span class="muted small">${progressOf(subject.timeline)}</span></div>
      ${rows.length > 0 ? table : nothing}
      <p class="small muted">${count > mostRows ? `And ${counted(count - rows.length, "other")}. ` : nothing}
        ${shows(session, view) ? link : nothing}</p>
    </section>`;
  }
}

define("wayfront-sweep", SweepTable);
