// The package's public API. Whatever is exported here must keep working in every later release.

import { finish } from "../jobs/work.ts";
import { checkAttempt } from "../scene/attempt.ts";
import { publicCopy } from "../scene/copy.ts";
import { encodeLink } from "../scene/link.ts";
import type { Reading, ReadOptions, Source } from "../scene/reading.ts";
import { checkOptions } from "../scene/schema.ts";
import type { Options as CheckedOptions, Place, Scene } from "../scene/types.ts";
import { audit } from "./audit.ts";
import type { AuditReport } from "./audit-report.ts";
import { checking, reportOf } from "./check.ts";
import type { Attempt, CheckReport } from "./check-report.ts";
import { ownerOf } from "./forgotten.ts";
import { readScene } from "./read.ts";
import type { Result } from "./results.ts";
import { type Search, searchOn } from "./search.ts";
import { createWorld } from "./world.ts";

export { InputError } from "../scene/input-error.ts";
export type { Source } from "../scene/reading.ts";
export { ChoiceError, type ReadChoice, type Reading, type ReadOptions } from "../scene/reading.ts";
export type {
  Cell,
  Graph,
  GraphEdge,
  GraphNode,
  Grid,
  Place,
  Puzzle,
  Scene,
  Settings,
  Tiles,
} from "../scene/types.ts";
export type { AuditReport, Closeness, Inconsistency, Overestimate } from "./audit-report.ts";
export type { Attempt, CheckReport, Problem, ProblemKind, Suspect, SuspectName } from "./check-report.ts";
export type { Reached, Result, SearchState } from "./results.ts";
export type { Search } from "./search.ts";

/** Overrides the scene's ends, its rules and its first search, key by key. */
export interface Options extends Omit<CheckedOptions, "algorithm"> {
  /** The search to run. `ucs` is another name for `dijkstra`. */
  algorithm?: CheckedOptions["algorithm"] | "ucs";
}

/** An open grid, graph or puzzle. Its methods throw `InputError` on bad options. */
export interface OpenMap {
  /** A copy. Changing it does nothing to this map; `open` makes a new map of it. */
  readonly scene: Scene;
  /** How the source was read. */
  readonly reading: Reading;
  /** Runs a search to its end. */
  solve(options?: Options): Result;
  /** Starts the same search as `solve`, to step through. */
  search(options?: Options): Search;
  /** Checks a heuristic against the true remaining cost of every node. Needs a goal, and no start. */
  audit(options?: Options): AuditReport;
  /** Checks what someone's own search gave. `options` say which search was meant. */
  check(attempt: Attempt, options?: Options): CheckReport;
  /** The address of a playground at `base` that opens this scene. */
  toLink(base: string): Promise<string>;
  /** Frees the map's memory at once. The garbage collector does not see its size, and so may come late. */
  dispose(): void;
}

/** A node of a DOT file answers to both its id and its label. */
function withIds(options: CheckedOptions, aliases: ReadonlyMap<string, string>): CheckedOptions {
  const id = (place: Place): Place => (typeof place === "string" && aliases.get(place)) || place;
  const { start, goal, goals } = options;
  return { ...options, start: start && id(start), goal: goal && id(goal), goals: goals?.map(id) };
}

/** Opens file text or bytes, a scene object, or a link. Rejects with `InputError` on bad input. */
export async function open(source: Source, options?: ReadOptions): Promise<OpenMap> {
  const { scene, reading, aliases } = await readScene(source, options);
  const world = ownerOf(await createWorld(scene));
  const checked = (given?: Options): CheckedOptions =>
    aliases ? withIds(checkOptions(given), aliases) : checkOptions(given);
  return {
    get scene() {
      return publicCopy(scene);
    },
    reading,
    solve: (options) => world.held.solve(checked(options)),
    search: (options) => searchOn(world.held.record(checked(options))),
    audit: (options) => audit(world.held, checked(options)),
    check: (attempt, options) =>
      reportOf(finish(checking(world.held, checkAttempt(attempt, aliases), checked(options)))),
    toLink: (base) => encodeLink(scene, base),
    dispose: world.dispose,
  };
}
