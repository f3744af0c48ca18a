// Wording that Bellman-Ford and Floyd-Warshall share: how they end, and how far they have got.
import type { EventKind, Timeline } from "../engine/contract.ts";
import { isKind, nounOf } from "../kinds/index.ts";
import type { Moment } from "./description.ts";
import { counted, formatNumber, namesAlong } from "./format.ts";
import { mention } from "./phrases.ts";
import { joined, type Sentence, say, strong } from "./sentence.ts";

export const endings: readonly EventKind[] = ["found", "exhausted"];

/** The pass that a step belongs to, counted from 1, and the step that began it. Both are 0 for step 0. */
export function passAt(timeline: Timeline, position: number): { pass: number; first: number } {
  const starts = timeline.passStarts();
  const pass = starts.findLastIndex((start) => start <= position) + 1;
  return { pass, first: starts[pass - 1] ?? 0 };
}

/** What the search answers, once no route can improve. */
export function tellAnswer({ event, plan, timeline, world, name }: Moment): Sentence {
  if (event.kind === "found") {
    const cost = strong(formatNumber(timeline.result?.cost ?? event.g));
    const goal = plan.goals.length > 1 ? "the best goal" : "the goal";
    return say`The cheapest path to ${goal}, ${name(event.node)}, costs ${cost}.`;
  }
  if (plan.goals.length > 0) return say`No goal has a route, so there is ${strong("no path")}.`;
  return plan.start < 0 ? [] : say`Every ${nounOf(world.scene)} that can be reached has its cheapest route.`;
}

export function tellCycle(moment: Moment): Sentence {
  const { event, timeline, world } = moment;
  const cycle = (timeline.result?.cycle ?? []).map((place) => world.nodeOf(place));
  const round = joined(
    namesAlong([...cycle, cycle[0]], (node) => mention(moment, node)),
    " → ",
  );
  const isTwoWay = isKind(world.scene, "graph") && !world.scene.graph.directed && cycle.length > 1;
  return joined([
    say`${strong(round)} is a negative cycle: each lap costs ${strong(formatNumber(event.g))}, so no route to these nodes is the cheapest.`,
    isTwoWay ? "In an undirected graph any negative edge is such a cycle, there and back." : "",
  ]);
}

export function tellStepLimit({ position }: Moment): Sentence {
  return say`The search stops at its limit of ${strong(counted(position, "step"))}, with no answer.`;
}
