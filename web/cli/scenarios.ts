// wayfront solve --scen: holds a search against the published lengths of a Moving AI scenario file.

import type { World } from "../engine/contract.ts";
import { readScenarios } from "../engine/read.ts";
import type { Ending } from "../engine/results.ts";
import { formatNumber } from "../explain/format.ts";
import { formatCell } from "../kinds/grid/cells.ts";
import { isKind, kindOf } from "../kinds/index.ts";
import { matchesPublished, type Scenario, scenarioRules } from "../scene/scenarios.ts";
import type { Cell, Grid, Options } from "../scene/types.ts";
import { quote, thousands } from "../scene/wording.ts";
import { inputError, inputErrorAt } from "./errors.ts";
import { nameOf, readBytes } from "./files.ts";
import { note, progressBar } from "./output.ts";

interface Miss {
  line: number;
  start: Cell;
  goal: Cell;
  /** `null` is no path. */
  published: number | null;
  cost: number | null;
  status: Ending;
}

export interface Tally {
  matched: number;
  failed: number;
  skipped: number;
  /** Over all the rows that ran. */
  expanded: number;
  failures: Miss[];
  skips: { line: number; reason: string }[];
}

export async function checkScenarios(
  world: World,
  options: Options,
  { mapFile, scenarioFile, every = 1 }: { mapFile: string; scenarioFile: string; every?: number },
): Promise<Tally> {
  const { scene } = world;
  if (!isKind(scene, "grid")) throw inputError("scenarios-need-grid", { kind: kindOf(scene).name });
  const { grid } = scene;
  if ("start" in options || "goal" in options || "goals" in options) {
    throw inputError("scenarios-with-ends");
  }
  if (!Number.isInteger(every) || every < 1) {
    throw inputError("flag-out-of-range", { flag: "--every", least: 1, found: every });
  }
  const name = nameOf(scenarioFile);
  const all = await readScenarios(await readBytes(scenarioFile), name);

  // A file may have rows for several maps. If it names none like this one, the map may have been renamed.
  const map = nameOf(mapFile);
  const isNamed = all.some((row) => row.map === map);
  const isOurs = (row: Scenario): boolean => !isNamed || row.map === map;
  for (const row of all.filter(isOurs)) checkFits(row, grid, name);
  if (!isNamed && all.length > 0) note(`Warning: ${name} is for ${quote(all[0].map)}, not ${quote(map)}.`);

  const rows = all.filter((_, index) => index % every === 0);
  const tally: Tally = { matched: 0, failed: 0, skipped: 0, expanded: 0, failures: [], skips: [] };
  const showProgress = progressBar(rows.length);
  try {
    for (const [index, row] of rows.entries()) {
      showProgress(index);
      const { line, start, goal, length } = row;
      const reason = isOurs(row) ? blockedEnd(row, grid) : `it is for ${quote(row.map)}`;
      if (reason) {
        tally.skipped = tally.skips.push({ line, reason });
        continue;
      }
      const { status, cost, expanded } = world.solve({ ...scenarioRules, ...options, start, goal });
      tally.expanded += expanded;
      if (status !== "limit" && matchesPublished(row, cost)) tally.matched++;
      else tally.failed = tally.failures.push({ line, start, goal, published: length, cost, status });
    }
  } finally {
    showProgress(rows.length);
  }
  return tally;
}

function checkFits(row: Scenario, { rows }: Grid, name: string): void {
  const [width, height] = [rows[0].length, rows.length];
  const place = { file: name, line: row.line };
  if (row.width !== width || row.height !== height) {
    throw inputErrorAt(place, "scenario-for-another-map", {
      map: row.map,
      wanted: [row.width, row.height],
      size: [width, height],
    });
  }
  for (const end of ["start", "goal"] as const) {
    const [x, y] = row[end];
    if (rows[y]?.[x] === undefined) {
      throw inputErrorAt({ ...place, cell: [x, y] }, "scenario-off-map", { end, x, y });
    }
  }
}

function blockedEnd(row: Scenario, { rows }: Grid): string | undefined {
  const end = (["start", "goal"] as const).find((end) => rows[row[end][1]][row[end][0]] === "#");
  return end && `the ${end} ${formatCell(row[end])} is on a wall`;
}

export function describeTally({ matched, failed, skipped, failures, skips }: Tally): string {
  const length = (cost: number | null): string => (cost === null ? "no path" : formatNumber(cost, 8));
  const firstFew = <Row>(rows: Row[], describe: (row: Row) => string): string[] => [
    ...rows.slice(0, 12).map(describe),
    ...(rows.length > 12 ? [`… and ${thousands(rows.length - 12)} more, which --json lists.`] : []),
  ];
  return [
    ...firstFew(skips, ({ line, reason }) => `Line ${line} is left out: ${reason}.`),
    ...firstFew(failures, ({ line, start, goal, published, cost, status }) => {
      const found = status === "limit" ? "stopped at the limit" : `found ${length(cost)}`;
      return `Line ${line}, ${formatCell(start)} to ${formatCell(goal)}: published ${length(published)}, ${found}.`;
    }),
    `${matched} matched, ${failed} failed, ${skipped} skipped`,
  ].join("\n");
}
