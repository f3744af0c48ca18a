// What the tested program is meant to do, as the flags state it.
import type { World } from "../../engine/contract.ts";
import { createWorld } from "../../engine/world.ts";
import type { Coordinates } from "../../explain/format.ts";
import { checkOptions } from "../../scene/schema.ts";
import { algorithmTable, defaults, withUsualId } from "../../scene/table.ts";
import { type Algorithm, algorithms, type Scene, type Settings } from "../../scene/types.ts";
import { listed } from "../../scene/wording.ts";
import type { FlagGroup, Flags } from "../command.ts";
import { inputError } from "../errors.ts";
import { sceneWith, settingFlags } from "../options.ts";
import { graphProtocol } from "./graphs.ts";
import { gridProtocol } from "./grids.ts";
import type { Protocol } from "./protocol.ts";

export interface Task {
  settings: Settings & { algorithm: Algorithm };
  isOnGraphs: boolean;
  hasTerrain: boolean;
  hasEstimates: boolean;
  cells: Coordinates;
}

const testable = algorithms.filter((id) => algorithmTable[id].canBeTested);

export const taskFlags: FlagGroup = {
  title: "What the program is meant to do",
  flags: {
    algorithm: {
      value: "NAME",
      about: `Choose ${listed(testable, "or")}. The default is ${defaults.algorithm}.`,
    },
    moves: { value: "N", about: "4 (the default), or 8 with diagonals that cost √2." },
    corners: settingFlags.flags.corners,
    "no-terrain": { about: "Every cell or edge costs 1, as with bfs." },
    cells: { value: "NAME", about: "How it prints a cell: xy (the default) or row-column." },
    graph: { about: "It reads directed graphs, not grids." },
    estimates: { about: "With --graph, it reads a last line with an admissible h for each node." },
  },
};

export function taskOf(flags: Flags): Task {
  const named = withUsualId(flags.text("algorithm") ?? defaults.algorithm);
  const algorithm = testable.find((id) => id === named);
  if (!algorithm) throw inputError("untestable-algorithm", { found: named, known: testable });
  const cells = flags.text("cells") ?? "xy";
  if (cells !== "xy" && cells !== "row-column") throw inputError("bad-cells", { found: cells });
  const rules = checkOptions({ moves: flags.number("moves"), corners: flags.text("corners") });

  const isOnGraphs = flags.on("graph") ?? false;
  const misplaced = ["moves", "corners", "cells"].find((name) => flags.text(name) !== undefined);
  if (isOnGraphs && misplaced) throw inputError("flag-needs-grids", { flag: `--${misplaced}` });
  if (rules.corners && rules.moves !== 8) throw inputError("corners-need-diagonals");
  const hasEstimates = flags.on("estimates") ?? false;
  if (hasEstimates && !(isOnGraphs && algorithmTable[algorithm].uses.includes("heuristic"))) {
    throw inputError("estimates-need-graph");
  }
  const hasTerrain = !flags.on("no-terrain") && algorithmTable[algorithm].finds !== "fewest-moves";
  return { settings: { ...rules, algorithm }, isOnGraphs, hasTerrain, hasEstimates, cells };
}

/** A task that is ready to set problems. */
export interface Bench {
  task: Task;
  protocol: Protocol;
  /** Calls `use` with a problem inside the core, under the task's settings. */
  within<Result>(problem: Scene, use: (world: World) => Result): Result;
}

export async function benchOf(task: Task): Promise<Bench> {
  const anyWorld = await createWorld({ version: 1, grid: { rows: ["."] } });
  const protocol = task.isOnGraphs
    ? graphProtocol(task.hasTerrain, task.hasEstimates, anyWorld)
    : gridProtocol(task.hasTerrain, task.cells);
  return {
    task,
    protocol,
    within(problem, use) {
      const world = anyWorld.withScene(sceneWith(problem, task.settings));
      try {
        return use(world);
      } finally {
        world.dispose();
      }
    },
  };
}
