// Words for a search that visits every goal.
import type { NodeIndex, Plan, World } from "../engine/contract.ts";
import { formatPlace, kindOf, nounOf } from "../kinds/index.ts";
import type { Place, Scene } from "../scene/types.ts";
import type { Coordinates } from "./format.ts";

/** Where places have no names, each goal has a letter. None is the S of the start. */
export function goalLetter({ goals }: Plan, goal: NodeIndex): string {
  return "abcdefghijklmnopqrstuvwxyzABCD"[goals.indexOf(goal)];
}

/** "{ac}", with a long run as in "{a c–k}", or where places have names "{Arad, Sibiu}". */
export function goalSet(world: World, plan: Plan, goals: readonly NodeIndex[]): string {
  if (kindOf(world.scene).hasNames) return `{${goals.map((goal) => world.placeOf(goal)).join(", ")}}`;
  const letters = plan.goals.map((goal) => (goals.includes(goal) ? goalLetter(plan, goal) : ".")).join("");
  const runs = letters.replace(/(\w)\w{3,}(\w)/g, " $1–$2 ");
  return `{${runs.replace(/\./g, "").trim().replace(/ +/g, " ")}}`;
}

export function whatAStateIs(scene: Scene): string {
  return `A state is a ${nounOf(scene)} and, in braces, the goals that are left.`;
}

/** The goals along a route, each at its first visit. */
export function inOrderOfVisits({ goals }: Plan, route: Iterable<NodeIndex>): NodeIndex[] {
  return [...new Set([...route].filter((place) => goals.includes(place)))];
}

/** `from` is the start, or another goal. */
export function tellObstacle(
  world: World,
  { start }: Plan,
  [from, goal]: readonly Place[],
  coordinates?: Coordinates,
): string {
  const name = (place: Place): string => formatPlace(world.scene, place, coordinates);
  return world.nodeOf(from) === start
    ? `No path visits every goal: ${name(goal)} cannot be reached from the start.`
    : `No path visits every goal: neither of ${name(from)} and ${name(goal)} can be reached from the other.`;
}
