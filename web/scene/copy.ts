import type { Scene } from "./types.ts";

const copies = new WeakMap<Scene, Scene>();

/** `structuredClone` takes seconds over a million edges. */
function copyOf<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyOf(copy[key]);
  return copy;
}

/** The scene to hand to a program, which may change it. It is copied when first asked for, since it may be huge. */
export function publicCopy(scene: Scene): Scene {
  const copy = copies.get(scene) ?? copyOf(scene);
  copies.set(scene, copy);
  return copy;
}
