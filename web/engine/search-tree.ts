// The part of a search tree that is on show. The package's types reach this file, so it names no wasm handle.
import type { NodeIndex } from "./contract.ts";

/** One route to a node. `dropped` left the frontier untaken, and `pruned` never entered it. */
export interface TreeNode {
  /** The same at every moment. A lower id is older. */
  id: number;
  /** -1 for the highest that is shown of its tree. */
  parent: number;
  node: NodeIndex;
  g: number;
  h: number;
  f: number;
  backward: boolean;
  state: "waiting" | "taken" | "replaced" | "dropped" | "pruned";
  /** The step that took it. */
  order: number | null;
  isCurrent: boolean;
  /** To the current node, or at the end to the goal that was found. */
  isOnPath: boolean;
  /** The descendants that are under no child that is shown. */
  hiddenBelow: number;
  /** With no parent shown: the nodes of its tree that are not under it. */
  hiddenAbove: number;
}

export interface TreeWindow {
  /** A tree of up to this many nodes is given whole. Of a larger one, about so many are. */
  most: number;
  /** How many ancestors of the current node are given, if the tree is not whole. */
  above?: number;
  /** The ids of the nodes whose folds are opened, in that order. Each mention gives some more. */
  opened?: readonly number[];
  /** A recorded step. The default is the cursor. */
  position?: number;
}

export interface TreePart {
  /** Oldest first. */
  nodes: TreeNode[];
  /** In the whole of the round so far. */
  total: number;
  /** That of the round, in a search that has rounds. */
  bound?: number;
}
