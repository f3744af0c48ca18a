// wayfront solve

import { costBothWays } from "../engine/both-ways.ts";
import type { Plan, World } from "../engine/contract.ts";
import type { Ending, Reached, Result } from "../engine/results.ts";
import { createWorld } from "../engine/world.ts";
import { descriptions } from "../explain/algorithms/index.ts";
import { formatNumber, formatRoute } from "../explain/format.ts";
import { subtitleOf, titleOf } from "../explain/titles.ts";
import { inOrderOfVisits, tellObstacle } from "../explain/tour.ts";
import { drawGrid } from "../kinds/grid/terminal.ts";
import { formatPlace, isKind, kindOf, nounOf } from "../kinds/index.ts";
import type { Cell, Place, Scene } from "../scene/types.ts";
import { counted, thousands } from "../scene/wording.ts";
import { type Command, exitCodes } from "./command.ts";
import { inputError } from "./errors.ts";
import { endFlags, optionsOf, settingFlags } from "./options.ts";
import { print, writeJson } from "./output.ts";
import { checkScenarios, describeTally } from "./scenarios.ts";
import { describeReading, openSource, readingFlags } from "./source.ts";

const costDigits = 6;
const longestList = 40;
const widestTable = 20;

const endings: Record<Ending, string> = {
  found: "Path found",
  "no-path": "No path",
  limit: "Stopped at the limit, with no answer",
  "negative-cycle": "A negative cycle, so no answer",
  complete: "Reached all that can be reached",
  cutoff: "Cut off at the depth limit, so more may lie deeper",
  stuck: "Stuck, with no path found",
};

export const solve: Command = {
  summary: "Finds a path, or checks a Moving AI scenario file.",
  operands: ["FILE|LINK"],
  groups: [
    {
      title: "Options",
      flags: {
        json: { about: "Print the result as JSON, with the whole path." },
        trace: { about: "Also print each node that was taken, in order." },
        scen: { value: "FILE", about: "Run the rows of a .scen file, and exit with 1 if any cost is wrong." },
        every: { value: "N", about: "With --scen, run only every Nth row." },
      },
    },
    endFlags,
    settingFlags,
    readingFlags,
  ],
  examples: [
    "solve arena.map --from 1,11 --to 40,30",
    "solve roads.csv --from Arad --to Bucharest --algorithm dijkstra --json",
    "solve arena.map --scen arena.map.scen --algorithm jps",
  ],

  async run([operand], flags) {
    const opened = await openSource(operand, flags);
    const { scene, reading } = opened;
    const json = flags.on("json");
    if (!json) print(describeReading(reading));
    const options = optionsOf(flags, opened);
    const world = await createWorld(scene);

    const scenarioFile = flags.text("scen");
    const every = flags.number("every");
    if (scenarioFile !== undefined) {
      if (flags.on("trace")) throw inputError("trace-with-scenarios");
      const tally = await checkScenarios(world, options, { mapFile: operand, scenarioFile, every });
      if (json) await writeJson({ ...tally, reading });
      else print(describeTally(tally));
      return tally.failed > 0 ? exitCodes.failedCheck : exitCodes.answered;
    }

    if (every !== undefined) throw inputError("every-needs-scenarios");
    const algorithm = options.algorithm ?? scene.searches?.[0]?.algorithm ?? scene.rules?.algorithm;
    const needsStart = !algorithm || descriptions[algorithm].sweeps !== "pairs";
    if (needsStart && (options.start ?? scene.start) === undefined) {
      throw inputError("start-flag-missing", { form: kindOf(scene).words.argument });
    }
    const result = world.solve({ ...options, trace: flags.on("trace") });
    const bothWays = result.status === "no-path" ? await costBothWays(scene, reading, options) : null;
    const hint =
      bothWays === null
        ? []
        : [`With the edges read both ways (--no-directed), it costs ${formatNumber(bothWays, costDigits)}.`];
    const hopeless = result.cost === null && kindOf(scene).whyHopeless?.(world, world.plan(options));
    if (hopeless) hint.push(hopeless);
    if (result.unreachable)
      hint.unshift(
        tellObstacle(world, world.plan(options), [result.unreachable.from, result.unreachable.goal]),
      );
    if (json)
      await writeJson({ ...result, reading: { ...reading, warnings: [...reading.warnings, ...hint] } });
    else print([describeResult(world, world.plan(options), result), ...hint].join("\n\n"));
    return exitCodes.answered;
  },
};

function describeResult(world: World, plan: Plan, result: Result): string {
  const { scene } = world;
  const kind = kindOf(scene);
  const { status, cost, path, expanded, reached, cycle, distances } = result;
  const { sweep } = descriptions[plan.algorithm];
  const searches = scene.searches?.length ?? 1;
  const details = [
    subtitleOf(plan, scene),
    plan.visit === "all" && "visiting every goal",
    searches > 1 && `the first of ${searches} searches`,
  ];
  const move = descriptions[plan.algorithm].strides === "any-angle" ? "straight line" : "move";
  const route = (places: Place[]): string =>
    formatRoute(places, (place) => formatPlace(scene, place), kind.longestRoute ?? longestList);
  const facts = {
    Search: [titleOf(plan), ...details].filter(Boolean).join(", "),
    Result: distances && status === "complete" ? "Distances found between all pairs" : endings[status],
    Cost: cost !== null && formatNumber(cost, costDigits),
    Path: path.length > 0 && `${route(path)} (${counted(path.length - 1, move)})`,
    Visits:
      plan.visit === "all" &&
      inOrderOfVisits(
        plan,
        path.map((place) => world.nodeOf(place)),
      )
        .map((goal) => formatPlace(scene, world.placeOf(goal)))
        .join(", "),
    Cycle: cycle && route([...cycle, cycle[0]]),
    Reached: reached && counted(reached.length, nounOf(scene)),
    Expanded: !sweep && thousands(expanded),
    Work: sweep?.steps(expanded),
    Order: result.order?.map((place) => formatPlace(scene, place)).join(", "),
  };
  const lines = Object.entries(facts).flatMap(([name, fact]) => (fact ? `${name}:`.padEnd(10) + fact : []));

  if (distances) lines.push("", describeDistances(world, distances));
  else if (reached && reached.length > 0) lines.push("", describeReached(scene, reached));
  else if (isKind(scene, "grid")) {
    const cellOf = (node: number): Cell => world.placeOf(node) as Cell;
    const marks = { start: cellOf(plan.start), goals: plan.goals.map(cellOf), path: path as Cell[] };
    lines.push("", drawGrid(scene.grid, marks, { columns: process.stdout.columns || 100, lines: 50 }));
  }
  return `\n${lines.join("\n")}`;
}

function describeReached(scene: Scene, reached: Reached[]): string {
  const hasTimes = reached[0].finished !== undefined;
  const rows = reached
    .slice(0, longestList)
    .map(({ node, cost, parent, discovered, finished }) => [
      formatPlace(scene, node),
      formatNumber(cost, costDigits),
      ...(hasTimes ? [String(discovered), String(finished)] : []),
      parent === null ? "-" : formatPlace(scene, parent),
    ]);
  rows.unshift(["Place", "Cost", ...(hasTimes ? ["Discovered", "Finished"] : []), "Parent"]);
  const width = (column: number): number => Math.max(...rows.map((row) => row[column].length));
  const lines = rows.map(([place, ...rest]) =>
    [
      place.padEnd(width(0)),
      ...rest.slice(0, -1).map((number, at) => number.padStart(width(at + 1))),
      rest.at(-1),
    ].join("  "),
  );
  const more = reached.length - longestList;
  if (more > 0) lines.push(`… and ${thousands(more)} more, which --json lists.`);
  return lines.join("\n");
}

/** From each row's node to each column's. */
function describeDistances(world: World, distances: (number | null)[][]): string {
  if (distances.length > widestTable) return "The distances are too many to print here. --json lists them.";
  const names = distances.map((_, node) => formatPlace(world.scene, world.placeOf(node)));
  const rows = distances.map((row, from) => [
    names[from],
    ...row.map((cost) => formatNumber(cost ?? Infinity, costDigits)),
  ]);
  rows.unshift(["From \\ to", ...names]);
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) => row.map((cell, column) => cell.padStart(widths[column])).join("  ")).join("\n");
}
