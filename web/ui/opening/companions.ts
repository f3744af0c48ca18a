// Files that add to the open map: scenarios, coordinates and tables of h.

import type { World } from "../../engine/contract.ts";
import { solving } from "../../engine/experiments.ts";
import { applyCompanion, readScenarios } from "../../engine/read.ts";
import type { Work } from "../../jobs/work.ts";
import { isOpen } from "../../kinds/grid/cells.ts";
import { isKind } from "../../kinds/index.ts";
import { inputError } from "../../scene/input-error.ts";
import type { FileContent } from "../../scene/reading.ts";
import { matchesPublished, type Scenario, scenarioRules } from "../../scene/scenarios.ts";
import type { Scene } from "../../scene/types.ts";
import { searchesOf, withSettings } from "../session/searches.ts";
import type { Session } from "../session.ts";

/** The scene with a row's ends, under the rules for which its length was published. */
export function withScenario(scene: Scene, { start, goal }: Scenario): Scene {
  const { goals: _goals, ...rest } = scene;
  const rules = { ...scenarioRules, diagonalCost: undefined };
  return searchesOf(scene).reduce<Scene>((ruled, _, index) => withSettings(ruled, index, rules), {
    ...rest,
    start,
    goal,
  });
}

export function isPlayable(scene: Scene, { start, goal }: Scenario): boolean {
  return isKind(scene, "grid") && isOpen(scene.grid, start) && isOpen(scene.grid, goal);
}

/** A map may have been renamed or pasted. It is the rows' own if it gives a sample of their lengths. */
function* givesLengths(world: () => World, rows: readonly Scenario[]): Work<boolean> {
  const longestFirst = rows.toSorted((one, other) => (other.length ?? 0) - (one.length ?? 0));
  for (const row of longestFirst.slice(0, 3)) {
    const ends = { ...scenarioRules, start: row.start, goal: row.goal };
    const { cost } = yield* solving(world(), world().cheapestOptions(ends));
    if (!matchesPublished(row, cost)) return false;
  }
  return true;
}

async function addScenarios(session: Session, content: FileContent, name: string): Promise<void> {
  const all = await readScenarios(content, name);
  const rows = isKind(session.scene, "grid") ? session.scene.grid.rows : [];
  const fitting = all.filter(({ width, height }) => height === rows.length && width === rows[0]?.length);
  const named = fitting.filter(({ map }) => map === session.history.identity.fileName);
  const scenarios = named.length > 0 ? named : fitting;
  const { scene } = session;
  const playable = scenarios.filter((row) => isPlayable(scene, row));
  const last = playable.at(-1);
  if (!last) throw inputError("no-scenario-fits", { name, map: all[0]?.map });
  if (named.length === 0) {
    const world = (): World => {
      if (session.scene !== scene) throw inputError("map-changed", { name });
      return session.world;
    };
    const isOwn = await session.jobs.run(`Checking ${name}`, (job) => job.run(givesLengths(world, playable)));
    world();
    if (!isOwn) throw inputError("scenarios-of-another-map", { name, map: last.map });
  }
  session.edit(withScenario(session.scene, last));
  session.setView({ scenarios });
  session.notify(null);
}

export async function addCompanion(
  session: Session,
  kind: "scenarios" | "coordinates" | "heuristics",
  content: FileContent,
  name: string,
): Promise<void> {
  if (kind === "scenarios") return addScenarios(session, content, name);
  const before = session.scene;
  const { scene, summary, warnings } = await applyCompanion(before, kind, content, name);
  if (session.scene !== before) throw inputError("map-changed", { name });
  if (!session.edit(scene)) return;
  const { origin } = session.view;
  if (origin) session.setView({ origin: { ...origin, options: { ...origin.options, [kind]: content } } });
  session.notify({ text: [summary, ...warnings].join(" "), tone: warnings.length > 0 ? "warning" : "good" });
}
