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
 * Changes one search and leaves the others as they run now. An `undefined` value goes back to the default.
 * A lone search keeps its rules of movement in the scene's `rules`.
 */
export function withSettings(scene: Scene, index: number, patch: Settings): Scene {
  const rules: Record<string, unknown> = { ...scene.rules };
  const searches = searchesOf(scene).map((search): Record<string, unknown> => ({ ...search }));
  const changed = searches[index] ?? {};
  const { neighbours } = settingsOf(scene, index);
  const diagonals = patch.moves === 8 &&
    typeof neighbours === "object" && { neighbours: withAllDirections(neighbours) };
  for (const [key, value] of Object.entries({ ...diagonals, ...patch })) {
    if (key in rules) for (const search of searches) search[key] ??= rules[key];
    delete rules[key];
    delete changed[key];
    if (value !== undefined)
      (searches.length === 1 && ruleKeys.includes(key as keyof Settings) ? rules : changed)[key] = value;
  }
  const { rules: _replaced, ...rest } = scene;
  return { ...rest, ...(Object.keys(rules).length > 0 && { rules }), searches };
}
