// A browser copies what goes to a worker or into storage in one task, and takes a second over a million objects.
// A parcel is a scene in a form that is quick to copy.
import type { Work } from "../jobs/work.ts";
import { kindNames, kindOf, kinds, withoutMap } from "../kinds/index.ts";
import type { WorldKind } from "./table.ts";
import type { Scene } from "./types.ts";

/** A scene whose map is quick to copy is its own parcel. */
export type Parcel = Scene | (Omit<Scene, WorldKind> & { wrapped: { [Name in WorldKind]?: unknown } });

export function* parcelOf(scene: Scene): Work<Parcel> {
  const { name, parcel } = kindOf(scene);
  return parcel ? { ...withoutMap(scene), wrapped: { [name]: yield* parcel.wrap(scene) } } : scene;
}

export function* sceneIn(parcel: Parcel): Work<Scene> {
  if (!("wrapped" in parcel)) return parcel;
  const { wrapped, ...rest } = parcel;
  const name = kindNames.find((each) => each in wrapped) as WorldKind;
  const unwrapping = kinds[name].parcel?.unwrap(wrapped[name]);
  return { ...rest, [name]: unwrapping && (yield* unwrapping) } as Scene;
}
