// How a search is named in headings.

import type { Plan } from "../engine/contract.ts";
import { kindOf } from "../kinds/index.ts";
import {
  defaults,
  directions,
  isUsedBy,
  type OptionRow,
  optionTable,
  type SettingKey,
} from "../scene/table.ts";
import type { Scene, Settings } from "../scene/types.ts";
import { descriptions } from "./algorithms/index.ts";
import { counted, formatNumber } from "./format.ts";

/** "A*", "Weighted A*", "Bidirectional BFS". */
export function titleOf({
  algorithm = defaults.algorithm,
  bidirectional,
  weight = defaults.weight,
  tree,
  depthLimit,
  backtrack,
}: Settings | Plan): string {
  const { name, shortName, uses } = descriptions[algorithm];
  if (bidirectional && uses.includes("bidirectional")) return `Bidirectional ${shortName}`;
  if (typeof depthLimit === "number" && uses.includes("depthLimit")) return "Depth-limited search";
  if (backtrack && uses.includes("backtrack")) return `${name} that backs up`;
  const weighted = weight !== 1 && uses.includes("weight") ? "Weighted " : "";
  return tree && uses.includes("tree") ? `${weighted}${shortName} tree search` : weighted + name;
}

export function estimateName({ estimate, estimateScale, heuristic, landmarkNodes }: Plan): string {
  const names: Record<Plan["estimate"], string> = {
    manhattan: "Manhattan distance",
    octile: "octile distance",
    euclidean: "straight-line distance",
    chebyshev: "Chebyshev distance",
    misplaced: "the count of misplaced tiles",
    conflicts: "Manhattan distance with linear conflicts",
    "spanning-tree": "the nearest goal plus a spanning tree",
    farthest: "the farthest goal",
    "goals-left": "the number of goals left",
    zero: "h = 0",
    given: "the given h",
    landmarks: `the bound from ${counted(landmarkNodes.length, "landmark")}`,
    formula: `h = ${heuristic}`,
  };
  if (estimateScale === 1 || estimate === "zero" || estimate === "landmarks") return names[estimate];
  const scale = formatNumber(estimateScale);
  return `${names[estimate]} × ${scale !== "1" ? scale : estimateScale < 1 ? "just under 1" : "just over 1"}`;
}

/** "octile distance, 8 directions". */
export function subtitleOf(plan: Plan, scene: Scene): string {
  return [
    descriptions[plan.algorithm].uses.includes("heuristic") && estimateName(plan),
    plan.weight !== 1 && `weight ${plan.weight}`,
    plan.depthLimit !== null && `depth limit ${plan.depthLimit}`,
    descriptions[plan.algorithm].uses.includes("beamWidth") && `width ${plan.beamWidth}`,
    kindOf(scene).hasMoveRules && `${plan.moves} directions`,
    plan.goals.length === 0 && descriptions[plan.algorithm].sweeps !== "pairs" && "no goal",
  ]
    .filter(Boolean)
    .join(", ");
}

/** A search as its scene states it, and its plan if it can run. */
export interface Named {
  settings: Settings;
  plan?: Plan;
}

/** The title tells of these, or the lesson does. */
const toldElsewhere: readonly SettingKey[] = ["algorithm", "bidirectional", "tree", "backtrack", "mistake"];

/** `undefined` where the option does not bear on the search. */
function valueIn(
  { settings }: Named,
  option: OptionRow,
  scene: Scene,
  withDiagonals: boolean,
): string | undefined {
  const kind = kindOf(scene);
  const { when = {}, worlds = [kind.name] } = option.control ?? {};
  const full: Record<string, unknown> = {
    ...defaults,
    ...(kind.hasDirections && { neighbours: directions }),
    ...settings,
  };
  const bears =
    isUsedBy(settings.algorithm ?? defaults.algorithm, option) &&
    (!option.isRule || kind.hasMoveRules) &&
    worlds.includes(kind.name) &&
    Object.entries(when).every(([key, value]) => full[key] === value);
  const value = full[option.id];
  if (!bears) return undefined;
  if (Array.isArray(value)) return value.filter((way) => withDiagonals || way.length === 1).join(" ");
  return String(value === option.default ? (option.defaultText ?? value) : value);
}

function phraseFor(id: SettingKey, value: string, plan: Plan | undefined): string | false {
  const phrases: Partial<Record<SettingKey, string | false>> = {
    heuristic: plan ? estimateName(plan) : `h = ${value}`,
    weight: value !== "1" && `weight ${value}`,
    moves: `${value} directions`,
    corners:
      value === "never" ? "no corner cutting" : `cuts past ${value === "always" ? "two walls" : "one wall"}`,
    diagonalCost: `diagonal ${value}`,
    goalTest: `goal noticed when ${value === "expand" ? "taken" : "seen"}`,
    reopen: value === "true" ? "reopens" : "no reopening",
    countGoal: value === "true" ? "goal counted" : "goal not counted",
    limit: value === "null" ? false : `limit ${value}`,
    depthLimit: value === "null" ? false : `depth limit ${value}`,
    visit: `visits ${value === "all" ? "every" : "one"} goal`,
    beamWidth: `width ${value}`,
    landmarks: counted(Number(value), "landmark"),
    storage: `adjacency ${value}`,
  };
  return phrases[id] ?? `${id}: ${value}`;
}

/** Each setting in which one of a scene's searches differs from another that heeds it: "8 directions". */
export function differencesOf(search: Named, all: readonly Named[], scene: Scene): string[] {
  // Orders of neighbours are compared in the directions that all the searches have.
  const withDiagonals = all.every(({ settings }) => settings.moves === 8);
  return optionTable.flatMap((option) => {
    const own = toldElsewhere.includes(option.id) ? undefined : valueIn(search, option, scene, withDiagonals);
    if (
      own === undefined ||
      all.every((other) => (valueIn(other, option, scene, withDiagonals) ?? own) === own)
    )
      return [];
    return phraseFor(option.id, own, search.plan) || [];
  });
}
