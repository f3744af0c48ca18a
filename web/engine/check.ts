// Checks someone's own search. The core judges; this passes the work in and has the verdict put into words.
import { tellFlaw } from "../explain/check/flaws.ts";
import { tellRemark, tellSettings } from "../explain/check/remarks.ts";
import { tellSuspect } from "../explain/check/suspects.ts";
import type { Checked, Verdict } from "../explain/check/verdict.ts";
import { inRuns, type Work } from "../jobs/work.ts";
import { formatPlace, isKind, kindOf } from "../kinds/index.ts";
import {
  directions,
  flaws,
  isUsedBy,
  nodeOrders,
  optionTable,
  remarks,
  suspectNames,
} from "../scene/table.ts";
import type { Options, Place, Scene, Settings } from "../scene/types.ts";
import type { Attempt, CheckReport, Problem, Suspect, SuspectName } from "./check-report.ts";
import type { NodeIndex, Timeline, World } from "./contract.ts";
import { takeDraftLike } from "./draft.ts";
import { checked } from "./handles.ts";
import { inCore, requireAnyGoal, requireMap } from "./world.ts";

export interface WrongStep {
  /** The entry of their order, from 1. One past its end if the order stops too soon. */
  step: number;
  /** How many expansions of the replay come before it. Stale entries are none. */
  position: number;
  /** What they took, or -1 if it is not on the map or they took nothing. */
  taken: NodeIndex;
  /** What the search may take there. Empty if it had ended. */
  allowed: NodeIndex[];
}

/** The report, with what the page and the command show besides. Plain data. */
export interface Findings extends CheckReport {
  /** `title` is a heading with no full stop, such as "The path is legal, but costs 24". */
  problems: (Problem & { title: string })[];
  /** `title` is such as "Squared distance as h". */
  suspects: (Suspect & { title: string })[];
  /** Part of the work could be neither confirmed nor ruled out. A note says why. */
  isUnconfirmed: boolean;
  /** `settings` as a sentence, or `null` with them. */
  reproduction: string | null;
  /** What their path really costs. `null` if it is none. */
  pathCost: number | null;
  /** A cheapest path, or for BFS one with the fewest moves. `null` if there is none. */
  best: { path: Place[]; cost: number } | null;
  wrongStep: WrongStep | null;
  /** For `replay`: the options under which their order was followed furthest, and the nodes rightly taken. */
  followed: {
    options: Options;
    nodes: Int32Array;
    script: Int32Array;
    keepsFirstRoute: boolean;
    reopens: boolean;
  };
}

export interface Wording {
  /** How messages write a place. The default is (x, y), or a node's label. */
  label?: (place: Place) => string;
}

/** Far enough to be off any map, and still a 32-bit number. */
const farAway = 2 ** 30;

function* pointsOf(world: World, places?: readonly Place[]): Work<Int32Array | undefined> {
  if (!places) return undefined;
  const points = new Int32Array(2 * places.length);
  const hasCells = isKind(world.scene, "grid");
  const near = (value: number) => Math.max(-farAway, Math.min(farAway, value));
  yield* inRuns(places.length, (from, to) => {
    for (let at = from; at < to; at++) {
      const place = places[at];
      const isCell = hasCells && Array.isArray(place);
      points[2 * at] = isCell ? near(place[0]) : hasCells ? farAway : world.nodeOf(place);
      points[2 * at + 1] = isCell ? near(place[1]) : 0;
    }
  });
  return points;
}

function placesOf(world: World, points: Int32Array): Place[] {
  const hasCells = isKind(world.scene, "grid");
  return Array.from({ length: points.length / 2 }, (_, at) =>
    hasCells ? [points[2 * at], points[2 * at + 1]] : world.placeOf(points[2 * at]),
  );
}

/** Advances a handle to its end, then reads its result and deletes it. */
function* workingOut<T>(handle: { advance(): boolean; delete(): void }, read: () => T): Work<T> {
  try {
    while (!handle.advance()) yield undefined;
    return read();
  } finally {
    handle.delete();
  }
}

/** The choices that matter to this search, and whatever else differs from the options. */
function settingsOf(world: World, verdict: Verdict, options: Options): Settings | null {
  if (!verdict.settings) return null;
  const meant = world.plan(options);
  const found = inCore(world).unpack(verdict.settings, options);
  const settings: Settings = Object.fromEntries(
    optionTable
      .filter((row) => isUsedBy(meant.algorithm, row))
      .filter(({ id }) => id === "ties" || (found[id] !== meant[id] && id !== "neighbours"))
      .map(({ id }) => [id, found[id] ?? undefined]),
  );
  settings.neighbours = kindOf(world.scene).hasDirections
    ? verdict.directions.slice(0, meant.moves).map((direction) => directions[direction])
    : nodeOrders[verdict.nodeOrder];
  return settings;
}

/** Throws `InputError` for bad options, and for a search that cannot be checked. The world must stay alive. */
export function* checking(
  world: World,
  attempt: Attempt,
  options: Options = {},
  { label = (place) => formatPlace(world.scene, place) }: Wording = {},
): Work<Findings> {
  requireAnyGoal(world, options);
  const inner = inCore(world);
  yield* world.preparing(options);
  const [order, path] = [yield* pointsOf(world, attempt.order), yield* pointsOf(world, attempt.path)];
  const { plan, handle } = inner.planned(options);
  const check = checked(new inner.core.CheckHandle(handle, order, path, attempt.cost ?? Number.NaN));
  const verdict = yield* workingOut(check, () => check.verdict() as Verdict);

  const { heuristic, goalTest, reopen } = inner.unpack(verdict.followed, options);
  const followed: Options = { ...options, heuristic, goalTest, reopen, mistake: undefined, limit: undefined };
  const subject: Checked = { world, attempt, verdict, label, plan, followed: world.plan(followed) };
  const problems = verdict.findings.map(({ flaw, step }) => tellFlaw(flaws[flaw], step, subject));
  const step = problems.find(({ kind }) => kind === "wrong-order")?.step;
  const settings = settingsOf(world, verdict, options);
  const { expanded: nodes, script, keepsFirstRoute, reopens, bestPath } = verdict;
  return {
    ok: problems.length === 0,
    problems,
    suspects: verdict.suspects.map((suspect) => tellSuspect(suspectNames[suspect], subject)),
    notes: verdict.remarks.map((remark) => tellRemark(remarks[remark], subject)),
    isUnconfirmed: verdict.remarks.some((remark) => remarks[remark].endsWith("unconfirmed")),
    settings,
    reproduction: settings && tellSettings(settings, subject),
    pathCost: verdict.pathCost,
    best:
      bestPath.length > 0
        ? { path: Array.from(bestPath, (node) => world.placeOf(node)), cost: verdict.bestCost }
        : null,
    wrongStep: step
      ? { step, position: nodes.length, taken: verdict.taken.node, allowed: Array.from(verdict.allowed) }
      : null,
    followed: { options: followed, nodes, script, keepsFirstRoute, reopens },
  };
}

/** Only the public fields. */
export function reportOf({ ok, problems, suspects, notes, settings }: Findings): CheckReport {
  return {
    ok,
    problems: problems.map(({ kind, step, message }) => ({ kind, step, message })),
    suspects: suspects.map(({ name, message }) => ({ name, message })),
    notes,
    settings,
  };
}

/** Their order, up to the first wrong step. From there the search goes on by its own rules. */
export function replay(world: World, { followed }: Pick<Findings, "followed">): Timeline {
  const inner = inCore(world);
  const { options, script, keepsFirstRoute, reopens } = followed;
  return inner.record(options, (plan) => inner.core.replayOrder(plan, script, keepsFirstRoute, reopens));
}

function mistakesIn(world: World, options?: Options) {
  const inner = inCore(world);
  return checked(new inner.core.MistakesHandle(inner.planned(options).handle));
}

function findingMap(world: World, handle: ReturnType<typeof mistakesIn>): Work<Scene | null> {
  return workingOut(handle, () => {
    const draft = handle.draft();
    if (draft.header().size > 0) return takeDraftLike(world.scene, draft, inCore(world).core);
    draft.delete();
    return null;
  });
}

/** The mistakes that can show in the search that the options name, on this kind of map under its rules. */
export function possibleSuspects(world: World, options?: Options): SuspectName[] {
  const handle = mistakesIn(world, options);
  const possible = suspectNames.filter((_, index) => handle.isPossible(index));
  handle.delete();
  return possible;
}

/**
 * A map of the world's kind, of at most 36 cells or 8 nodes, with its ends, on which that mistake gives a wrong
 * path (or none, or no end) under every tie rule tried. Other seeds give other maps, for other ways of making the
 * mistake. Any small world with a start and a goal will do. A graph has h values if the world's search uses its own.
 * `null` if none was found.
 */
export function* exposing(
  world: World,
  suspect: SuspectName,
  options?: Options,
  { seed = 0, terrain = true }: { seed?: number; terrain?: boolean } = {},
): Work<Scene | null> {
  requireMap(world, options);
  const handle = mistakesIn(world, options);
  handle.expose(suspectNames.indexOf(suspect), seed >>> 0, terrain);
  return yield* findingMap(world, handle);
}

/** A small map on which the suspects give different runs, so that a check of a run there leaves fewer. */
export function* tellingApart(
  world: World,
  suspects: readonly SuspectName[],
  options?: Options,
): Work<Scene | null> {
  requireMap(world, options);
  const handle = mistakesIn(world, options);
  handle.tellApart(Int32Array.from(suspects, (suspect) => suspectNames.indexOf(suspect)));
  return yield* findingMap(world, handle);
}

export interface FaultyRun extends Attempt {
  /** What some ways of making the mistake come to on this map: an index out of range, or a loop with no end. */
  endings: ("crash" | "endless")[];
}

/** What a program with that mistake gives on this map, a wrong run if it can. One that never ends has no `path`. */
export function* runOf(world: World, suspect: SuspectName, options?: Options): Work<FaultyRun> {
  const handle = mistakesIn(world, options);
  handle.run(suspectNames.indexOf(suspect));
  const { order, path, cost, mayCrash, mayHang } = yield* workingOut(handle, () => handle.result());
  return {
    order: order && placesOf(world, order),
    path: path && placesOf(world, path),
    cost: cost ?? undefined,
    endings: [...(mayCrash ? ["crash" as const] : []), ...(mayHang ? ["endless" as const] : [])],
  };
}
