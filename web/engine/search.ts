import { inputError } from "../scene/input-error.ts";
import type { Timeline } from "./contract.ts";
import type { SearchState } from "./results.ts";

/** A search to step through. It stays usable after its map is disposed. */
export interface Search {
  readonly state: SearchState;
  /** Goes on by one expansion. At the end it stays there. */
  step(): SearchState;
  /** Goes to the moment after `position` expansions, forward or back. Clamps, so `Infinity` is the end. */
  seek(position: number): SearchState;
  /** Frees the recording. */
  dispose(): void;
}

export function searchOn(timeline: Timeline): Search {
  return {
    get state() {
      return timeline.state;
    },
    step: () => timeline.seek(timeline.state.position + 1),
    seek(position) {
      if (typeof position !== "number" || Number.isNaN(position)) throw inputError("bad-position");
      return timeline.seek(position);
    },
    dispose: () => timeline.dispose(),
  };
}
