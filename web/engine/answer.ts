// Reads the array in which the core hands over an answer.
import { answerFields, numbersOf, reachedFields, statuses } from "../scene/table.ts";
import { readRows, rowAt } from "./handles.ts";
import type { Places } from "./places.ts";
import type { Ending, Result } from "./results.ts";

const field = numbersOf(answerFields);
const reached = numbersOf(reachedFields);

export function readAnswer(numbers: Float64Array, places: Places, hasGoal: boolean): Result {
  const header = rowAt(numbers);
  const status = statuses[header(field.status)] as Ending;
  const path: Result["path"] = new Array(header(field.pathLength));
  for (let at = 0; at < path.length; at++)
    path[at] = places.placeOf((numbers[field.path + at] as number) | 0);
  const result: Result = {
    status,
    cost: status === "found" ? header(field.cost) : null,
    path,
    expanded: header(field.expanded),
  };
  if (hasGoal) return result;
  result.reached = readRows(numbers.subarray(field.path), reachedFields.length, (row) => ({
    node: places.placeOf(row(reached.node)),
    cost: row(reached.cost),
    parent: row(reached.parent) < 0 ? null : places.placeOf(row(reached.parent)),
  }));
  return result;
}
