// From a source to the map on show. Nothing changes until all of it has been read and checked.

import type { World } from "../../engine/contract.ts";
import type { Opened, Source } from "../../engine/read.ts";
import { createWorld } from "../../engine/world.ts";
import type { Job } from "../../jobs/job.ts";
import { perform } from "../../jobs/perform.ts";
import type { LaidOut } from "../../jobs/tasks.ts";
import type { Work } from "../../jobs/work.ts";
import { hasNegativeCost, kindOf } from "../../kinds/index.ts";
import { outputOf } from "../../kinds/outputs.ts";
import { isFileContent } from "../../scene/decode.ts";
import { goalsOf } from "../../scene/ends.ts";
import { InputError } from "../../scene/input-error.ts";
import { isAddress } from "../../scene/link.ts";
import { checkReadOptions, type ReadOptions } from "../../scene/reading.ts";
import type { Scene } from "../../scene/types.ts";
import { listed } from "../../scene/wording.ts";
import { waysOut } from "../frame/ways-out.ts";
import { offerPreview } from "../session/ahead.ts";
import type { Arrival } from "../session/identity.ts";
import { speeds } from "../session/player.ts";
import { searchesOf } from "../session/searches.ts";
import type { Notice, Origin } from "../session/view.ts";
import type { Session } from "../session.ts";
import { missingEnds } from "./ends.ts";

/** A scene that is ready to show. Whoever asked for it disposes the world, which has the scene's map. */
export interface Built {
  scene: Scene;
  world: World;
}

export interface Prepared extends Opened, Built {
  /** `null` for a scene or a link, which can be read in only one way. */
  origin: Origin | null;
  /** What the user should know beyond the reading's summary. */
  remarks: string[];
  /** With none, it is a new map that is only looked at. */
  arrival?: Arrival;
}

/** From these sizes a worker is worth its start. A link may unpack to a thousand times its length. */
const large = { file: 200_000, link: 8000 };

let turns = 0;
const openings = new WeakMap<Session, Map<Job, number>>();
const shownTurns = new WeakMap<Session, number>();

/** Take one when a load is asked for. Of two that race, the later stays on show. */
export function turnOf(): number {
  return ++turns;
}

export function isSuperseded(session: Session, turn: number): boolean {
  return turn < (shownTurns.get(session) ?? 0);
}

/** Throws for an end on a wall or off the map. Settings that clash are left for the page to offer a way out. */
function checkEnds(world: World): void {
  const algorithm = hasNegativeCost(world.scene) ? "bellman-ford" : "bfs";
  if (world.scene.start !== undefined)
    world.plan({
      algorithm,
      bidirectional: false,
      tree: false,
      storage: "list",
      mistake: undefined,
      visit: "any",
    });
}

const mostToVisit = 30;

function isLarge(source: Source): boolean {
  if (!isFileContent(source)) return false;
  if (typeof source !== "string") return source.byteLength > large.file;
  return source.length > (isAddress(source) || source.startsWith("#w") ? large.link : large.file);
}

function* preparing(world: World): Work {
  for (const index of searchesOf(world.scene).keys()) {
    try {
      yield* world.preparing(world.optionsOf(index));
    } catch (error) {
      // The search's lane shows the refusal, with a way out.
      if (!(error instanceof InputError)) throw error;
    }
  }
}

/** Does the slow parts of showing a scene. `complete` may give the scene its ends. */
export async function build(
  { scene: given, layout }: LaidOut,
  job: Job,
  complete = async (world: World): Promise<Scene> => world.scene,
): Promise<Built> {
  if (layout) outputOf(given).layout?.keep(given, layout);
  const bare = await createWorld(given, job);
  let world: World | undefined;
  try {
    await job.run(preparing(bare), "Checking the heuristic");
    world = bare.withScene(await complete(bare));
    // A formula can be checked only once there is a goal.
    if (world.scene !== given) await job.run(preparing(world), "Checking the heuristic");
    await job.rest();
    return { scene: world.scene, world };
  } catch (error) {
    world?.dispose();
    throw error;
  } finally {
    bare.dispose();
  }
}

/** A link, or a map that `isSaved`, opens as it was left, with or without ends. */
export async function prepare(
  given: Source,
  options: ReadOptions,
  job: Job,
  isSaved = false,
): Promise<Prepared> {
  const source = given instanceof URL ? given.href : given;
  const input = { source, options: checkReadOptions(options) };
  const { layout, ...opened } = await perform("read", input, job, isLarge(source));
  const { reading } = opened;
  const remarks = [...reading.warnings];
  const built = await build({ scene: opened.scene, layout }, job, async (world) => {
    checkEnds(world);
    const ends = isSaved || reading.format === "link" ? {} : await missingEnds(world, job);
    const added = Object.keys(ends);
    if (added.length === 0) return world.scene;
    remarks.push(
      `It has no ${listed(added, "or")}, so ${added.length > 1 ? "both were" : "one was"} chosen. Drag S or G to move it.`,
    );
    return { ...world.scene, ...ends };
  });
  const isFile = isFileContent(source) && reading.format !== "scene" && reading.format !== "link";
  return { ...opened, ...built, origin: isFile ? { content: source, options, reading } : null, remarks };
}

/** Has the job cancelled once a later map is on show. */
export function stopIfSuperseded(session: Session, job: Job, turn: number): void {
  openings.set(session, (openings.get(session) ?? new Map()).set(job, turn));
}

/** A speed at which a search of much of the map takes a minute or so. */
function speedFor({ nodeCount, scene }: World): number {
  if (kindOf(scene).makesStates) return 2;
  if (kindOf(scene).hasNames && nodeCount <= 40) return 1;
  return speeds.findLast((speed) => speed <= nodeCount / 15 && speed >= 8) ?? 8;
}

/** Puts another map on show, with the tool, tab and speed that suit it. */
export function openScene(
  session: Session,
  scene: Scene,
  turn = turnOf(),
  built?: World,
  arrival?: Arrival,
): void {
  session.open(scene, built, arrival);
  shownTurns.set(session, turn);
  const waiting = openings.get(session) ?? new Map<Job, number>();
  for (const [job, its] of waiting) {
    if (its < turn) job.cancel();
    if (its <= turn) waiting.delete(job);
  }
  session.player.setSpeed(speedFor(session.world));
}

/** False if a later load is on show already. `actions` go with the notice of how a file was read. */
export function show(
  session: Session,
  prepared: Prepared,
  turn: number,
  actions: Notice["actions"] = [],
): boolean {
  if (isSuperseded(session, turn)) return false;
  const { scene, origin, remarks, reading } = prepared;
  openScene(session, scene, turn, prepared.world, prepared.arrival);
  session.setView({ origin });
  if (reading.format === "link") offerPreview(session, prepared.view?.layers?.includes("preview") ?? false);
  const { length } = goalsOf(scene);
  const visitAll = {
    label: `Visit all ${length} goals`,
    act: () => session.changeSettings({ visit: "all" }),
  };
  if (origin && length > 1 && length <= mostToVisit && !session.view.guest) actions = [visitAll, ...actions];
  if (remarks.length > 0 || actions.length > 0) {
    const tone = reading.warnings.length > 0 ? "warning" : "muted";
    // The notice lies over the line that has the refusal and its way out.
    const refusal = hasNegativeCost(scene) && !session.lane.isWaiting ? session.lane.problem : null;
    session.notify({
      text: [reading.summary, ...remarks, refusal].filter(Boolean).join(" "),
      tone,
      actions: refusal ? [...waysOut(session, session.activeIndex), ...actions] : actions,
    });
  }
  return true;
}
