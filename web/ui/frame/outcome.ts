// The line under a map: the counts so far, the verdict, or why the search cannot run.
import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { formatCount, subtitleOf, titleOf, type Verdict, verdictOf } from "../../explain/index.ts";
import { status } from "../kit/controls.ts";
import { roleOf } from "../lab/lesson.ts";
import type { Lane } from "../session/lane.ts";
import type { Session } from "../session.ts";
import { waysOut } from "./ways-out.ts";

/** A lane's name, with what tells it from another of the same name. */
export function laneTitle(session: Session, lane: Lane): string {
  const { lanes, scene } = session;
  const plain = ({ title, timeline, options }: Lane): string => title ?? titleOf(timeline?.plan ?? options);
  const detail = ({ timeline }: Lane): string => (timeline ? subtitleOf(timeline.plan, scene) : "");
  const ties = ({ timeline }: Lane): string => (timeline ? `ties: ${timeline.plan.ties}` : "");
  const role = roleOf(session, lane);
  if (role) return `${plain(lane)} (${role})`;
  const twins = lanes.filter((other) => other !== lane && plain(other) === plain(lane));
  if (twins.length === 0) return plain(lane);
  const telling = [detail, ties].find((of) => of(lane) && twins.every((twin) => of(twin) !== of(lane)));
  return `${plain(lane)} (${telling?.(lane) ?? lanes.indexOf(lane) + 1})`;
}

/** `null` before the cursor reaches the lane's end. */
export function laneVerdict({ timeline, verdict, finished }: Lane): Verdict | null {
  if (!timeline || !finished || !verdict) return null;
  return verdictOf(verdict.result, timeline.plan, verdict.cheapest.cost);
}

function problemLine(session: Session, lane: Lane): TemplateResult {
  if (lane.isWaiting) return status("muted", lane.problem);
  const buttons = (): TemplateResult[] =>
    waysOut(session, session.lanes.indexOf(lane)).map(
      ({ label, act }) => html`<button type="button" class="link" @click=${act}>${label}</button>`,
    );
  return html`<div role="alert">${status("bad", lane.problem)}</div>${guard([lane], buttons)}`;
}

export function outcome(session: Session, lane: Lane): TemplateResult | null {
  const { timeline } = lane;
  if (!timeline) return problemLine(session, lane);
  const { concealed, showCheapest } = session.view;
  const isAlone = session.lanes.length === 1;
  const verdict = concealed || (session.cursor.stop && lane === session.lane) ? null : laneVerdict(lane);
  if (!verdict) {
    const counts = `${formatCount(timeline.waiting)} waiting, ${formatCount(timeline.state.expanded)} expanded`;
    return isAlone ? html`<span class="muted">${counts}</span>` : null;
  }
  const isOnShow = session.lanes.some((other) => other.verdict?.result.cost === lane.verdict?.cheapest.cost);
  const toggle = html`<button type="button" class="link" @click=${() => session.setView({ showCheapest: !showCheapest })}>
    ${showCheapest ? "Hide" : "Show"} the cheapest path</button>`;
  return html`${status(verdict.tone === "neutral" ? "muted" : verdict.tone, verdict.text)}
    ${isAlone ? html`<span class="muted">${verdict.counts}</span>` : null} ${verdict.beaten && (showCheapest || !isOnShow) ? toggle : null}`;
}
