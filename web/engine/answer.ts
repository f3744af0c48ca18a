// Reads the array in which the core hands over an answer.
import { answerFields, numbersOf, reachedFields, statuses } from "../scene/table.ts";
import { readRows, rowAt } from "./handles.ts";
import type { Places } from "./places.ts";
import type { Ending, Result } from "./results.ts";

const field = numbersOf(answerFields);
const reached = numbersOf(reachedFields);

function readDistances(numbers: Float64Array, side: number): (number | null)[][] {
  return Array.from({ length: side }, (_, from) => {
    const row: (number | null)[] = new Array(side);
    for (let to = 0; to < side; to++) {
      const cost = numbers[from * side + to];
      row[to] = cost === Infinity ? null : cost;
    }
    return row;
  });
}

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
  if (status === "negative-cycle") return { ...result, path: [], cycle: path };
  if (status !== "found" && path.length > 0)
    return { ...result, path: [], unreachable: { from: path[0], goal: path[1] } };
  const end = numbers.length - header(field.distanceCount);
  if (end < numbers.length) result.distances = readDistances(numbers.subarray(end), places.nodeCount);
  // Floyd-Warshall with no start reaches nothing.
  if (hasGoal || (result.distances && end === field.path)) return result;
  result.reached = readRows(numbers.subarray(field.path, end), reachedFields.length, (row) => ({
    node: places.placeOf(row(reached.node)),
    cost: row(reached.cost),
    parent: row(reached.parent) < 0 ? null : places.placeOf(row(reached.parent)),
    ...(row(reached.finished) > 0 && {
      discovered: row(reached.discovered),
      finished: row(reached.finished),
    }),
  }));
  return result;
}
