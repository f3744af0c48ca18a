// Edits of the start and the goals. Like all edits, each returns the same scene if it changes nothing.
import type { Place, Scene } from "./types.ts";

export function samePlace(a: Place | undefined, b: Place | undefined): boolean {
  if (typeof a !== "object" || typeof b !== "object") return a === b;
  return a.length === b.length && a.every((number, index) => number === b[index]);
}

export function goalsOf(scene: Scene): readonly Place[] {
  return scene.goals ?? (scene.goal === undefined ? [] : [scene.goal]);
}

export function isGoal(scene: Scene, place: Place): boolean {
  return goalsOf(scene).some((goal) => samePlace(goal, place));
}

export function setStart<S extends Scene>(scene: S, start: Place | undefined): S {
  if (samePlace(scene.start, start)) return scene;
  const { start: _, ...rest } = scene;
  return (start === undefined ? rest : { ...rest, start }) as S;
}

export function setGoals<S extends Scene>(scene: S, places: readonly Place[]): S {
  const goals = [...new Map(places.map((place) => [String(place), place])).values()];
  const before = goalsOf(scene);
  if (goals.length === before.length && goals.every((goal, index) => samePlace(goal, before[index]))) {
    return scene;
  }
  const { goal: _, goals: __, ...rest } = scene;
  if (goals.length === 0) return rest as S;
  return (goals.length === 1 ? { ...rest, goal: goals[0] } : { ...rest, goals }) as S;
}

export function toggleGoal<S extends Scene>(scene: S, place: Place): S {
  const others = goalsOf(scene).filter((goal) => !samePlace(goal, place));
  return setGoals(scene, isGoal(scene, place) ? others : [...others, place]);
}

/** With none, they are all chosen again. */
export function setLandmarks<S extends Scene>(scene: S, landmarksAt: readonly Place[] = []): S {
  const { landmarksAt: before = [], ...rest } = scene;
  if (JSON.stringify(before) === JSON.stringify(landmarksAt)) return scene;
  return (landmarksAt.length > 0 ? { ...rest, landmarksAt } : rest) as S;
}

/** Moves every end and landmark to where `move` says. `undefined` removes it. */
export function mapEnds<S extends Scene>(scene: S, move: (place: Place) => Place | undefined): S {
  const start = scene.start === undefined ? undefined : move(scene.start);
  const moved = (places: readonly Place[] = []): Place[] =>
    places.map(move).filter((place) => place !== undefined);
  return setLandmarks(setGoals(setStart(scene, start), moved(goalsOf(scene))), moved(scene.landmarksAt));
}
