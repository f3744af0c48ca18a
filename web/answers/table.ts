// The step table of a whole search. The page has a panel of its own for it.
import type { RecordedSearch } from "../explain/description.ts";
import {
  columnKey,
  labelText,
  readStep,
  type StepTable,
  type TableCell,
  type TableStep,
  tableOf,
} from "../explain/step-table.ts";
import type { Work } from "../jobs/work.ts";
import type { Answer, Entry } from "./answer.ts";
import { eachStep, hasFrontier } from "./steps.ts";

export function* wholeTable(subject: RecordedSearch): Work<StepTable> {
  const steps: TableStep[] = [];
  const columns = new Set<number>();
  const add = (step: number): number => {
    const before = steps.length * columns.size;
    steps.push(readStep(subject, step));
    for (const event of steps[step].changes) columns.add(columnKey(event));
    return steps.length * columns.size - before;
  };
  yield* eachStep(subject, add, "a step table");
  return tableOf(subject, steps);
}

function entryOf({ label, struck, state }: TableCell): Entry {
  return { text: labelText(label), strong: state === "taken", was: struck && labelText(struck) };
}

export const table: Answer = {
  id: "table",
  label: "Table",
  suits: hasFrontier,
  task: () =>
    "For each step, write what is taken, and then each node's cost so far and the parent that it came by.",
  key: () =>
    "Each entry gives g, the cost so far, and the parent that it came by. Bold: taken in this step. Crossed out: replaced or dropped.",
  *whole(asked) {
    const { columns, rows } = yield* wholeTable(asked);
    return [
      {
        kind: "table",
        columns: ["Step", "Taken", ...columns.map(({ heading }) => heading)],
        rows: rows.map(({ step, taken, cells }) => [String(step), taken, ...cells.map(entryOf)]),
        repeated: 2,
      },
    ];
  },
};
