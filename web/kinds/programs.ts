// Each kind of world in a program. Only the Steps tab loads this, and only once a program is asked for.
import type { Plan, World } from "../engine/contract.ts";
import { descriptions } from "../explain/algorithms/index.ts";
import type { Language, MapText } from "../explain/listing.ts";
import { mostGoalsIn, overStates } from "../explain/tour-programs.ts";
import type { WorldKind } from "../scene/table.ts";
import type { Scene } from "../scene/types.ts";
import { graphProgram } from "./graph/program.ts";
import { gridProgram } from "./grid/program.ts";
import { kindOf } from "./index.ts";
import type { SceneOf, WorldOf } from "./kind.ts";
import { puzzleProgram } from "./puzzle/program.ts";

type MapWriter<S extends Scene> = (
  world: WorldOf<S>,
  plan: Plan,
  language: Language,
  withHeuristic: boolean,
) => MapText;

const writers: { [Name in WorldKind]: MapWriter<SceneOf<Name>> } = {
  grid: gridProgram,
  graph: graphProgram,
  puzzle: puzzleProgram,
};

/** The map's text, the plan that a program on it follows, and all that such a program leaves out. */
export function mapInProgram(
  world: World,
  given: Plan,
  language: Language,
): { text: string; plan: Plan; leftOut: string[] } {
  const write = writers[kindOf(world.scene).name] as MapWriter<Scene>;
  const tree = given.tree && given.goals.length > 0;
  const withHeuristic = descriptions[given.algorithm].uses.includes("heuristic");
  const isTour = given.visit === "all";
  const goals = isTour ? given.goals.slice(0, mostGoalsIn[language]) : given.goals;
  const map = write(
    world,
    // Floyd-Warshall needs no start, but its program prints the routes from one.
    { ...given, estimate: given.floorEstimate, tree, goals, start: Math.max(given.start, 0) },
    language,
    withHeuristic && !isTour,
  );
  const { plan } = map;
  const text = isTour ? overStates[language](map.text, given, withHeuristic) : map.text;
  const leftOut = [
    map.isStandIn && "your map, which is too large to write here: a small one takes its place",
    given.estimate === "landmarks" && "the landmarks: h is the automatic one, so it may expand more",
    plan.estimate === "formula" && "your formula: h is 0 until you write it in",
    plan.mistake === "negative-costs"
      ? "any check for negative costs, on which this program can be wrong or never end"
      : plan.mistake && "the mistake: this program is the correct one",
    given.tree !== plan.tree && (given.depthLimit === null ? "tree search" : "the depth limit"),
    plan.limit !== null && "the limit on expansions",
    descriptions[plan.algorithm].sweeps === "edges" && "the order of the edges: it takes them node by node",
    ...map.leftOut,
    goals.length < given.goals.length &&
      `all goals but the first ${goals.length}, since it has an array for every state`,
    isTour &&
      text.includes("distance(") &&
      kindOf(world.scene).hasOneWayMoves &&
      "a finite h where a goal is out of reach",
    plan.bidirectional && plan.estimate === "given" && "an estimate for the way back",
    !kindOf(world.scene).makesStates && "exact arithmetic: with fractions, a tie may fall the other way",
  ];
  return { text, plan, leftOut: leftOut.flatMap((item) => item || []) };
}
