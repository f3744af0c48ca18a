import { ruleKeys } from "../../scene/table.ts";
import { type Direction, directions, type Scene, type Settings } from "../../scene/types.ts";

export function searchesOf(scene: Scene): readonly Settings[] {
  return scene.searches?.length ? scene.searches : [{}];
}

/** What the scene says about one of its searches, with no defaults filled in. */
export function settingsOf(scene: Scene, index: number): Settings {
  return { ...scene.rules, ...searchesOf(scene)[index] };
}

/** The directions that an order leaves out follow it, in their usual order. */
export function withAllDirections(order: readonly Direction[]): Direction[] {
  return [...order, ...directions.filter((direction) => !order.includes(direction))];
}

/**
 * Changes one search, except that a rule of movement belongs to the map and changes for all.
 * An `undefined` value goes back to the default.
 */
export function withSettings(scene: Scene, index: number, patch: Settings): Scene {
  const rules: Record<string, unknown> = { ...scene.rules };
  const searches = searchesOf(scene).map((search): Record<string, unknown> => ({ ...search }));
  for (const [key, value] of Object.entries(patch)) {
    const isRule = ruleKeys.includes(key as keyof Settings);
    if (key in rules) for (const search of searches) search[key] ??= rules[key];
    for (const holder of [rules, ...(isRule ? searches : [searches[index] ?? {}])]) delete holder[key];
    if (value !== undefined) (isRule ? rules : (searches[index] ?? {}))[key] = value;
  }
  for (const holder of patch.moves === 8 ? [rules, ...searches] : [])
    if (Array.isArray(holder.neighbours)) holder.neighbours = withAllDirections(holder.neighbours);
  const { rules: _replaced, ...rest } = scene;
  return { ...rest, ...(Object.keys(rules).length > 0 && { rules }), searches };
}
