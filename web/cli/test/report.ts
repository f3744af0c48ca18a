// A failure as data for --json, and as text for a person.
import { stripVTControlCharacters } from "node:util";
import type { Findings } from "../../engine/check.ts";
import { formatNumber, formatRoute } from "../../explain/format.ts";
import { titleOf } from "../../explain/titles.ts";
import { formatPlace } from "../../kinds/index.ts";
import { encodeLink } from "../../scene/link.ts";
import type { LinkView } from "../../scene/link-view.ts";
import { algorithmTable, defaults } from "../../scene/table.ts";
import type { Place, Scene } from "../../scene/types.ts";
import { counted } from "../../scene/wording.ts";
import type { Bench } from "./task.ts";
import type { Failure } from "./trial.ts";

const linesShown = 12;
const longestLine = 200;
const longestRoute = 40;

/** The path `[]` is "no path". The cost is `null` then, and for a path that is not legal. */
interface Route {
  path: readonly Place[];
  cost: number | null;
}

export interface Report {
  kind: Failure["kind"];
  message: string;
  scene: Scene;
  link: string;
  expected: Route;
  got: Route | null;
  suspects: Findings["suspects"];
  input: string;
  /** The last lines of each. */
  output: string;
  errorOutput: string;
}

function endOf(text: string): string {
  const lines = stripVTControlCharacters(text.slice(-100_000)).trimEnd().split(/\r?\n/).slice(-linesShown);
  return lines
    .map((line) => (line.length > longestLine ? `${line.slice(0, longestLine)}…` : line))
    .join("\n");
}

/** Check my work, with the path as the program should print it, and nothing left to guess about how to read it. */
function viewOf(answer: Route | null, { task, protocol }: Bench): LinkView {
  const { cells, isOnGraphs } = task;
  const view = { tab: "check", ...(!isOnGraphs && { coordinates: cells }) };
  if (!answer) return view;
  const path = answer.path.map(protocol.lineOf).join("\n") || "no path";
  return { ...view, work: { path, reversed: false, ...(!isOnGraphs && { cells, countFrom: 0 }) } };
}

export async function reportOf(failure: Failure, bench: Bench, base: string): Promise<Report> {
  const { problem, kind, message, answer, suspects, execution } = failure;
  const countsMoves = algorithmTable[bench.task.settings.algorithm].finds === "fewest-moves";
  const { scene, best } = bench.within(problem, (world) => ({
    scene: world.scene,
    best: world.solve(countsMoves ? {} : world.cheapestOptions()),
  }));
  return {
    kind,
    message,
    scene,
    link: await encodeLink(scene, base, viewOf(answer, bench)),
    expected: { path: best.path, cost: best.cost },
    got: answer,
    suspects,
    input: bench.protocol.inputOf(problem),
    output: endOf(execution.output),
    errorOutput: endOf(execution.errors),
  };
}

/** "A* on grids (4 directions, terrain)". */
export function describeTask({ task, protocol }: Bench): string {
  const { settings, isOnGraphs, hasTerrain, hasEstimates } = task;
  const details = isOnGraphs
    ? ["directed", hasTerrain ? "with costs" : "every cost 1", hasEstimates && "with h"]
    : [
        `${settings.moves ?? defaults.moves} directions`,
        settings.moves === 8 && `--corners ${settings.corners ?? defaults.corners}`,
        hasTerrain ? "with terrain" : "no terrain",
      ];
  return `${titleOf(settings)} on ${protocol.noun} (${details.filter(Boolean).join(", ")})`;
}

function section(heading: string, body: string): string | false {
  return body !== "" && `${heading}\n${body.trimEnd().replace(/^(?=.)/gm, "  ")}`;
}

function describeRoute({ path, cost }: Route, scene: Scene, { task, protocol }: Bench): string {
  if (path.length === 0) return "no path";
  const route = formatRoute(path, (place) => formatPlace(scene, place, task.cells), longestRoute);
  const measures = [counted(path.length - 1, "move"), cost !== null && `cost ${formatNumber(cost)}`];
  const picture = protocol.draw?.(scene, path) ?? [];
  return [`${route}  (${measures.filter(Boolean).join(", ")})`, ...picture].join("\n");
}

function describeSuspects({ suspects, kind }: Report, { task }: Bench): string | false {
  if (kind === "unreadable") return false;
  if (suspects.length === 0) return "None of the mistakes that Wayfront knows fits this.";
  const lines = suspects.map(({ message }) => `- ${message}`);
  if (kind !== "crash" && suspects.some(({ name }) => name === "swapped-xy")) {
    const [first, other] = task.cells === "xy" ? ["row", "row-column"] : ["column", "xy"];
    lines.push(`If the program is meant to print the ${first} first, test it with --cells ${other}.`);
  }
  if (suspects.length > 1) {
    lines.push("Your mistake may be another. To know, give Check my work your order of expansion.");
  }
  return section(suspects.length > 1 ? "Suspects, the likeliest first:" : "Suspect:", lines.join("\n"));
}

export function describeFailure(report: Report, bench: Bench, isLinkLocal: boolean): string {
  const { scene, expected, got } = report;
  const showsOutput = !got || report.kind === "wrong-ends";
  const sections = [
    report.message,
    section(`The smallest input found, ${bench.protocol.sizeOf(scene)}:`, report.input),
    got && section("Your answer:", describeRoute(got, scene, bench)),
    section("A right answer:", describeRoute(expected, scene, bench)),
    showsOutput && section("The end of its output:", report.output),
    section("The end of its error output:", report.errorOutput),
    describeSuspects(report, bench),
    section(`Open it in Check my work${isLinkLocal ? ", while `wayfront` is running" : ""}:`, report.link),
  ];
  return `\n${sections.filter(Boolean).join("\n\n")}`;
}
