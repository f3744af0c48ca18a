// The line under a map: the counts so far, the verdict, or why the search cannot run.
import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { NodeIndex } from "../../engine/contract.ts";
import type { Result } from "../../engine/results.ts";
import { titleOf, type Verdict, verdictOf } from "../../explain/index.ts";
import { progressOf } from "../../explain/steps-done.ts";
import { differencesOf, type Named } from "../../explain/titles.ts";
import { kindOf } from "../../kinds/index.ts";
import { pageOf } from "../../kinds/pages.ts";
import { status } from "../kit/controls.ts";
import { roleOf } from "../lab/lesson.ts";
import { bothWaysHint } from "../opening/both-ways.ts";
import type { Lane } from "../session/lane.ts";
import type { Session } from "../session.ts";
import { tourAdvice, wayButtons, waysOut } from "./ways-out.ts";

function named({ scene }: Session, { options, timeline }: Lane): Named {
  const own = Object.entries(options).filter(([, value]) => value !== undefined);
  return { settings: { ...scene.rules, ...Object.fromEntries(own) }, plan: timeline?.plan };
}

/** A lane's name, with how its settings differ from the others', or else its number if the name is taken. */
export function laneTitle(session: Session, lane: Lane): string {
  const { lanes, scene } = session;
  const all = lanes.map((each) => named(session, each));
  const nameOf = (each: Lane, ...more: string[]): string => {
    const search = named(session, each);
    const details = [roleOf(session, each), ...differencesOf(search, all, scene), ...more].filter(Boolean);
    const title = each.title ?? titleOf(search.plan ?? search.settings);
    return details.length > 0 ? `${title} (${details.join(", ")})` : title;
  };
  const name = nameOf(lane);
  const isTaken = lanes.some((other) => other !== lane && nameOf(other) === name);
  return isTaken ? nameOf(lane, String(lanes.indexOf(lane) + 1)) : name;
}

const cheapestPaths = new WeakMap<Result, NodeIndex[]>();

/** The cheapest path, where it is on show beside a lane's own. */
export function cheapestPathOf({ view, world }: Session, { verdict, finished }: Lane): NodeIndex[] | null {
  if (!view.showCheapest || view.concealed || !finished || !verdict) return null;
  const { result, cheapest } = verdict;
  if (result.cost === cheapest.cost) return null;
  const path = cheapestPaths.get(cheapest) ?? cheapest.path.map((place) => world.nodeOf(place));
  cheapestPaths.set(cheapest, path);
  return path;
}

/** `null` before the cursor reaches the lane's end. */
export function laneVerdict({ timeline, verdict, finished }: Lane): Verdict | null {
  if (!timeline || !finished || !verdict) return null;
  return verdictOf(verdict.result, timeline.plan, verdict.cheapest.cost);
}

function problemLine(session: Session, lane: Lane): TemplateResult {
  if (lane.isWaiting) return status("muted", lane.problem);
  const buttons = (): TemplateResult[] => wayButtons(waysOut(session, session.lanes.indexOf(lane)));
  return html`<div role="alert">${status("bad", lane.problem)}</div>${guard([lane], buttons)}`;
}

export function outcome(session: Session, lane: Lane): TemplateResult | null {
  const { timeline } = lane;
  if (!timeline) return problemLine(session, lane);
  const { concealed, showCheapest } = session.view;
  const isAlone = session.lanes.length === 1;
  const verdict = concealed || (session.cursor.stop && lane === session.lane) ? null : laneVerdict(lane);
  if (!verdict) {
    const counts = progressOf(timeline);
    return isAlone ? html`<span class="muted counts">${counts}</span>` : null;
  }
  const isOnShow = session.lanes.some((other) => other.verdict?.result.cost === lane.verdict?.cheapest.cost);
  const { scene, world } = session;
  const kind = kindOf(scene);
  const isLimited =
    timeline.state.status === "limit" && !lane.lent && !kind.whyHopeless?.(world, timeline.plan);
  const advice = isLimited
    ? (timeline.plan.visit === "all" ? tourAdvice : pageOf(scene).limitAdvice)?.(
        session,
        timeline.plan,
        session.lanes.indexOf(lane),
      )
    : [];
  const toggle = html`<button type="button" class="link" @click=${() => session.setView({ showCheapest: !showCheapest })}>
    ${showCheapest ? "Hide" : "Show"} the cheapest path</button>`;
  return html`${status(verdict.tone === "neutral" ? "muted" : verdict.tone, verdict.text)} ${lane === session.lane ? bothWaysHint(session, lane) : null}
    ${isAlone ? html`<span class="muted counts">${verdict.counts}</span>` : null} ${wayButtons(advice)} ${verdict.beaten && !kind.makesStates && (showCheapest || !isOnShow) ? toggle : null}`;
}
