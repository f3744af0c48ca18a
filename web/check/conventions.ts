// Works out how a program numbers places, and which way its path runs, from where its lists begin and end.
import type { World } from "../engine/contract.ts";
import type { Coordinates } from "../explain/format.ts";
import type { Pasted } from "../scene/link-view.ts";
import type { Options, Place } from "../scene/types.ts";
import type { Convention, Scanner } from "./scanner.ts";

export interface Ends {
  start: Place;
  isStart(place: Place | undefined): boolean;
  isGoal(place: Place | undefined): boolean;
  /** One move from the start leads there. */
  isSecond(place: Place | undefined): boolean;
}

export function endsOf(world: World, options: Options): Ends {
  const { start, goals } = world.plan(options);
  const among = (nodes: readonly number[]): Ends["isStart"] => {
    const set = new Set(nodes);
    return (place) => place !== undefined && set.has(world.nodeOf(place));
  };
  const second = world.moves(start, options).map(({ node }) => node);
  return {
    start: world.placeOf(start),
    isStart: among([start]),
    isGoal: among(goals),
    isSecond: among(second),
  };
}

function beginning(ends: Ends, first: Place | undefined): number {
  return ends.isStart(first) ? 2 : Number(ends.isSecond(first));
}

/** How well a path fits the ends, read forwards and backwards. */
function pathFits(ends: Ends, first: Place | undefined, last: Place | undefined): [number, number] {
  return [
    beginning(ends, first) + 2 * Number(ends.isGoal(last)),
    beginning(ends, last) + 2 * Number(ends.isGoal(first)),
  ];
}

export function runsBackwards(ends: Ends, path: readonly Place[]): boolean {
  const [forwards, backwards] = pathFits(ends, path[0], path.at(-1));
  return backwards > forwards && backwards > 1;
}

export interface Written {
  order: readonly Place[];
  path: readonly Place[];
  axes?: Coordinates;
}

/** What settled it: the ends, the map's open places, the names of the numbers, or nothing since there was no choice. */
export type Evidence = "ends" | "open" | "axes" | "none";

function keepBest<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const best = Math.max(...scores);
  return items.filter((_, at) => scores[at] === best);
}

/** More than one convention is left where the text does not say. */
export function conventionsFor(
  { order, path, axes }: Written,
  scanner: Scanner,
  ends: Ends,
  answers: Pasted,
): { left: Convention[]; evidence: Evidence } {
  const allowed = scanner.conventions.filter(
    ({ cells, countFrom }) =>
      (cells === undefined || cells === (answers.cells ?? cells)) &&
      (countFrom === undefined || countFrom === (answers.countFrom ?? countFrom)),
  );
  if (allowed.length === 1) return { left: allowed, evidence: "none" };

  const fitting = keepBest(allowed, (convention) => {
    const read = (place: Place | undefined): Place | undefined => place && scanner.placeOf(place, convention);
    const ofOrder = beginning(ends, read(order[0])) + Number(ends.isGoal(read(order.at(-1))));
    return ofOrder + Math.max(...pathFits(ends, read(path[0]), read(path.at(-1))));
  });
  if (fitting.length === 1) return { left: fitting, evidence: "ends" };
  const named = fitting.filter(({ cells }) => cells === axes);
  if (axes && named.length === 1) return { left: named, evidence: "axes" };

  const all = [...order, ...path];
  const open = fitting.filter((convention) =>
    all.every((place) => scanner.isOpen(scanner.placeOf(place, convention))),
  );
  if (open.length === 1) return { left: open, evidence: "open" };
  const left = open.length > 0 ? open : fitting;
  const readings = left.map((convention) => {
    const read = (places: readonly Place[]): Place[] =>
      places.map((place) => scanner.placeOf(place, convention));
    const route = read(path);
    return String([read(order), (answers.reversed ?? runsBackwards(ends, route)) ? route.reverse() : route]);
  });
  return { left: new Set(readings).size === 1 ? left.slice(0, 1) : left, evidence: "none" };
}
