// From lines on the globe to a graph in metres. Every point of a line is a node, so edges follow its bends.
import { eachOf, inRuns, type Work } from "../../../jobs/work.ts";
import { choiceError, inputError } from "../../input-error.ts";
import { type ReadOptions, type Travel, travels } from "../../reading.ts";
import type { GraphEdge, GraphNode, Street } from "../../types.ts";
import { checkCount } from "../graph-builder.ts";
import type { Parsed } from "../parsed.ts";
import type { Tally } from "../tally.ts";
import { isOpenTo, oneWayOf, sizeOf, type Tags } from "./access.ts";
import { metresBetween, onWorldMap, type Spot, viewFromAbove } from "./globe.ts";

/** Lines meet where they share a spot, which must be the same object. */
export interface Way {
  spots: Spot[];
  tags: Tags;
  line: number;
}

export const osmCredit = "© OpenStreetMap contributors (ODbL)";

export const travelLabels: Record<Travel, string> = {
  walking: "Walking",
  driving: "Driving, with one-way streets",
  any: "Every way, in both directions",
};

const choiceOf = (travel: Travel) => ({ label: travelLabels[travel], options: { travel } });
const toMillimetres = (metres: number): number => Math.round(metres * 1000) / 1000 + 0;

export function* readNetwork(
  all: readonly Way[],
  tally: Tally,
  options: ReadOptions,
  credit?: string,
): Work<Parsed> {
  const { travel = "walking" } = options;
  const possible = travels.filter((other) => all.some(({ tags }) => isOpenTo(other, tags)));
  if (possible.length === 0) throw inputError("no-streets");
  const others = possible.filter((other) => other !== travel).map(choiceOf);
  if (!possible.includes(travel)) throw choiceError({}, others, "no-street-open", { travel });
  const ways = all.filter(({ tags }) => isOpenTo(travel, tags));
  tally.add(`way(s) not open to ${travel}`, all.length - ways.length);

  const indexes = new Map<Spot, number>();
  yield* inRuns(
    ways.length,
    (from, to) => {
      for (const { spots, line } of ways.slice(from, to)) {
        for (const spot of spots) if (!indexes.has(spot)) indexes.set(spot, indexes.size);
        checkCount(indexes.size, "nodes", line);
      }
    },
    512,
  );
  const spots = [...indexes.keys()];
  const fromAbove = viewFromAbove(spots);
  const nodes: Required<Pick<GraphNode, "id" | "x" | "y">>[] = [];
  yield* eachOf(spots, (spot) => {
    const [x, y] = (fromAbove ?? onWorldMap)(spot).map(toMillimetres);
    nodes.push({ id: spot.id, x, y });
  });

  const edges: GraphEdge[] = [];
  const streets: Street[] = [];
  const directed = travel === "driving";
  const addWay = ({ spots, tags, line }: Way): void => {
    const oneWay = directed ? oneWayOf(tags) : 1;
    for (let at = 1; at < spots.length; at++) {
      const [a, b] = [nodes[indexes.get(spots[at - 1]) as number], nodes[indexes.get(spots[at]) as number]];
      if (a === b) continue;
      // No rounding may make an edge shorter than it is drawn, or `auto` would scale h down for the whole map.
      const drawn = fromAbove ? Math.hypot(a.x - b.x, a.y - b.y) : 0;
      const cost = Math.ceil(1000 * Math.max(metresBetween(spots[at - 1], spots[at]), drawn)) / 1000;
      if (oneWay >= 0) edges.push({ from: a.id, to: b.id, cost });
      if (oneWay <= 0) edges.push({ from: b.id, to: a.id, cost });
    }
    checkCount(edges.length, "edges", line);
    streets.push({
      ...(tags.name && { name: tags.name }),
      size: sizeOf(tags),
      nodes: spots.map(({ id }) => id),
    });
  };
  yield* inRuns(ways.length, (from, to) => ways.slice(from, to).forEach(addWay), 512);
  return {
    scene: { version: 1, ...(credit && { credit }), graph: { directed, nodes, edges, streets } },
    remarks: [
      travelLabels[travel].toLowerCase(),
      "costs are metres",
      ...(credit ? [credit.slice(0, 200)] : []),
    ],
    warnings: [],
    leftOut: tally.leftOut,
    alternatives: others,
  };
}
