// Which steps the Table tab shows. The work is bounded, whatever the size of the map.
import type { RecordedSearch } from "../../explain/index.ts";
import { columnKey, mostIdleColumns, readStep, type TableStep } from "../../explain/step-table.ts";

export const mostColumns = mostIdleColumns;
const mostRows = 60;
/** A larger map or a longer search shows only its last few steps, which keeps play smooth. */
const fewRows = 8;

/** The latest steps up to a moment that fit. `cut` if even one step does not. */
export function stepsInView(
  subject: RecordedSearch,
  position: number,
  eventCount?: number,
): { steps: TableStep[]; cut: boolean } {
  const small = subject.world.nodeCount <= mostColumns && position < mostRows;
  const latest = readStep(subject, position, eventCount, mostColumns + 1);
  if (latest.changes.length > mostColumns) {
    return { steps: [{ ...latest, changes: latest.changes.slice(0, mostColumns) }], cut: true };
  }
  const rows = small ? mostRows : fewRows;
  const steps: TableStep[] = [];
  const columns = new Set<number>();
  for (let step = position; step >= 0 && steps.length < rows; step--) {
    const read =
      step === position ? latest : readStep(subject, step, Infinity, small ? Infinity : mostColumns + 1);
    for (const event of read.changes) columns.add(columnKey(event));
    if (!small && Math.max(columns.size, read.changes.length) > mostColumns) break;
    steps.unshift(read);
  }
  return { steps, cut: false };
}
