// One node in words, for the card and for screen readers.

import type { NodeIndex } from "../engine/contract.ts";
import { type Coordinates, formatCount, formatNumber, formatPlace, formatRoute } from "../explain/format.ts";
import { costOfLetter } from "../kinds/grid/edits.ts";
import type { Graph } from "../scene/types.ts";
import { columnsOf, endsOf } from "./paint/painting.ts";
import type { MapContents } from "./types.ts";

export interface NodeFacts {
  name: string;
  /** Such as "start", "wall" or "cost 5". */
  traits: string[];
  numbers: { heading: string; value: string }[];
  /** Whole sentences. There are none if the map alone says all that is known. */
  notes: string[];
  /** Whether the search expands it, before or after the cursor. */
  canJump: boolean;
}

function groundOf({ world }: MapContents, node: NodeIndex): string[] {
  const { grid, graph } = world.scene;
  if (graph) return graph.nodes[node].h === undefined ? [] : [`h ${formatNumber(graph.nodes[node].h)}`];
  const width = grid.rows[0].length;
  const cost = costOfLetter(grid, grid.rows[Math.floor(node / width)][node % width]);
  return cost === undefined ? ["wall"] : cost === 1 ? [] : [`cost ${formatNumber(cost)}`];
}

export function factsOf(contents: MapContents, node: NodeIndex, coordinates: Coordinates): NodeFacts {
  const { world, timeline, overlay } = contents;
  const name = (index: NodeIndex): string => formatPlace(world.placeOf(index), coordinates);
  const { start, goals } = endsOf(contents);
  const ends = [...(node === start ? ["start"] : []), ...(goals.includes(node) ? ["goal"] : [])];
  const lesson = overlay?.describe?.(node);
  const facts: NodeFacts = {
    name: name(node),
    traits: [...ends, ...groundOf(contents, node)],
    numbers: [],
    notes: lesson ? [lesson] : [],
    canJump: false,
  };
  if (!timeline) return facts;
  const [visit] = timeline.inspect([node]);
  if (overlay?.hideNumbers) {
    return visit
      ? { ...facts, traits: [...facts.traits, visit.takenAt === null ? "waiting" : "expanded"] }
      : facts;
  }
  facts.canJump = timeline.whenExpanded(node) !== null;
  if (!visit) return facts;

  const { queuedAt, takenAt, backward } = visit;
  facts.numbers = columnsOf(timeline).map(({ key, heading }) => ({
    heading,
    value: formatNumber(visit[key]),
  }));
  if (facts.numbers.some(({ heading }) => heading === "h") && world.scene.graph) facts.traits = ends;
  const reached = queuedAt === 0 ? "Queued first" : `Reached at step ${formatCount(queuedAt)}`;
  const taken = takenAt === null ? "still waiting" : `expanded at step ${formatCount(takenAt)}`;
  facts.notes.push(`${reached}${backward ? " from the goal" : ""}, ${taken}.`);
  const route = timeline.route(visit.id);
  if (route.length > 1) facts.notes.push(formatRoute(route, name, world.scene.grid ? 4 : 7));
  return facts;
}

export function spoken({ name, traits, numbers, notes }: NodeFacts): string {
  const values = numbers.map(({ heading, value }) => `${heading} ${value}`);
  return [`${[name, ...traits, ...values].join(", ")}.`, ...notes].join(" ");
}

export function edgeName({ directed, edges }: Graph, edge: number): string {
  const { from, to } = edges[edge];
  return directed ? `Edge from ${from} to ${to}` : `Edge between ${from} and ${to}`;
}
