// The kinds of world. outputs.ts and pages.ts list their other parts, which the library has no use for.
import type { Coordinates } from "../explain/format.ts";
import type { WorldKind } from "../scene/table.ts";
import type { Place, Scene } from "../scene/types.ts";
import { graphKind } from "./graph/kind.ts";
import { gridKind } from "./grid/kind.ts";
import type { Kind, SceneOf } from "./kind.ts";
import { puzzleKind } from "./puzzle/kind.ts";

export const kinds: Readonly<Record<WorldKind, Kind>> = {
  grid: gridKind,
  graph: graphKind,
  puzzle: puzzleKind,
} satisfies { [Name in WorldKind]: Kind<SceneOf<Name>> };

export const kindNames = Object.keys(kinds) as readonly WorldKind[];

/** The scene must have been checked. */
export function kindOf(scene: Scene): Kind {
  return kinds[kindNames.find((name) => scene[name]) as WorldKind];
}

/** For code that serves one kind only. Any other asks `kindOf`, since a scene that is not this kind may be any. */
export function isKind<Name extends WorldKind>(scene: Scene, name: Name): scene is SceneOf<Name> {
  return scene[name] !== undefined;
}

/** The part of a scene that holds its map. It is the same object for as long as the map is not edited. */
export function mapOf(scene: Scene): object {
  return scene[kindOf(scene).name] as object;
}

export function withoutMap(scene: Scene): Omit<Scene, WorldKind> {
  const rest = { ...scene };
  for (const name of kindNames) delete rest[name];
  return rest;
}

/** What one place of this scene is called. */
export function nounOf(scene: Scene): string {
  return kindOf(scene).words.place;
}

export function formatPlace(scene: Scene, place: Place, coordinates: Coordinates = "xy"): string {
  return kindOf(scene).label(place, coordinates, scene);
}

export function hasNegativeCost(scene: Scene): boolean {
  return kindOf(scene).hasNegativeCost?.(scene) ?? false;
}
