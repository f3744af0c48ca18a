// One node in words, for the card and for screen readers.

import type { NodeIndex } from "../engine/contract.ts";
import { descriptions } from "../explain/algorithms/index.ts";
import { type Coordinates, formatCount, formatNumber, formatRoute } from "../explain/format.ts";
import { tellBound } from "../explain/landmarks.ts";
import { timesWriter } from "../explain/times.ts";
import { goalSet } from "../explain/tour.ts";
import { formatPlace } from "../kinds/index.ts";
import { boardOf } from "../kinds/outputs.ts";
import { landmarksOf } from "./paint/landmarks.ts";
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

export function factsOf(contents: MapContents, node: NodeIndex, coordinates: Coordinates): NodeFacts {
  const { world, timeline, overlay } = contents;
  const name = (index: NodeIndex): string => formatPlace(world.scene, world.placeOf(index), coordinates);
  const board = boardOf(world.scene);
  const { start, goals } = endsOf(contents);
  const ends = [...(node === start ? ["start"] : []), ...(goals.includes(node) ? ["goal"] : [])];
  const landmark = landmarksOf(contents).indexOf(node);
  if (landmark >= 0) ends.push(`landmark ${landmark + 1}`);
  const lesson = overlay?.describe?.(node);
  const facts: NodeFacts = {
    name: timeline?.shownGoals
      ? `${name(node)} ${goalSet(world, timeline.plan, timeline.shownGoals)}`
      : name(node),
    traits: [...ends, ...board.traitsOf(node, false)],
    numbers: [],
    notes: lesson ? [lesson] : [],
    canJump: false,
  };
  if (!timeline) return facts;
  const [visit] = timeline.shown([node]);
  if (overlay?.hideNumbers) {
    return visit
      ? { ...facts, traits: [...facts.traits, visit.takenAt === null ? "waiting" : "expanded"] }
      : facts;
  }
  facts.canJump = timeline.whenExpanded(node) !== null;
  const bound = timeline.landmarkBound(node, visit?.backward ?? false);
  if (bound) {
    facts.notes.push(tellBound(bound, timeline.plan, visit?.backward ?? false));
    // The note gives the search's h, which a graph's own would contradict.
    facts.traits = [...ends, ...board.traitsOf(node, true)];
  }
  if (!visit) return facts;

  const { queuedAt, takenAt, backward } = visit;
  facts.numbers = columnsOf(timeline).map(({ key, heading }) => ({
    heading,
    value: formatNumber(visit[key]),
  }));
  const showsH = facts.numbers.some(({ heading }) => heading === "h");
  facts.traits = [...ends, ...board.traitsOf(node, showsH)];
  const reached = queuedAt === 0 ? "Queued first" : `Reached at step ${formatCount(queuedAt)}`;
  const taken = takenAt === null ? "still waiting" : `expanded at step ${formatCount(takenAt)}`;
  facts.notes.push(
    descriptions[timeline.plan.algorithm].sweeps
      ? `Has had this cost from the start since step ${formatCount(queuedAt)}.`
      : `${reached}${backward ? " from the goal" : ""}, ${taken}.`,
  );
  const [discovered, finished] = timesWriter(timeline)(visit).split("/");
  if (discovered)
    facts.notes.push(`Discovered at time ${discovered}${finished && `, finished at time ${finished}`}.`);
  const route = timeline.route(visit.id);
  if (route.length > 1) facts.notes.push(formatRoute(route, name, board.longestRoute));
  return facts;
}

export function spoken({ name, traits, numbers, notes }: NodeFacts): string {
  const values = numbers.map(({ heading, value }) => `${heading} ${value}`);
  return [`${[name, ...traits, ...values].join(", ")}.`, ...notes].join(" ");
}
