// How a kind of world is drawn and exported. The page and the command share this, so it needs no DOM.

import type { Board } from "../canvas/board.ts";
import type { NodeLook } from "../canvas/tree/look.ts";
import type { NodeIndex } from "../engine/contract.ts";
import type { RecordedSearch } from "../explain/description.ts";
import type { Work } from "../jobs/work.ts";
import type { Scene } from "../scene/types.ts";
import type { WorldOf } from "./kind.ts";

export interface KindOutput<S extends Scene = Scene> {
  board(scene: S): Board;
  /** What `board` would take long over. A job makes it first, perhaps in a worker, and hands it to `keep`. */
  layout?: { make(scene: S): Work<unknown>; keep(scene: S, layout: unknown): void };
  /** How the search tree paints the nodes that it shows, and how large. The default is a name in a box. */
  treeNodes?(search: RecordedSearch, shown: readonly NodeIndex[]): NodeLook;
  /** Where a node is in a Posthoc trace, if anywhere. */
  tracePosition(world: WorldOf<S>, node: NodeIndex): { x: number; y: number } | undefined;
  /** The shape that Posthoc draws at each position, and its size. With none, it has only its tree view. */
  traceShape(world: WorldOf<S>): { shape: string; size: Record<string, number> } | undefined;
}
