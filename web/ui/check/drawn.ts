// How a check shows on the map and in the sentence under it.
import type { Overlay } from "../../canvas/types.ts";
import type { Judged } from "../../check/judge.ts";
import type { NodeIndex, Plan, Timeline, World } from "../../engine/contract.ts";
import { formatNumber, formatPair } from "../../explain/format.ts";
import { descriptions } from "../../explain/index.ts";
import { type Sentence, say, strong, verbatim } from "../../explain/sentence.ts";
import type { Algorithm, Place } from "../../scene/types.ts";
import { counted } from "../../scene/wording.ts";

/** A path has a gap wherever it leaves the map. */
function stretchesOf(world: World, path: readonly Place[]): NodeIndex[][] {
  const stretches: NodeIndex[][] = [[]];
  for (const place of path) {
    const node = world.nodeOf(place);
    if (node < 0) stretches.push([]);
    else stretches.at(-1)?.push(node);
  }
  return stretches;
}

/** Their path beside a best one, and the move that is illegal. */
export function pathsOverlay(world: World, { read, findings }: Judged, plan: Plan): Overlay {
  const { path } = read.attempt;
  const { best, pathCost, problems } = findings;
  if (!path) return {};
  const [own, least] = formatPair(pathCost ?? 0, best?.cost ?? 0);
  const countsMoves = descriptions[plan.algorithm].finds === "fewest-moves" || plan.depthLimit !== null;
  const measure = (places: readonly Place[], cost: string): string =>
    countsMoves ? counted(places.length - 1, "move") : `cost ${cost}`;
  const isWrong = problems.some(({ kind }) => kind !== "wrong-order" && kind !== "wrong-cost");
  const paths: NonNullable<Overlay["paths"]>[number][] = [];
  if (best) {
    const label = `A ${countsMoves ? "shortest" : "cheapest"} path, ${measure(best.path, least)}`;
    paths.push({ stretches: stretchesOf(world, best.path), kind: "best", label });
  }
  if (path.length > 0) {
    const label = pathCost === null ? "Your path" : `Your path, ${measure(path, own)}`;
    paths.push({ stretches: stretchesOf(world, path), kind: isWrong ? "wrong" : "given", label });
  }
  const move = problems.find(({ kind }) => kind === "illegal-move")?.step;
  const flaggedNodes = move
    ? stretchesOf(world, path.slice(move - 1, move + 1))
        .flat()
        .slice(-1)
    : [];
  return { paths, flaggedNodes, flagLabel: "Illegal move" };
}

/** Enough to show the choice. An open field may have thousands of equals. */
const mostMarked = 50;

export function wrongStepMarks({ findings: { wrongStep } }: Judged, algorithm: Algorithm): Overlay["marks"] {
  if (!wrongStep) return [];
  const label = `What ${descriptions[algorithm].shortName} may take`;
  const allowed = wrongStep.allowed.slice(0, mostMarked);
  return [
    ...(wrongStep.taken < 0
      ? []
      : [{ node: wrongStep.taken, kind: "wrong", label: "What you took" } as const]),
    ...allowed.map((node, at) => ({ node, kind: "chosen", label: at === 0 ? label : undefined }) as const),
  ];
}

/** The usual sentence would give Wayfront's tie rule as the reason for a choice that their program made. */
export function retell(
  world: World,
  timeline: Timeline,
  { read, findings }: Judged,
  position: number,
  usual: Sentence,
): Sentence {
  const { wrongStep, followed, problems } = findings;
  const { shortName } = descriptions[timeline.plan.algorithm];
  if (position === wrongStep?.position)
    return verbatim(problems.find(({ kind }) => kind === "wrong-order")?.message ?? "");
  if (position > followed.nodes.length)
    return say`${strong(`Past your ${wrongStep ? "last right step" : "order"}, ${shortName} goes on alone.`)} ${usual}`;
  const taken = timeline.choice(position)?.taken;
  if (!taken) return say`This replays your order. Step forward to follow it.`;
  const name = [{ text: read.label(world.placeOf(taken.node)), strong: true, node: taken.node }];
  const key = { astar: "f", dijkstra: "g", greedy: "h" }[timeline.plan.algorithm as string];
  const reason = key ? `: nothing waited with a lower ${key} than its ${formatNumber(taken.f)}` : "";
  return say`You took ${name}, which ${shortName} may take here${reason}.`;
}
