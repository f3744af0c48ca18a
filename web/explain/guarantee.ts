// What a search promises on this map, in words.

import type { Doubt, Guarantee, Plan } from "../engine/contract.ts";
import { hasNegativeCost, isKind, kindOf, nounOf } from "../kinds/index.ts";
import type { Scene, Settings } from "../scene/types.ts";
import { descriptions } from "./algorithms/index.ts";
import { capitalised, counted } from "./format.ts";
import { listed, plain } from "./sentence.ts";
import { estimateName } from "./titles.ts";

export interface GuaranteeLine {
  tone: "good" | "warning";
  text: string;
  /** The label of a button that applies `Guarantee.fix`. */
  fix: string | null;
}

function overestimate(plan: Plan, scene: Scene): string {
  const diagonals =
    isKind(scene, "grid") && plan.estimate === "manhattan" && plan.moves === 8 && plan.diagonalCost < 2;
  return `${estimateName(plan)} can overestimate ${diagonals ? "when moves may be diagonal" : "on this map"}`;
}

function givingUp({ depthLimit, algorithm, beamWidth }: Plan): string {
  if (depthLimit !== null)
    return `it ignores costs, and tries no route of more than ${counted(depthLimit, "move")}`;
  return algorithm === "beam"
    ? `it keeps only ${counted(beamWidth, "route")} of each length`
    : "it stops where no neighbour has a lower h";
}

function reasonFor(doubt: Doubt, plan: Plan, scene: Scene): string {
  const { name, shortName } = descriptions[plan.algorithm];
  const reasons: Record<Doubt, string> = {
    "counts-moves": `${shortName} counts moves and ignores ${kindOf(scene).words.costs}`,
    "ignores-cost": `${name.toLowerCase()} chooses with no regard to the cost so far`,
    overestimates: overestimate(plan, scene),
    weighted: `a weight of ${plan.weight} makes h count for too much`,
    "early-goal-test": `it stops at the first route that reaches ${plan.visit === "all" ? "every" : "the"} goal`,
    "no-reopening": "h is inconsistent and nothing is reopened",
    "any-angle": "it tries only some of the straight lines",
    mistake:
      plan.mistake === "negative-costs"
        ? "Dijkstra is safe only where no cost is negative"
        : "this program has a mistake in it",
    "gives-up": givingUp(plan),
  };
  return reasons[doubt];
}

function fixLabel(fix: Settings): string {
  const { algorithm, heuristic } = fix;
  if (algorithm) return `Use ${descriptions[algorithm].shortName}`;
  const safe =
    heuristic === "zero"
      ? "use h = 0"
      : `use ${heuristic === "auto" || !heuristic ? "a safe heuristic" : heuristic}`;
  const changes: Partial<Record<keyof Settings, string>> = {
    heuristic: safe,
    weight: "set the weight to 1",
    goalTest: "test the goal when it is taken",
    reopen: "allow reopening",
    bidirectional: "search one way",
    mistake: "fix the mistake",
  };
  const label = plain(
    listed(Object.keys(fix).map((key) => changes[key as keyof Settings] ?? `reset ${key}`)),
  );
  return capitalised(label);
}

export function guaranteeLine({ factor, doubts, fix }: Guarantee, plan: Plan, scene: Scene): GuaranteeLine {
  if (factor === 1) {
    const { sweeps } = descriptions[plan.algorithm];
    const single =
      plan.goals.length > 0
        ? `path${plan.visit === "all" ? " through every goal" : ""}`
        : `route to every reachable ${nounOf(scene)}`;
    const what = sweeps === "pairs" ? "path for every connected pair" : single;
    const when =
      plan.limit === null
        ? sweeps
          ? ""
          : " with these settings"
        : `, if ${counted(plan.limit, sweeps ? "step" : "expansion")} ${plan.limit === 1 ? "is" : "are"} enough`;
    if (!hasNegativeCost(scene)) return { tone: "good", text: `Finds a cheapest ${what}${when}`, fix: null };
    const text = `Finds a cheapest ${what}, or else a negative cycle${when}`;
    return isKind(scene, "graph") && !scene.graph.directed
      ? { tone: "warning", text: `${text}. An undirected negative edge is one: there and back.`, fix: null }
      : { tone: "good", text, fix: null };
  }
  const missed = doubts.includes("any-angle") ? "shortest any-angle path" : "cheapest path";
  const orAll = doubts.includes("gives-up") ? ", or find none" : "";
  const text =
    factor === null
      ? `May miss the ${missed}${orAll}: ${doubts.map((doubt) => reasonFor(doubt, plan, scene)).join("; ")}.`
      : `With weight ${plan.weight}, the path costs at most ${factor} times the cheapest.`;
  const aim = doubts.includes("any-angle") ? " to keep to the grid" : "";
  return { tone: "warning", text, fix: fix && fixLabel(fix) + aim };
}
