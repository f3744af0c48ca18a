// From a source to the map on show. Nothing changes until all of it has been read and checked.

import type { World } from "../../engine/contract.ts";
import { type Opened, readScene, type Source } from "../../engine/read.ts";
import { createWorld } from "../../engine/world.ts";
import { kindOf } from "../../kinds/index.ts";
import { isFileContent } from "../../scene/decode.ts";
import type { ReadOptions } from "../../scene/reading.ts";
import type { Scene } from "../../scene/types.ts";
import { listed } from "../../scene/wording.ts";
import { speeds } from "../session/player.ts";
import type { Notice, Origin } from "../session/view.ts";
import type { Session } from "../session.ts";
import { missingEnds } from "./ends.ts";

export interface Prepared extends Opened {
  /** `null` for a scene or a link, which can be read in only one way. */
  origin: Origin | null;
  /** What the user should know beyond the reading's summary. */
  remarks: string[];
}

let turns = 0;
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
  if (world.scene.start !== undefined)
    world.plan({ algorithm: "bfs", bidirectional: false, tree: false, storage: "list", mistake: undefined });
}

export async function prepare(source: Source, options: ReadOptions): Promise<Prepared> {
  const opened = await readScene(source, options);
  const { reading } = opened;
  const isFile = isFileContent(source) && reading.format !== "scene" && reading.format !== "link";
  const world = await createWorld(opened.scene);
  try {
    checkEnds(world);
    const ends = reading.format === "link" ? {} : await missingEnds(world);
    const added = Object.keys(ends);
    const remarks = [...reading.warnings];
    if (added.length > 0) {
      remarks.push(
        `It has no ${listed(added, "or")}, so ${added.length > 1 ? "both were" : "one was"} chosen. Drag S or G to move it.`,
      );
    }
    const origin = isFile ? { content: source, options, reading } : null;
    return { ...opened, scene: { ...opened.scene, ...ends }, origin, remarks };
  } finally {
    world.dispose();
  }
}

/** A speed at which a search of much of the map takes a minute or so. */
function speedFor({ nodeCount, scene }: World): number {
  if (kindOf(scene).hasNames && nodeCount <= 40) return 1;
  return speeds.findLast((speed) => speed <= nodeCount / 15 && speed >= 8) ?? 8;
}

/** Puts another map on show, with the tool, tab and speed that suit it. */
export function openScene(session: Session, scene: Scene, turn = turnOf()): void {
  session.open(scene);
  shownTurns.set(session, turn);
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
  openScene(session, scene, turn);
  session.setView({ origin });
  if (remarks.length > 0 || actions.length > 0) {
    const tone = reading.warnings.length > 0 ? "warning" : "muted";
    session.notify({ text: [reading.summary, ...remarks].join(" "), tone, actions });
  }
  return true;
}
