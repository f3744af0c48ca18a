// Reads the part of a search tree that is on show into plain objects.
import type { TimelineHandle, TreeHandle } from "#core";
import { eventKinds } from "../scene/table.ts";
import { asCount } from "./handles.ts";
import type { TreeNode, TreePart, TreeWindow } from "./search-tree.ts";

const statesAfter: Readonly<Record<string, TreeNode["state"]>> = {
  take: "taken",
  improve: "replaced",
  drop: "dropped",
};

export function readTree(tree: TreeHandle, timeline: TimelineHandle, window: TreeWindow): TreePart {
  const { most, above = 0, opened = [], position = -1 } = window;
  const part = tree.part(timeline, position, asCount(most), asCount(above), Int32Array.from(opened));
  const nodes = part.nodes.map(({ madeBy, endedBy, endedAt, ...node }): TreeNode => {
    const state = statesAfter[eventKinds[endedBy]] ?? (eventKinds[madeBy] === "prune" ? "pruned" : "waiting");
    return { ...node, state, order: state === "taken" ? endedAt : null };
  });
  return { ...part, nodes };
}
