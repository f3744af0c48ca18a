// The problems that a check finds, in words.
import type { Problem, ProblemKind } from "../../engine/check-report.ts";
import { kindOf, nounOf } from "../../kinds/index.ts";
import { algorithmTable, type Flaw } from "../../scene/table.ts";
import type { Place } from "../../scene/types.ts";
import { descriptions } from "../algorithms/index.ts";
import { counted, digitsToTell, formatCount, formatNumber, formatPair, sumSign } from "../format.ts";
import type { Candidate, Checked } from "./verdict.ts";

type Telling = [kind: ProblemKind, title: string, message: string];

const nameOf = ({ world, label }: Checked, node: number) => label(world.placeOf(node));
const searchName = ({ plan }: Checked) => algorithmTable[plan.algorithm].shortName;

function whyNoPlace({ world }: Checked, place: Place): string {
  if (kindOf(world.scene).hasNames || kindOf(world.scene).makesStates)
    return `is no ${nounOf(world.scene)} of this map`;
  return world.nodeOf(place) < 0 ? "is off the map" : "is a wall";
}

function rightSoFar(step: number): string {
  if (step <= 2) return step === 1 ? "" : "Step 1 is right. ";
  return `Steps 1 ${step === 3 ? "and" : "to"} ${formatCount(step - 1)} are right. `;
}

/** "A* must take (1, 1)", with how many others would do as well. */
function mustTake(subject: Checked): string {
  const { allowed, rival } = subject.verdict;
  const best = nameOf(subject, rival.node);
  if (allowed.length === 1) return `${searchName(subject)} takes ${best} next`;
  const others =
    allowed.length === 2 ? nameOf(subject, allowed[1]) : `one of ${counted(allowed.length - 1, "other")}`;
  return `${searchName(subject)} takes ${best} or ${others} next`;
}

/** Ends "you took n, …". */
function tooSoon(subject: Checked): string {
  const { taken, rival } = subject.verdict;
  const { algorithm, weight } = subject.followed;
  const other = nameOf(subject, rival.node);
  const [own, rivals] = [taken, rival].map(({ queuedAt }) => formatCount(queuedAt));
  if (algorithm === "bfs")
    return `which joined the queue at step ${own}, while ${other} had waited since step ${rivals}. A queue gives out the oldest first`;
  if (algorithm === "beam") return `which belongs to the next level, while ${other} still waited in this one`;
  if (descriptions[algorithm].frontier === "stack" || (algorithm === "hill" && own !== rivals))
    return `which was pushed at step ${own}, while ${other} lay above it from step ${rivals}. A stack gives out the newest first`;
  const digits = digitsToTell(taken.key, rival.key);
  const number = (value: number) => formatNumber(value, digits);
  if (algorithm !== "astar") {
    const key = algorithm === "dijkstra" ? "g" : "h";
    return `whose ${key} is ${number(taken.key)}, while ${other} waited with ${key} = ${number(rival.key)}`;
  }
  const sum = (entry: Candidate) => {
    const [g, h, f] = [entry.g, entry.h, entry.key].map(number);
    return `${g} + ${weight === 1 ? "" : `${weight} × `}${h} ${sumSign(g, h, f, weight)} ${f}`;
  };
  return `whose f is ${sum(taken)}, while ${other} waited with ${sum(rival)}`;
}

function tellOrder(step: number, subject: Checked, why: (place: Place) => string): Telling {
  const place = subject.attempt.order?.[step - 1] as Place;
  const at = formatCount(step);
  return [
    "wrong-order",
    `Step ${at} is the first that no tie rule allows`,
    `${rightSoFar(step)}At step ${at} you took ${subject.label(place)}, ${why(place)}.`,
  ];
}

function tellMove(step: number, subject: Checked, why: (to: Place) => string): Telling {
  const [from, to] = (subject.attempt.path ?? []).slice(step - 1, step + 1);
  const move = `Move ${formatCount(step)}`;
  return [
    "illegal-move",
    `${move} is not allowed`,
    `${move} goes from ${subject.label(from)} to ${subject.label(to)}, ${why(to)}.`,
  ];
}

const movesOf = (path: ArrayLike<unknown>) => counted(path.length - 1, "move");

const tellers: Record<Flaw, (step: number, subject: Checked) => Telling> = {
  "takes-no-place": (step, subject) =>
    tellOrder(step, subject, (place) => `which ${whyNoPlace(subject, place)}. ${mustTake(subject)}`),
  "takes-unreached": (step, subject) =>
    tellOrder(step, subject, () =>
      step === 1
        ? `but a search takes the start, ${nameOf(subject, subject.plan.start)}, first`
        : `which no move from an expanded ${nounOf(subject.world.scene)} leads to. ${mustTake(subject)}`,
    ),
  "takes-again": (step, subject) =>
    tellOrder(
      step,
      subject,
      () =>
        `which was expanded at step ${formatCount(subject.verdict.taken.takenAt)} and has no entry that can come out now. ${mustTake(subject)}`,
    ),
  "takes-too-soon": (step, subject) => tellOrder(step, subject, () => tooSoon(subject)),
  "takes-cast-off": (step, subject) => {
    const { plan, verdict } = subject;
    const fate = descriptions[plan.algorithm].castOff?.(plan);
    const when = formatCount(verdict.taken.takenAt);
    return tellOrder(step, subject, () => `which was ${fate} at step ${when}. ${mustTake(subject)}`);
  },
  "takes-not-waiting": (step, subject) =>
    tellOrder(step, subject, () => `which was not waiting to be taken. ${mustTake(subject)}`),
  "takes-after-end": (step, subject) =>
    tellOrder(step, subject, () => {
      const { node } = subject.verdict.rival;
      return node < 0
        ? "but the search had ended, with nothing left to take"
        : `but the search had ended at the goal, ${nameOf(subject, node)}`;
    }),
  "stops-short": (step, subject) => [
    "wrong-order",
    step === 1 ? "The order is empty" : `The order stops too soon, after step ${formatCount(step - 1)}`,
    `${rightSoFar(step)}The order stops before the search has ended: ${mustTake(subject)}.`,
  ],

  "wrong-start": (_, subject) => [
    "wrong-ends",
    "The path does not begin at the start",
    `The path begins at ${subject.label(subject.attempt.path?.[0] as Place)}, but the start is ${nameOf(subject, subject.plan.start)}.`,
  ],
  "wrong-end": (_, subject) => {
    const { goals } = subject.plan;
    const goal = goals.length > 1 ? "which is not a goal" : `but the goal is ${nameOf(subject, goals[0])}`;
    return [
      "wrong-ends",
      `The path does not end at ${goals.length > 1 ? "a" : "the"} goal`,
      `The path ends at ${subject.label(subject.attempt.path?.at(-1) as Place)}, ${goal}.`,
    ];
  },
  "enters-no-place": (step, subject) => tellMove(step, subject, (to) => `which ${whyNoPlace(subject, to)}`),
  "no-such-move": (step, subject) =>
    tellMove(step, subject, () =>
      kindOf(subject.world.scene).hasNames ? "but no edge leads that way" : "which is not its neighbour",
    ),
  "cuts-corner": (step, subject) =>
    tellMove(step, subject, () =>
      subject.plan.corners === "never"
        ? "which cuts the corner of a wall"
        : "which squeezes between two walls",
    ),
  "diagonal-move": (step, subject) =>
    tellMove(step, subject, () => "which is a diagonal move, and the rules allow only 4 directions"),
  dearer: (_, { verdict, plan }) => {
    const [own, best] = formatPair(verdict.pathCost as number, verdict.bestCost);
    const bound =
      verdict.factor === 1
        ? ""
        : ` With weight ${plan.weight}, it may cost at most ${plan.weight} times that.`;
    return [
      "not-cheapest",
      `The path is legal, but costs ${own}`,
      `Your path costs ${own}, and the cheapest costs ${best}.${bound}`,
    ];
  },
  "more-moves": (_, { attempt: { path = [] }, verdict, plan }) => [
    "not-cheapest",
    `The path is legal, but has ${movesOf(path)}`,
    plan.depthLimit === null
      ? `Your path has ${movesOf(path)}, and ${algorithmTable[plan.algorithm].shortName} finds one with ${movesOf(verdict.bestPath)}.`
      : `Your path has ${movesOf(path)}, and the depth limit is ${plan.depthLimit}.`,
  ],
  "missed-path": (_, { verdict }) => [
    "missed-path",
    "There is a path",
    `You found no path, but there is one of ${movesOf(verdict.bestPath)} that costs ${formatNumber(verdict.bestCost)}.`,
  ],

  "cost-of-path": (_, { attempt: { cost = 0, path = [] }, verdict }) => {
    const [given, real] = formatPair(cost, verdict.pathCost as number);
    const guess = cost === path.length - 1 ? ` ${given} is its number of moves.` : "";
    return [
      "wrong-cost",
      `The path does not cost ${given}`,
      `You gave a cost of ${given}, but your path costs ${real}.${guess}`,
    ];
  },
  "cost-of-search": (_, subject) => {
    const { answer, factor, bestPath } = subject.verdict;
    const within = subject.plan.depthLimit === null ? "" : " within the depth limit";
    const none = bestPath.length > 0 ? `${searchName(subject)} gets stuck here` : `there is no path${within}`;
    const cost = subject.attempt.cost as number;
    const [given, real] = formatPair(cost, answer ?? cost);
    const truth =
      answer === null
        ? none
        : factor === 1
          ? `the cheapest path costs ${real}`
          : `no choice among ties leads to that. ${searchName(subject)} can find a path that costs ${real}`;
    return ["wrong-cost", `The cost is not ${given}`, `You gave a cost of ${given}, but ${truth}.`];
  },
};

export function tellFlaw(flaw: Flaw, step: number, subject: Checked): Problem & { title: string } {
  const [kind, title, message] = tellers[flaw](step, subject);
  return { kind, step: step || null, title, message };
}
