// The discovery and finish times of a DFS with no goal.
import { formatCount } from "../explain/format.ts";
import { nameOf } from "../explain/phrases.ts";
import { clockAfter, hasTimes, timedNodes } from "../explain/times.ts";
import type { Answer, Asked, Table } from "./answer.ts";
import { eachStep } from "./steps.ts";

const mostInView = 60;

/** The nodes that the steps after `from` and up to `position` discover. */
function tableOf(asked: Asked, from: number, position: number): Table {
  const nodes = timedNodes(asked.timeline);
  const clock = clockAfter(nodes, position);
  const before = clockAfter(nodes, position - 1);
  const time = (value = 0) =>
    value > clock ? "" : { text: String(value), strong: value > before && position <= nodes.length };
  const name = (place: (typeof nodes)[number]["node"]): string => nameOf(asked, asked.world.nodeOf(place));
  const rows = nodes
    .slice(from, position)
    .map(({ node, parent, discovered, finished }) => [
      name(node),
      time(discovered),
      time(finished),
      parent === null ? "–" : name(parent),
    ]);
  return { kind: "table", columns: ["Node", "Discovered", "Finished", "Parent"], rows };
}

export const times: Answer = {
  id: "times",
  label: "Times",
  suits: hasTimes,
  task: () =>
    "Write when each node is discovered and when it is finished, by one clock that starts at 1, and its parent.",
  key: () => "One clock counts both. A node is finished when the search backs up from it.",
  atCursor(asked) {
    const { timeline } = asked;
    const { position } = timeline.state;
    const from = Math.max(0, position - mostInView);
    const part = from > 0 ? `Nodes ${formatCount(from + 1)} to ${formatCount(position)}.` : "";
    const wait = timeline.result
      ? "A search that stops at its limit has no times."
      : "The times are on their way.";
    return {
      blocks: [tableOf(asked, from, position)],
      note: timedNodes(timeline).length === 0 ? wait : position === 0 ? "Nothing is discovered yet." : part,
    };
  },
  *whole(asked) {
    yield* eachStep(asked, () => 4, "a table of times");
    const table = tableOf(asked, 0, Number.POSITIVE_INFINITY);
    // By name, since the order of discovery would give a worksheet's answer away.
    const byName = ([one]: Table["rows"][number], [other]: Table["rows"][number]): number =>
      String(one).localeCompare(String(other), "en", { numeric: true });
    return [{ ...table, rows: [...table.rows].sort(byName) }];
  },
};
