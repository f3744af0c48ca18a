// Each tree search's options, beside the reference that they should agree with.
import type { Options } from "../../../web/scene/types.ts";
import * as reference from "./reference.ts";

export type Reference = (problem: reference.Problem) => reference.Outcome;

export const searches: [Options, Reference][] = [
  [{ algorithm: "dfs", depthLimit: 0 }, (problem) => reference.depthLimited(problem, 0)],
  [{ algorithm: "dfs", depthLimit: 3 }, (problem) => reference.depthLimited(problem, 3)],
  [{ algorithm: "ids" }, reference.deepening],
  [{ algorithm: "hill" }, reference.climb],
  [{ algorithm: "hill", backtrack: true }, reference.climbAndBackUp],
  [{ algorithm: "beam", beamWidth: 1 }, (problem) => reference.beam(problem, 1, false)],
  [{ algorithm: "beam" }, (problem) => reference.beam(problem, 2, false)],
  [{ algorithm: "beam", beamWidth: 3, tree: true }, (problem) => reference.beam(problem, 3, true)],
  [{ algorithm: "dfbnb" }, reference.branchAndBound],
];

/** `null` if it takes too long for a test. */
export function outcomeOf(search: Reference, problem: reference.Problem): reference.Outcome | null {
  try {
    return search(problem);
  } catch (error) {
    if (error instanceof reference.TooLong) return null;
    throw error;
  }
}
