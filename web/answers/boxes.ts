// Dijkstra's boxes, as decision mathematics marks them: order of labelling, final value and all working values.
import type { NodeIndex, Visit } from "../engine/contract.ts";
import { digitsToTell, formatNumber } from "../explain/format.ts";
import { nameOf } from "../explain/phrases.ts";
import type { Work } from "../jobs/work.ts";
import { kindOf } from "../kinds/index.ts";
import type { Answer, Asked, Box } from "./answer.ts";
import { boxesSvg, placeBoxes } from "./boxes-picture.ts";
import { eachStep } from "./steps.ts";

/** A graph with up to this many nodes has a box for each, reached or not. */
const mostInView = 60;
const stepsInView = 8;
const writes = ["start", "take", "discover", "improve"] as const;

/** `visits` are the node's so far. Each step labels one node, so the step that took it is its order. */
function boxOf(asked: Asked, node: NodeIndex, visits: readonly Visit[]): Box {
  const digits = digitsToTell(...visits.map(({ g }) => g));
  const working = visits.map(({ g }) => formatNumber(g, digits));
  const order = String(visits.at(-1)?.takenAt ?? "");
  return { name: nameOf(asked, node), order, final: order && working[working.length - 1], working };
}

function nodesFromStart({ world }: Asked): Set<NodeIndex> {
  return new Set(world.nodeCount <= mostInView ? Array(world.nodeCount).keys() : []);
}

function* allBoxes(asked: Asked): Work<Box[]> {
  const { timeline } = asked;
  const nodes = nodesFromStart(asked);
  const add = (step: number): number => {
    const written = timeline.eventNodes(step, { kinds: writes });
    for (const node of written) nodes.add(node);
    return written.length;
  };
  yield* eachStep(asked, add, "Dijkstra's boxes");
  const boxes: Box[] = [];
  for (const node of Int32Array.from(nodes).sort()) {
    boxes.push(boxOf(asked, node, timeline.history(node)));
    yield;
  }
  return boxes;
}

export const boxes: Answer = {
  id: "boxes",
  label: "Boxes",
  suits: ({ algorithm, tree, bidirectional, mistake, visit }, scene) =>
    algorithm === "dijkstra" &&
    visit === "any" &&
    !tree &&
    !bidirectional &&
    !mistake &&
    kindOf(scene).hasNames,
  task: () =>
    "Fill in each node's box. Write a working value only if it is lower than the last, and cross none out.",
  key: () => "Top: the node, its order of labelling and its final value. Bottom: its working values.",
  atCursor(asked, eventCount) {
    const { timeline, world } = asked;
    const { position } = timeline.state;
    const writtenIn = (step: number, to?: number): Int32Array =>
      timeline.eventNodes(step, { kinds: writes, to, most: mostInView });
    const changed = writtenIn(position, eventCount);
    const wanted = new Set([...nodesFromStart(asked), ...changed]);
    for (let step = position - 1; step >= 0 && step > position - stepsInView; step--)
      for (const node of writtenIn(step)) wanted.add(node);
    const nodes = Int32Array.from([...wanted].slice(0, mostInView)).sort();
    const shown = timeline.inspect(nodes).map((newest, index) => {
      const node = nodes[index];
      const visits = newest ? [...timeline.history(node).filter(({ id }) => id < newest.id), newest] : [];
      return { ...boxOf(asked, node, visits), changed: changed.includes(node) };
    });
    const note = world.nodeCount > mostInView ? "Only boxes that the last few steps wrote in are shown." : "";
    return { blocks: [{ kind: "boxes", boxes: shown }], note };
  },
  *whole(asked) {
    return [{ kind: "boxes", boxes: yield* allBoxes(asked) }];
  },
  picture: {
    showsMap: true,
    suits: ({ world }) => placeBoxes(world.scene) !== null,
    *draw(asked, blank) {
      return boxesSvg(asked, yield* allBoxes(asked), blank);
    },
  },
};
