// The discovery and finish times of a DFS with no goal, as far as a step has got.
import type { Timeline, Visit } from "../engine/contract.ts";
import type { Reached } from "../engine/results.ts";

/** The nodes in order of discovery, or nothing if the search gives no times, or its end is not recorded yet. */
export function timedNodes(timeline: Timeline | null): readonly Reached[] {
  const reached = timeline && hasTimes(timeline.plan) ? timeline.result?.reached : null;
  return reached?.[0]?.finished ? reached : [];
}

/** A step ends by backing up as far as it must, so its clock stops just before the next discovery. */
export function clockAfter(nodes: readonly Reached[], position: number): number {
  return (nodes[position]?.discovered ?? Number.POSITIVE_INFINITY) - 1;
}

/** Writes "3/8" for an expanded node at the cursor, or "3/" until it is finished. Others get "". */
export function timesWriter(timeline: Timeline | null): (visit: Visit) => string {
  const nodes = timedNodes(timeline);
  const clock = clockAfter(nodes, timeline?.state.position ?? 0);
  return ({ takenAt }) => {
    const { discovered, finished = 0 } = (takenAt && nodes[takenAt - 1]) || {};
    return discovered ? `${discovered}/${finished <= clock ? finished : ""}` : "";
  };
}

export function hasTimes({ algorithm, goals, tree }: Timeline["plan"]): boolean {
  return algorithm === "dfs" && goals.length === 0 && !tree;
}
