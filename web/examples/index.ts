// The ready-made scenes. Each makes one point, and after the first its caption asks a question about it.
import type { Layers } from "../canvas/types.ts";
import type { Pasted } from "../scene/link-view.ts";
import type { Scene } from "../scene/types.ts";
import { advanced } from "./advanced.ts";
import { basics } from "./basics.ts";
import { checkedRun } from "./checked-run.ts";
import { firstExamples } from "./first.ts";
import { graphs } from "./graphs.ts";
import { lessons } from "./lessons.ts";
import { negative } from "./negative.ts";
import { puzzles } from "./puzzles.ts";
import { trees } from "./trees.ts";

export interface Example {
  scene: Scene;
  /** The layers and the tab that show its point. */
  layers?: Layers;
  tab?: string;
  /** What it puts in the fields of Check my work. */
  work?: Pasted;
}

export const exampleGroups: readonly { heading: string; examples: readonly Example[] }[] = [
  { heading: "From BFS to A*", examples: [{ scene: firstExamples.wide }, ...basics] },
  { heading: "Graphs", examples: graphs },
  { heading: "More algorithms", examples: advanced },
  { heading: "Depth first, and less memory", examples: trees },
  { heading: "States that are not places", examples: puzzles },
  { heading: "Negative costs and all pairs", examples: negative },
  { heading: "Classic mistakes", examples: [checkedRun, ...lessons] },
];

export const examples: readonly Scene[] = exampleGroups.flatMap((group) =>
  group.examples.map(({ scene }) => scene),
);
