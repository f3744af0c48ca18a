// The pseudocode of the one loop, in all its forms: plain, tree search, and from both ends.
import type { Plan } from "../engine/contract.ts";
import { returnBest, switchSides, whileUnsettled } from "./bidirectional.ts";
import type { Description, Line } from "./description.ts";
import { block, line, lines } from "./line.ts";
import { afterQueueing, begin, eachNeighbour, lateGoalTest, passOver, put, take } from "./lines.ts";
import { tellExhausted, tellFound, tellLimit, tellSkip } from "./phrases.ts";
import { say } from "./sentence.ts";

const startIsGoal = line("if start is goal: return it", ["found"], (moment) =>
  moment.position === 0 ? tellFound(moment) : null,
);

const skipStale = line("drop stale entries from the front", ["skip"], tellSkip);

export function whileWaiting(frontier: string): Line {
  return line(`while ${frontier} is not empty`, ["take", "exhausted", "limit"], (moment) => {
    if (moment.event.kind === "limit") return tellLimit(moment);
    return moment.event.kind === "exhausted"
      ? say`Nothing is waiting in the ${frontier}, so the loop ends.`
      : say`The ${frontier} is not empty, so the loop goes on.`;
  });
}

/** The parts in which the searches of the one loop differ. */
export interface Loop {
  start: string;
  take: string;
  /** What happens after the goal test. */
  expand: Line[];
  /** For a tree search: how it takes a path, how it adds one, and what may keep one out. */
  tree?: { take: string; put: string; test?: Line };
  /** What ends each turn, and what follows the loop if that is not the usual. */
  after?: Line;
  end?: Line;
}

export function searchLoop(description: Description, plan: Plan, loop: Loop): Line[] {
  const { frontier, uses } = description;
  const { bidirectional } = plan;
  const tree = plan.tree && loop.tree;
  const tests = plan.goals.length > 0 && !bidirectional && plan.goalTest;
  const head = bidirectional ? whileUnsettled(description) : whileWaiting(frontier);
  const skips = plan.duplicates === "push" && !tree && uses.includes("duplicates");
  const start = bidirectional
    ? `a ${frontier} at each end, best ← ∞`
    : tree
      ? `${frontier} ← {the path [start]}`
      : loop.start;
  // Stale entries come out first, so the turn of the loop begins at the first of them.
  const opening: Line = {
    ...head,
    on: [...head.on, "skip"],
    tell: (moment) => {
      const { event, previous, position } = moment;
      if (event.kind === "skip")
        return previous?.kind === "skip" || position === 0 ? null : say`Entries remain, so the loop goes on.`;
      return event.kind === "take" && previous?.kind === "skip" ? null : head.tell(moment);
    },
  };
  const expand = tree
    ? block(
        eachNeighbour,
        passOver("if m is on p: skip it", "cycle", "on this path"),
        tree.test,
        put(tree.put),
        afterQueueing(plan),
      )
    : loop.expand;
  return lines(
    begin(start),
    tests === "generate" && startIsGoal,
    block(
      opening,
      skips && skipStale,
      bidirectional && switchSides,
      take(tree ? tree.take : loop.take),
      tree &&
        line("n ← last node of p", ["take"], ({ event, name }) => say`The path ends at ${name(event.node)}.`),
      tests === "expand" && lateGoalTest,
      expand,
      loop.after,
    ),
    bidirectional
      ? returnBest
      : (loop.end ??
          line(tests ? "return no path" : "return every route found", ["exhausted"], tellExhausted)),
  );
}

/** The loop that takes the node with the lowest `key`. */
export function bestFirst(description: Description, plan: Plan, key: string, expand: Line[]): Line[] {
  return searchLoop(description, plan, {
    start: "frontier ← {start}, g[start] ← 0",
    take: `n ← node with lowest ${key}`,
    expand,
    tree: { take: `p ← path with lowest ${key}`, put: "put p + m in frontier" },
  });
}

export function fKey({ weight }: Plan): string {
  return weight === 1 ? "f = g + h" : `f = g + ${weight} × h`;
}
