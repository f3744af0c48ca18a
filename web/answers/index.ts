// The views of the Answers tab, in its order. A new one is a file here and a place in this list.
import type { RecordedSearch } from "../explain/description.ts";
import type { Answer } from "./answer.ts";
import { boxes } from "./boxes.ts";
import { lists } from "./lists.ts";
import { order } from "./order.ts";
import { pairs } from "./pairs.ts";
import { passes } from "./passes.ts";
import { table } from "./table.ts";
import { times } from "./times.ts";
import { tree } from "./tree.ts";

export const answers: readonly Answer[] = [order, times, lists, table, tree, boxes, passes, pairs];

export function answersFor({ world, timeline }: RecordedSearch): Answer[] {
  return answers.filter((answer) => answer.suits(timeline.plan, world.scene));
}

/** The view that an export means where it names none: the step table, or what stands in for it. */
export function tableFor(search: RecordedSearch): Answer {
  const suited = answersFor(search);
  return suited.includes(table) ? table : (suited.find(({ whole }) => whole) ?? table);
}
