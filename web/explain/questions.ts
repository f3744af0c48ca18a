// What practice asks, with every rule and number that the answer depends on.

import type { NodeIndex, Plan, StepEvent, Timeline, Visit } from "../engine/contract.ts";
import { kindOf } from "../kinds/index.ts";
import type { Assignment, Scene } from "../scene/types.ts";
import { descriptions } from "./algorithms/index.ts";
import { keyColumn } from "./columns.ts";
import { digitsToTell, exactDigits, formatNumber, formatRoute } from "./format.ts";
import { fKey } from "./loop.ts";
import { boundAfter } from "./phrases.ts";

export type Namer = (node: NodeIndex) => string;

export interface Question {
  text: string;
  hint: string;
}

export interface FrontierRow {
  visit: Visit;
  label: string;
  cells: string[];
}

const mostRows = 200;
/** Keys that are closer than this are equal on paper, unless they are tiny themselves. */
const roundingNoise = 1e-7;
/** The share by which two sums of the same decimals may differ. */
const floatNoise = 1e-13;
const compass: Record<string, string> = { N: "up", E: "right", S: "down", W: "left" };

const hasTieRule = ({ algorithm }: Plan): boolean => descriptions[algorithm].uses.includes("ties");

function neighbourOrder({ neighbours }: Plan): string {
  if (typeof neighbours !== "string") {
    const ways = neighbours.map((direction) => [...direction].map((part) => compass[part]).join("-"));
    return `in the order ${ways.join(", ")}`;
  }
  return {
    nodes: "in the order of the graph's nodes, as numbered below",
    name: "by name",
    "name-reversed": "by name, backwards",
  }[neighbours];
}

export function tieRule(plan: Plan, scene: Scene, neighbours = neighbourOrder(plan)): string {
  const order = `Neighbours are queued ${neighbours}.`;
  if (!hasTieRule(plan)) return `Of the nodes that one step queued, the first goes first. ${order}`;
  if (plan.ties === "name") return `A tie goes to ${kindOf(scene).words.winnerByName}.`;
  const winners = {
    deepest: "the larger g, and then to the node queued first",
    oldest: "the node queued first",
    newest: "the node queued last",
  };
  return `A tie goes to ${winners[plan.ties]}. ${order}`;
}

export function goalRule({ goals, goalTest, algorithm, visit }: Plan): string {
  if (visit === "all")
    return `The search ends when a state with no goal left is ${goalTest === "generate" ? "queued" : "taken"}.`;
  if (algorithm === "dfbnb") return "The search goes on after it takes a goal, until nothing waits.";
  if (goals.length === 0) return "There is no goal, so the search goes on until the frontier is empty.";
  return goalTest === "generate"
    ? "The search ends as soon as a goal is queued."
    : "A goal waits its turn like any other node, and the search ends when it is taken.";
}

/** The limit of the next step's round, or the best cost that it must beat. */
export function boundRule(timeline: Timeline): string {
  const { algorithm, depthLimit } = timeline.plan;
  const bound = depthLimit ?? boundAfter(timeline, timeline.state.position);
  if (algorithm === "dfbnb") return bound === null ? "" : `The best cost so far is ${formatNumber(bound)}.`;
  if (algorithm === "ids")
    return `The depth limit is now ${bound ?? 0}. Each later round takes the start for you.`;
  return depthLimit === null ? "" : `The depth limit is ${depthLimit}.`;
}

export function nodeQuestion(plan: Plan, { fixedTies }: Assignment, scene: Scene): Question {
  const weight = plan.weight === 1 ? "" : `Here ${fKey(plan)}. `;
  const ties = fixedTies ? tieRule(plan, scene) : "In a tie, any of the tied nodes is right.";
  return {
    text: `Which ${plan.tree ? "path" : "node"} is expanded next?`,
    hint: `${weight}${ties} ${goalRule(plan)}`,
  };
}

/** The decimals that write in full each of the numbers that has no more than four. */
export function shortDigits(...values: number[]): number {
  const isFull = (value: number, digits: number): boolean =>
    Math.abs(Number(value.toFixed(digits)) - value) < 1e-10;
  return Math.max(2, ...values.map((value) => [2, 3, 4].find((digits) => isFull(value, digits)) ?? 2));
}

/** Enough decimals that the sum of the numbers shown is marked right, and cannot be taken for the former g. */
export function costDigits({ g, cost, before }: StepEvent): number {
  const former = before?.g ?? g;
  const values = [g - cost, cost, g, former];
  const gap = Math.abs(g - former);
  const forGap =
    gap <= floatNoise * g ? 0 : Math.min(exactDigits(...values), Math.ceil(Math.log10(2.5 / gap)));
  return Math.max(forGap, shortDigits(...values), ...values.map((value) => digitsToTell(value)));
}

export function costQuestion(event: StepEvent, plan: Plan, name: Namer): Question {
  const { node, from, g, cost, before } = event;
  const show = (value: number): string => formatNumber(value, costDigits(event));
  const move = `${name(from)} has g = ${show(g - cost)}, and the move from there costs ${show(cost)}.`;
  if (plan.tree || descriptions[plan.algorithm].isTreeSearch)
    return { text: `What is g of the new path to ${name(node)}?`, hint: move };
  const { shortName, frontier } = descriptions[plan.algorithm];
  const kept =
    event.kind === "ignore" ? "first" : { queue: "first", stack: "latest", frontier: "cheaper" }[frontier];
  return {
    text: `What is g of ${name(node)} after this step?`,
    hint: before
      ? `${move} So far ${name(node)} has g = ${show(before.g)}, and ${shortName} keeps the ${kept} route.`
      : move,
  };
}

/** In a tree search, the whole path: two may differ only in the middle. */
export function entryName(visit: Visit, timeline: Timeline, name: Namer): string {
  return timeline.plan.tree ? formatRoute(timeline.route(visit.id), name, Infinity) : name(visit.node);
}

/** "#2 in step 5": its place among the entries that one step queued. */
export function arrivalOf({ id, queuedAt }: Visit, timeline: Timeline): string {
  const [first] = timeline.events(queuedAt, { kinds: ["start", "discover", "improve", "reopen"], most: 1 });
  return `#${id - first.visit + 1} in step ${queuedAt}`;
}

/** The fewest decimals at which the lowest keys, worked out from the list, are those that are truly lowest. */
function listDigits(visits: Visit[], plan: Plan): number {
  const key = keyColumn(descriptions[plan.algorithm]).heading;
  const numbers = visits.flatMap(({ g, h }) => [g, h]);
  let digits = Math.max(shortDigits(...numbers), ...numbers.map((value) => digitsToTell(value)));
  if (key === "moves") return digits;
  const lowest = (keys: number[], slack: number): string => {
    const least = Math.min(...keys);
    return keys.map((value) => value - least <= slack * Math.min(1, least) + floatNoise * least).join();
  };
  const shown = (value: number): number => Number(value.toFixed(digits));
  const onPaper = ({ g, h }: Visit): number =>
    (key === "h" ? 0 : shown(g)) + (key === "g" ? 0 : plan.weight * shown(h));
  const truth = lowest(
    visits.map(({ f }) => f),
    roundingNoise,
  );
  while (digits < exactDigits(...numbers) && lowest(visits.map(onPaper), 0) !== truth) digits++;
  return digits;
}

/** By name, and without f: both the order and the sum are the student's to work out. */
export function frontierList(
  timeline: Timeline,
  { fixedTies }: Assignment,
  name: Namer,
): { headings: string[]; rows: FrontierRow[] } {
  const { plan } = timeline;
  const visits = timeline.frontier(mostRows);
  const digits = listDigits(visits, plan);
  const columns: [string, (visit: Visit) => string][] = [["g", ({ g }) => formatNumber(g, digits)]];
  if (descriptions[plan.algorithm].uses.includes("heuristic"))
    columns.push(["h", ({ h }) => formatNumber(h, digits)]);
  if (plan.algorithm === "beam") columns.push(["Level", ({ id }) => String(timeline.route(id).length - 1)]);
  if (fixedTies) columns.push(["Queued", (visit) => arrivalOf(visit, timeline)]);
  else if (!hasTieRule(plan) || plan.backtrack)
    columns.push(["Queued in step", ({ queuedAt }) => String(queuedAt)]);
  const rows = visits.map((visit) => ({
    visit,
    label: entryName(visit, timeline, name),
    cells: columns.map(([, cell]) => cell(visit)),
  }));
  rows.sort((a, b) => a.label.localeCompare(b.label, "en", { numeric: true }) || a.visit.id - b.visit.id);
  return { headings: columns.map(([heading]) => heading), rows };
}
