// What a kind of world tells the engine, the command and the page. It needs no DOM, and draws nothing.

import type { GenericSchema } from "valibot";
import type { DraftHandle, MapHandle } from "#core";
import type { NodeIndex, Plan, World } from "../engine/contract.ts";
import type { Core } from "../engine/core.ts";
import type { Places } from "../engine/places.ts";
import type { Coordinates } from "../explain/format.ts";
import type { Work } from "../jobs/work.ts";
import type { Reading } from "../scene/reading.ts";
import type { WorldKind } from "../scene/table.ts";
import type { Place, Scene } from "../scene/types.ts";
import type { SceneFormat } from "../scene/write.ts";

/** A scene holds its map under the name of its kind. */
export type SceneOf<Name extends WorldKind> = Extract<Scene, Record<Name, object>>;
export type WorldOf<S extends Scene> = World & { readonly scene: S };
export type Bytes = Uint8Array<ArrayBuffer>;

export interface KindWords {
  /** What one place is called. */
  place: string;
  /** What makes some moves dearer than others: "BFS counts moves and ignores …". */
  costs: string;
  /** Why a place wins a tie by name: "It tied with B, but …". */
  firstByName: string;
  /** Who wins a tie by name: "A tie goes to …". */
  winnerByName: string;
  /** How a place is given to the command, as in "--from X,Y". */
  argument: string;
  /** What a move is, for a worksheet, where the picture does not show it. */
  moves?: string;
}

/** The place that a breadth-first search reaches last, how many it reaches, and whether it was stopped before it had seen all. */
export type Sweep = (from: Place) => Promise<{ place: Place; reached: number; wasStopped: boolean }>;

/** Each method is given only scenes of its own kind. */
export interface Kind<S extends Scene = Scene> {
  name: WorldKind;
  words: KindWords;
  /** The usual format to export it in, besides a scene. */
  textFormat?: SceneFormat;
  /** Its author names each place, so they can be listed and read one by one. */
  hasNames: boolean;
  /** A move is a step in a direction, so `neighbours` is a list of directions and not an order of nodes. */
  hasDirections: boolean;
  /** The settings choose its moves, as `moves` and `corners` do. */
  hasMoveRules: boolean;
  /** A move need not have a way back. */
  hasOneWayMoves: boolean;
  /** Its nodes are states, made as searches meet them. So it has no map, and its picture is the search tree. */
  makesStates?: boolean;
  /** With `makesStates`: a new map, all of whose states can be reached from its ends. Throws if they are too many to list. */
  withAllStates?(scene: S, goals: Place[]): S;

  /** The shape of its map in a scene. */
  schema: GenericSchema;
  /** The lists in that schema which can be too long to check in one step. */
  longLists?: readonly { key: string; item: GenericSchema; most: number }[];
  /** Throws `InputError` for what that shape cannot rule out. The scene is a new copy, and may be given its defaults. */
  check(scene: S): Work;

  hasNegativeCost?(scene: S): boolean;
  /** Why no goal can be reached, where that is plain without a search. */
  whyHopeless?(world: WorldOf<S>, plan: Plan): string | undefined;

  places(scene: S): Places | Work<Places>;
  /** Builds the map inside wasm. The handle may hold an error. */
  load(core: Core, scene: S, places: Places): Work<MapHandle>;
  /** The h that the map itself gives a node, if it can give any. */
  givenEstimate?(scene: S, node: NodeIndex): number | undefined;
  /** Reads a map that the core made in the likeness of this one. */
  readDraft(draft: DraftHandle, like: S, core: Core): S;

  /** The map's size, for the report of how a file was read. */
  measure(scene: S): { counts: Partial<Reading>; text: string };
  /** What a map with no title is listed as. */
  untitled(scene: S): string;
  /** A rough size in memory, in units of one cell of a grid. */
  entries(scene: S): number;

  /** The map in a link: a value in its JSON, and any binary parts. A released layout never changes. */
  pack(scene: S): Work<{ json: object; parts: Bytes[] }>;
  /** The map as a scene holds it, not yet checked. It may throw anything, since links come from strangers. */
  unpack(json: unknown, parts: readonly Bytes[]): Work<unknown>;
  /** For a map that is slow to clone: the same in a form that is quick to, and the way back. */
  parcel?: { wrap(scene: S): Work<unknown>; unwrap(parcel: unknown): Work<object> };

  /** Some place that an end can go on, if the map has one. */
  anyPlace(scene: S): Place | undefined;
  /** A start for a map that came without one. */
  chooseStart(scene: S, goal: Place | undefined, sweep: Sweep): Promise<Place | undefined>;
  /** The place that the map itself suggests is the goal. */
  impliedGoal?(scene: S, start: Place): Place | undefined;

  label(place: Place, coordinates: Coordinates, scene: S): string;
  /** Reads a place as `label` writes it. Throws `InputError` unless an end can go there. */
  readLabel(world: WorldOf<S>, text: string, coordinates: Coordinates): Place;
  /** Reads the value of a flag of the command. */
  readArgument(text: string, flag: string): Place;
  /** The most places of a path that a line of the terminal lists, if fewer than usual. */
  longestRoute?: number;
}
