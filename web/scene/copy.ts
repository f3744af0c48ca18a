import type { Scene } from "./types.ts";

const copies = new WeakMap<Scene, Scene>();

/** The scene to hand to a program, which may change it. It is copied when first asked for, since it may be huge. */
export function publicCopy(scene: Scene): Scene {
  const copy = copies.get(scene) ?? structuredClone(scene);
  copies.set(scene, copy);
  return copy;
}
