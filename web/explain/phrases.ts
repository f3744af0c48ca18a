// Wording that several algorithms share: why a node was taken, and how a search ended.

import type { Choice, Plan, Timeline, Visit } from "../engine/contract.ts";
import { formatPlace, kindOf, nounOf } from "../kinds/index.ts";
import { keyColumn } from "./columns.ts";
import type { Moment, RecordedSearch } from "./description.ts";
import { counted, digitsToTell, formatNumber, formatPair, namesAlong, sumSign } from "./format.ts";
import { isRoundingApart } from "./rounding.ts";
import { joined, plain, type Sentence, say, strong, verbatim } from "./sentence.ts";
import { goalSet, tellObstacle, whatAStateIs } from "./tour.ts";

export function nameOf(
  { world, coordinates, timeline }: Pick<RecordedSearch, "world" | "coordinates"> & { timeline?: Timeline },
  node: number,
): string {
  const name = formatPlace(world.scene, world.placeOf(timeline?.placeAt(node) ?? node), coordinates);
  const left = timeline?.goalsLeft(node);
  return timeline && left ? `${name} ${goalSet(world, timeline.plan, left)}` : name;
}

/** A name as part of a sentence, where it can be pointed at and is never taken for a term. */
export function mention(subject: RecordedSearch, node: number): Sentence {
  return [{ text: nameOf(subject, node), strong: false, node }];
}

/** An entry of the frontier: a node, or in a tree search a path. */
export function mentionEntry(
  subject: RecordedSearch,
  visit: Pick<Visit, "id" | "node">,
  most?: number,
): Sentence {
  if (!subject.timeline.plan.tree) return mention(subject, visit.node);
  return joined(
    namesAlong(subject.timeline.route(visit.id), (node) => mention(subject, node), most),
    " → ",
  );
}

export function entryName(subject: RecordedSearch, visit: Pick<Visit, "id" | "node">, most?: number): string {
  return plain(mentionEntry(subject, visit, most));
}

/** The round's bound, or the best cost so far, once an expansion is over. */
export function boundAfter(timeline: Timeline, position: number): number | null {
  const [best] = timeline.events(position, { kinds: ["best"] });
  return best?.g ?? timeline.choice(position)?.bound ?? null;
}

/** A lead that is not worth nine decimals. */
function isNearTie({ taken, runnerUp }: Choice): boolean {
  const gap = Math.abs((runnerUp?.f ?? taken.f) - taken.f);
  return gap > 0 && gap < 1e-6 * Math.min(1, taken.f);
}

/** The decimals at which the taken entry's f can be told from the next one's. */
export function digitsOf(choice: Choice): number {
  const { taken, runnerUp } = choice;
  return runnerUp && !isNearTie(choice) ? digitsToTell(taken.f, runnerUp.f) : digitsToTell(taken.f);
}

/** "6 travelled + 2 × 4 estimated = 14". */
export function fSum({ g, h, f }: Pick<Visit, "g" | "h" | "f">, weight: number, digits?: number): Sentence {
  const [travelled, estimated, total] = [
    formatNumber(g, digits),
    formatNumber(h, digits),
    formatNumber(f, digits),
  ];
  const times = weight === 1 ? "" : `${weight} × `;
  const sign = sumSign(travelled, estimated, total, weight);
  return say`${travelled} travelled + ${times}${estimated} estimated ${sign} ${strong(total)}`;
}

export function lowestF(choice: Choice, { plan }: Moment): Sentence {
  return say`its f is the lowest: ${fSum(choice.taken, plan.weight, digitsOf(choice))}`;
}

/** Age settles what the tie rule leaves open, so it may put the taken entry ahead of the runner-up alone. */
function waitedLonger({ tied }: Choice, { plan, description }: Moment, rival: Sentence): string | Sentence {
  const isDeepest = plan.ties === "deepest";
  // Entries that tie on g are all equally deep.
  if (plan.ties === "oldest" || (isDeepest && keyColumn(description).key === "g")) return "has waited longer";
  if (tied === 1) return `${isDeepest ? "has travelled as far and " : ""}has waited longer`;
  const first = isDeepest ? "has travelled at least as far" : "is no later by the tie rule";
  return say`${first}, and has waited longer than ${rival}`;
}

function tieBreak(choice: Choice, moment: Moment): Sentence {
  const { taken, runnerUp, tied, decidedBy } = choice;
  const isNear = decidedBy === "f" && isNearTie(choice);
  if (!runnerUp || (tied === 0 && !isNear)) return [];
  const rival = mentionEntry(moment, runnerUp, 5);
  if (isNear) {
    return isRoundingApart(moment, taken.f, runnerUp.f)
      ? say`It tied with ${rival}, and rounding decided between them.`
      : say`${rival} is behind it by less than a millionth.`;
  }
  const [own, rivals] = formatPair(taken.g, runnerUp.g);
  const { world } = moment;
  const { hasNames, words } = kindOf(world.scene);
  const rank = ({ node }: Choice["taken"]) => (hasNames ? world.placeOf(node) : node);
  // Each rule is checked, because in practice a student may take any of the tied entries.
  const rules: Partial<Record<Choice["decidedBy"], string | Sentence | false>> = {
    deepest: taken.g > runnerUp.g && `has travelled further (${own} against ${rivals})`,
    oldest: taken.id < runnerUp.id && waitedLonger(choice, moment, rival),
    newest: taken.id > runnerUp.id && "is newer",
    name: rank(taken) < rank(runnerUp) && words.firstByName,
  };
  const others = tied > 1 ? ` and ${counted(tied - 1, "other")}` : "";
  return say`It tied with ${rival}${others}, but ${rules[decidedBy] || "was chosen first"}.`;
}

/** What an expansion took and why. */
export function tellChoice(moment: Moment): Sentence {
  const { plan, description, event, timeline, position } = moment;
  const choice = timeline.choice(position);
  const side = plan.bidirectional ? (event.backward ? "goal's " : "start's ") : "";
  const entry = choice ? strong(mentionEntry(moment, choice.taken)) : moment.name(event.node);
  const took = say`Took ${entry} from the ${side}${description.frontier}`;
  if (!choice) return say`${took}.`;
  return joined([say`${took}, because ${description.reason(choice, moment)}.`, tieBreak(choice, moment)]);
}

export function tellStart({ event, name, description, plan, world }: Moment): Sentence {
  if (plan.visit === "all")
    return say`${whatAStateIs(world.scene)} The start, ${name(event.node)}, enters the ${description.frontier}.`;
  return say`The ${event.backward ? "goal" : "start"}, ${name(event.node)}, enters ${event.backward ? "its own" : "the"} ${description.frontier}.`;
}

export function tellSkip({ event, name, description }: Moment): Sentence {
  // A stack prefers the newer route, whatever it costs.
  const successor = description.frontier === "stack" ? "a newer entry" : "a cheaper route";
  return say`Skipped a stale entry for ${name(event.node)} with g = ${formatNumber(event.g)}: ${successor} has replaced it.`;
}

/** What follows a node's name, after the goal test. */
export function goalVerdict({ visit, goals }: Plan, isGoal: boolean): string {
  if (visit === "all") return isGoal ? "has no goal left" : "still has a goal to visit";
  return `is ${isGoal ? "" : "not "}${goals.length > 1 ? "a" : "the"} goal`;
}

export function tellFound({ event, plan, timeline, name }: Moment): Sentence {
  const cost = strong(formatNumber(timeline.result?.cost ?? event.g));
  return say`${name(event.node)} ${goalVerdict(plan, true)}, so the search ends with a path of cost ${cost}.`;
}

export function tellExhausted(moment: Moment): Sentence {
  const { world, plan, timeline, coordinates } = moment;
  const obstacle = timeline.obstacle.map((node) => world.placeOf(node));
  if (obstacle.length > 0)
    return verbatim(`${tellObstacle(world, plan, obstacle, coordinates)} So no move is tried.`);
  if (moment.timeline.result?.status === "cutoff")
    return say`Nothing is left to take, but the limit hid a move, so the search ends with a ${strong("cutoff")}.`;
  if (moment.plan.mistake) return say`Nothing is left to take, so the faulty program stops.`;
  return moment.plan.goals.length === 0
    ? say`Nothing is left to take: every ${nounOf(moment.world.scene)} that can be reached has its route.`
    : say`Nothing is left to take, so there is ${strong("no path")}.`;
}

export function tellLimit({ position, plan }: Moment): Sentence {
  const expansions = strong(counted(position, "expansion"));
  return position === plan.limit
    ? say`The search stops at its limit of ${expansions}, with no answer.`
    : say`The search stops after ${expansions} with no answer, because there is no room to record more.`;
}
