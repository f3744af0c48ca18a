// A search as a trace for the Posthoc visualiser.

import type { EventKind, NodeIndex, StepEvent } from "../engine/contract.ts";
import { descriptions } from "../explain/algorithms/index.ts";
import type { RecordedSearch } from "../explain/description.ts";
import { nameOf } from "../explain/phrases.ts";
import { outputOf } from "../kinds/outputs.ts";
import { type InputError, inputError } from "../scene/input-error.ts";

const mostTraceEvents = 500_000;

const types: Partial<Record<EventKind, string>> = {
  take: "expanding",
  start: "generating",
  discover: "generating",
  improve: "updating",
  reopen: "updating",
};

/** How Posthoc draws an event. It draws a path only through a `pivot`, though its schema calls that deprecated. */
function drawingOf({ world }: RecordedSearch): object | undefined {
  const template = (expression: string): string => `\${{ ${expression} }}`;
  const mark = { x: template("$.x"), y: template("$.y"), fill: template("color[$.type]") };
  const drawn = outputOf(world.scene).traceShape(world);
  if (!drawn) return undefined;
  // A rectangle is placed by its corner, and a circle by its centre.
  const centre = (axis: string): string => template(drawn.shape === "rect" ? `$.${axis} + 0.5` : `$.${axis}`);
  return {
    views: { main: [{ $: drawn.shape, ...mark, ...drawn.size }] },
    pivot: { x: centre("x"), y: centre("y"), scale: 1 },
  };
}

function tooLarge(): InputError {
  return inputError("too-large-for-trace", { limit: mostTraceEvents });
}

/** Records the search to its end, and leaves the cursor alone. Throws `InputError` past `mostTraceEvents`. */
export function writePosthoc(subject: RecordedSearch): string {
  const { world, timeline } = subject;
  const output = outputOf(world.scene);
  // A node that is expanded has three events, so most searches that are too large are known to be at once.
  const mostExpansions = Math.floor(mostTraceEvents / 3);
  timeline.record(Math.max(0, mostExpansions + 1 - timeline.recorded));
  if (timeline.recorded > mostExpansions) throw tooLarge();

  const lines: string[] = [];
  const add = (type: string, node: NodeIndex, parent = -1, numbers?: StepEvent): void => {
    if (lines.length === mostTraceEvents) throw tooLarge();
    const [id, pId] = [nameOf(subject, node), parent < 0 ? null : nameOf(subject, parent)];
    lines.push(
      JSON.stringify({
        type,
        id,
        pId,
        g: numbers?.g,
        h: numbers?.h,
        f: numbers?.f,
        ...output.tracePosition(world, timeline.placeAt(node)),
      }),
    );
  };

  if (timeline.plan.start >= 0) add("source", timeline.plan.start);
  for (const goal of timeline.plan.goals) add("destination", goal);
  // Posthoc draws a path by following each node's latest parent, so the end must name the goal's.
  const parents = new Map<NodeIndex, NodeIndex>();
  /** The backward half, or another path of a tree search, may have given a node on the path its latest parent. */
  const end = (found: StepEvent): void => {
    const jumps = descriptions[timeline.plan.algorithm].strides === "jumps";
    const places = jumps ? [] : (timeline.result?.path ?? []).map((place) => world.nodeOf(place));
    const path = timeline.nodesAlong(places);
    path.forEach((node, at) => {
      const parent = path[at - 1] ?? -1;
      if (parents.get(node) !== parent) add("updating", node, parent);
      parents.set(node, parent);
    });
    const goal = path.at(-1) ?? found.node;
    add("end", goal, parents.get(goal), found);
  };
  for (let position = 0; position <= timeline.recorded; position++) {
    const events = timeline.events(position);
    for (const event of events) {
      if (event.kind === "found") end(event);
      const type = types[event.kind];
      if (!type) continue;
      parents.set(event.node, event.from);
      add(type, event.node, event.from, event);
    }
    const taken = events.find(({ kind }) => kind === "take");
    if (taken && events.at(-1)?.kind !== "found") add("closing", taken.node, parents.get(taken.node), taken);
  }
  const head = JSON.stringify({ version: "1.4.0", ...drawingOf(subject) }).slice(0, -1);
  return `${head},"events":[\n${lines.join(",\n")}\n]}\n`;
}
