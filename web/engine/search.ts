import { inputError } from "../scene/input-error.ts";
import type { Timeline } from "./contract.ts";
import { ownerOf } from "./forgotten.ts";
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

export function searchOn(recording: Timeline): Search {
  const timeline = ownerOf(recording);
  return {
    get state() {
      return timeline.held.state;
    },
    step: () => timeline.held.seek(timeline.held.state.position + 1),
    seek(position) {
      if (typeof position !== "number" || Number.isNaN(position)) throw inputError("bad-position");
      return timeline.held.seek(position);
    },
    dispose: timeline.dispose,
  };
}
