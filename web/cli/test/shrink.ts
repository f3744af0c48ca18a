// Makes a failure smaller, one step at a time, for as long as the program still fails.
import type { Scene } from "../../scene/types.ts";
import type { Protocol } from "./protocol.ts";

/** Each try starts the program. A count, unlike a time, gives the same result on every machine. */
const mostTries = 1000;

/** `retry` gives the failure on a problem, or `null`. No simpler step from the result fails, unless tries ran out. */
export async function shrink<Failure extends { problem: Scene }>(
  first: Failure,
  protocol: Protocol,
  retry: (problem: Scene) => Promise<Failure | null>,
): Promise<Failure> {
  const tried = new Set([protocol.inputOf(first.problem)]);
  let smallest = first;
  for (let before: Failure | undefined; before !== smallest; ) {
    before = smallest;
    let steps = protocol.simpler(smallest.problem);
    // After a success the same position is tried again. Starting afresh would repeat most of what just passed.
    for (let at = 0; at < steps.length && tried.size <= mostTries; at++) {
      const input = protocol.inputOf(steps[at]);
      if (tried.has(input)) continue;
      tried.add(input);
      const failure = await retry(steps[at]);
      if (!failure) continue;
      smallest = failure;
      steps = protocol.simpler(smallest.problem);
      at--;
    }
  }
  return smallest;
}
