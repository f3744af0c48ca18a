// Files that add to the open map: scenarios, coordinates and tables of h.

import { applyCompanion, readScenarios } from "../../engine/read.ts";
import { isOpen } from "../../kinds/grid/cells.ts";
import { isKind } from "../../kinds/index.ts";
import { inputError } from "../../scene/input-error.ts";
import type { FileContent } from "../../scene/reading.ts";
import { type Scenario, scenarioRules } from "../../scene/scenarios.ts";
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

async function addScenarios(session: Session, content: FileContent, name: string): Promise<void> {
  const all = await readScenarios(content, name);
  const rows = isKind(session.scene, "grid") ? session.scene.grid.rows : [];
  const fitting = all.filter(({ width, height }) => height === rows.length && width === rows[0]?.length);
  const named = fitting.filter(({ map }) => map === session.view.origin?.options.name);
  const scenarios = named.length > 0 ? named : fitting;
  const last = scenarios.findLast((row) => isPlayable(session.scene, row));
  if (!last) throw inputError("no-scenario-fits", { name, map: all[0]?.map });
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
