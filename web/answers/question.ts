// The words of a worksheet: its question, every rule that its answer depends on, and how the search ends.

import { brief } from "../canvas/paint/painting.ts";
import type { Plan } from "../engine/contract.ts";
import { aboutOf } from "../explain/about.ts";
import { descriptions } from "../explain/algorithms/index.ts";
import { keyColumn } from "../explain/columns.ts";
import { digitsToTell, formatNumber, formatRoute } from "../explain/format.ts";
import { fKey } from "../explain/loop.ts";
import { nameOf } from "../explain/phrases.ts";
import { goalRule, shortDigits, tieRule } from "../explain/questions.ts";
import { estimateName, titleOf } from "../explain/titles.ts";
import { goalLetter } from "../explain/tour.ts";
import { formatPlace, kindOf } from "../kinds/index.ts";
import { triedOrder } from "../scene/table.ts";
import type { Options } from "../scene/types.ts";
import { counted, listed } from "../scene/wording.ts";
import type { Asked } from "./answer.ts";
import { hasFrontier } from "./steps.ts";

export function questionOf(asked: Asked): string {
  const { plan } = asked.timeline;
  const goals = plan.goals.map((goal) => nameOf(asked, goal));
  const from = plan.start < 0 ? "" : ` from ${nameOf(asked, plan.start)}`;
  return `Run ${titleOf(plan)}${from}${goals.length > 0 ? (plan.visit === "all" ? ` through ${listed(goals, "and")}, in any order` : ` to ${listed(goals, "or")}`) : ""}.`;
}

function moveRule({ moves, corners, diagonalCost }: Plan, { coordinates }: Asked): string {
  const cutting = {
    never: "needs both cells beside it to be open",
    "one-wall": "may pass one wall, but not between two",
    always: "may pass between walls",
  }[corners];
  const factor = diagonalCost === Math.SQRT2 ? "√2" : diagonalCost;
  return (
    `Cells are named ${coordinates === "xy" ? "(x, y)" : "by row and column"}, from 0 at the top left. ` +
    `A move goes to one of ${moves} neighbours, and costs the number in the cell that it enters, or else 1.` +
    (moves === 8 ? ` A diagonal move costs ${factor} times that, and ${cutting}.` : "")
  );
}

/** Nobody should have to measure a picture for h. */
function estimates(asked: Asked, options: Options): string {
  const { world } = asked;
  const values = Array.from({ length: world.nodeCount }, (_, node) => {
    const from = world.record({ ...options, start: world.placeOf(node) });
    const [{ h }] = from.events(0, { kinds: ["start"] });
    from.dispose();
    return h;
  });
  const digits = Math.max(shortDigits(...values), Math.min(4, digitsToTell(...values)));
  return values
    .map((h, node) => `h(${nameOf(asked, node)})\u00a0=\u00a0${formatNumber(h, digits)}`)
    .join(", ");
}

const tourRules: Partial<Record<Plan["estimate"], string>> = {
  "spanning-tree":
    ": the true cost to the nearest goal left, plus a minimum spanning tree of those goals by true costs, each the cheaper way",
  farthest: ": the highest true cost to a goal that is left",
};

function letterRule(asked: Asked): string {
  const { plan } = asked.timeline;
  const letters = plan.goals.map((goal) => `${goalLetter(plan, goal)} is ${nameOf(asked, goal)}`);
  return `Among the goals, ${listed(letters, "and")}.`;
}

function estimateRule(asked: Asked, options: Options): string {
  const { plan } = asked.timeline;
  const key = keyColumn(descriptions[plan.algorithm]).heading === "f" ? `Here ${fKey(plan)}. ` : "";
  if (plan.estimate === "zero") return `${key}Everywhere, h = 0.`;
  if (plan.visit === "all") return `${key}For h use ${estimateName(plan)}${tourRules[plan.estimate] ?? ""}.`;
  if (kindOf(asked.world.scene).hasNames) return `${key}${estimates(asked, options)}.`;
  const floor = estimateName({ ...plan, estimate: plan.floorEstimate });
  const places = plan.landmarkNodes.map((node) => nameOf(asked, node)).join(", ");
  const landmarks = places && `, or where it is larger the bound from the landmarks at ${places}`;
  return `${key}Use ${floor}, measured to the ${plan.goals.length > 1 ? "nearest " : ""}goal${landmarks}.`;
}

/** The picture rounds long numbers. */
function exactCosts(asked: Asked, options: Options): string | false {
  const { world } = asked;
  const exact = (cost: number): string => formatNumber(cost, 6);
  const rounded = Array.from({ length: world.nodeCount }, (_, from) =>
    world
      .moves(from, options)
      .filter(({ cost }) => brief(cost) !== exact(cost))
      .map(({ node, cost }) => `${nameOf(asked, from)} to ${nameOf(asked, node)} costs ${exact(cost)}`),
  ).flat();
  return rounded.length > 0 && `The picture rounds some costs: ${rounded.join(", ")}.`;
}

/** What a second route to a node does. */
function revisitRule({ algorithm, tree, reopen }: Plan): string {
  const { frontier, isTreeSearch, uses } = descriptions[algorithm];
  if (tree || isTreeSearch) return "A path never goes back to one of its own nodes.";
  if (algorithm === "beam") return "A node that was kept before, or that waits already, is passed over.";
  if (frontier === "queue") return "A node is queued only once, and keeps its first parent.";
  if (frontier === "stack")
    return "A node is taken only once. If it is seen again while it waits, it is queued afresh.";
  const again = uses.includes("reopen") && reopen ? "even if it was taken" : "unless it was taken";
  return `A node that gets a cheaper route is queued afresh, ${again}.`;
}

function meetingRule({ algorithm }: Plan): string {
  const end = descriptions[algorithm].uses.includes("heuristic")
    ? "either half's lowest f reaches"
    : "the lowest numbers of the two halves add up to at least";
  return `The start's half goes first. The search ends when ${end} that of the best path found.`;
}

function orderRule(asked: Asked): string {
  const { world, timeline } = asked;
  const { plan } = timeline;
  const nodes = (): string =>
    Array.from({ length: world.nodeCount }, (_, node) => nameOf(asked, node)).join(", ");
  // Entries that tie on g are all equally deep.
  const isByAge = plan.ties === "deepest" && keyColumn(descriptions[plan.algorithm]).key === "g";
  return tieRule(
    { ...plan, neighbours: triedOrder(plan.neighbours, plan.moves), ties: isByAge ? "oldest" : plan.ties },
    world.scene,
    plan.neighbours === "nodes" ? `in the order ${nodes()}` : undefined,
  );
}

/** What the search's plain sentence leaves open. */
function ownRule({ algorithm, backtrack, depthLimit }: Plan): string | false {
  const rules: Partial<Record<Plan["algorithm"], string | false>> = {
    dfs:
      depthLimit !== null &&
      `A node ${counted(depthLimit, "move")} from the start is taken, but not expanded.`,
    ids: "The depth limit is 0, then 1, and so on. A node at the limit is taken, but not expanded.",
    ida: "A neighbour whose f is over the bound is not queued. The first bound is the start's f, and each next one is the lowest f that was over the last.",
    hill: backtrack
      ? "Of the waiting entries that were added last, the lowest h goes first."
      : "Only a neighbour with a lower h than the present node's is queued, and the lowest is taken.",
    beam: "Within a level the lowest h goes first. The next level is cut down when this one is done.",
    dfbnb: "A path whose f is not below the best cost so far is pruned, whether it is new or waiting.",
  };
  return rules[algorithm] ?? false;
}

function endRule(plan: Plan): string {
  if (plan.bidirectional) return meetingRule(plan);
  if (plan.algorithm !== "dfbnb") return goalRule(plan);
  return "A goal that is taken gives the best path so far. The search goes on until nothing waits.";
}

/** `options` are those that the search was recorded with. */
export function rulesOf(asked: Asked, options: Options): string[] {
  const { plan } = asked.timeline;
  const { hasMoveRules, hasNames, words } = kindOf(asked.world.scene);
  const rules = hasFrontier(plan) && [
    descriptions[plan.algorithm].uses.includes("heuristic") && estimateRule(asked, options),
    orderRule(asked),
    revisitRule(plan),
    ownRule(plan),
    endRule(plan),
    plan.duplicates === "push" && "A replaced entry stays in the list until it comes out.",
  ];
  return [
    titleOf(plan) + aboutOf(plan),
    plan.visit === "all" && !hasNames && letterRule(asked),
    hasMoveRules && moveRule(plan, asked),
    words.moves,
    hasNames && exactCosts(asked, options),
    ...(rules || []),
    asked.timeline.result?.status === "limit" && `Stop after ${counted(asked.timeline.recorded, "step")}.`,
  ].filter((rule) => typeof rule === "string");
}

/** The timeline must be recorded to its end. */
export function outcomeOf({ world, timeline: { result }, coordinates }: Asked): string {
  if (!result || result.status === "complete") return "";
  if (result.cycle) {
    const lap = [...result.cycle, result.cycle[0]].map((place) =>
      formatPlace(world.scene, place, coordinates),
    );
    return `Negative cycle: ${lap.join(" → ")}.`;
  }
  if (result.cost === null)
    return result.status === "no-path" ? "There is no path." : "The search ends without a path.";
  const route = formatRoute(result.path, (place) => formatPlace(world.scene, place, coordinates), Infinity);
  return `Path: ${route}. Cost: ${formatNumber(result.cost)}.`;
}
