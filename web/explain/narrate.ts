// One sentence for each expansion, and one for each line of pseudocode that it runs.
import type { EventKind, Plan, StepEvent } from "../engine/contract.ts";
import { descriptions } from "./algorithms/index.ts";
import type { Line, Moment, RecordedSearch } from "./description.ts";
import { faultyPseudocode } from "./mistakes.ts";
import { tellNeighbours } from "./neighbours.ts";
import { nameOf } from "./phrases.ts";
import { joined, type Sentence, strong } from "./sentence.ts";

/** A pause at one line of pseudocode. Show it with `timeline.seek(position, eventCount)`. */
export interface LineStop {
  /** An index into `pseudocodeOf(plan)`. */
  line: number;
  eventCount: number;
  /** The event that the line deals with, and its place among those of the expansion. */
  event: StepEvent;
  eventIndex: number;
  sentence: Sentence;
}

export function pseudocodeOf(plan: Plan): Line[] {
  return plan.mistake ? faultyPseudocode(plan.mistake, plan) : descriptions[plan.algorithm].pseudocode(plan);
}

function momentsOf(
  subject: RecordedSearch,
  position: number,
): { events: StepEvent[]; at(index: number): Moment } {
  const { world, timeline, coordinates } = subject;
  const events = timeline.events(position);
  const name = (node: number): Sentence => strong(nameOf(subject, node));
  const { plan } = timeline;
  const shared = {
    world,
    timeline,
    coordinates,
    plan,
    description: descriptions[plan.algorithm],
    position,
    name,
  };
  return {
    events,
    at: (index) => ({
      ...shared,
      event: events[index] as StepEvent,
      previous: events[index - 1],
      next: events[index + 1],
    }),
  };
}

function stopsOf(code: readonly Line[], moment: Moment, index: number): (LineStop & { acts: boolean })[] {
  let happened = false;
  const stops = code.flatMap(({ on, tell, acts }, line) => {
    const sentence = on.includes(moment.event.kind) ? tell(moment) : null;
    if (!sentence) return [];
    happened ||= acts;
    return {
      line,
      eventCount: happened ? index + 1 : index,
      event: moment.event,
      eventIndex: index,
      sentence,
      acts,
    };
  });
  const last = stops.at(-1);
  if (last) last.eventCount = index + 1;
  return stops;
}

/** The lines that a recorded expansion runs, in order. At the last, all its events have happened. */
export function lineStops(subject: RecordedSearch, position: number): LineStop[] {
  const code = pseudocodeOf(subject.timeline.plan);
  const { events, at } = momentsOf(subject, position);
  return events.flatMap((_, index) => stopsOf(code, at(index), index));
}

/** The events that get a sentence of their own when a whole expansion is told. With no take, all do. */
const headlines: readonly EventKind[] = ["start", "bound", "take", "meet", "found", "exhausted", "limit"];

/** The events that are told for a whole expansion, each as a moment. */
function headlinesOf({ events, at }: ReturnType<typeof momentsOf>): Moment[] {
  const takes = events.some(({ kind }) => kind === "take");
  return events.flatMap(({ kind }, index) => (!takes || headlines.includes(kind) ? at(index) : []));
}

function mainStop(code: readonly Line[], moment: Moment): LineStop | undefined {
  const stops = stopsOf(code, moment, 0);
  return stops.find(({ acts }) => acts) ?? stops.at(-1);
}

/** A whole recorded expansion: what it took and why, and what became of the neighbours. */
export function narrate(subject: RecordedSearch, position: number): { sentence: Sentence } {
  const code = pseudocodeOf(subject.timeline.plan);
  const moments = momentsOf(subject, position);
  const sentences = headlinesOf(moments).map((moment) => {
    const sentence = mainStop(code, moment)?.sentence ?? [];
    return moment.event.kind === "take" ? tellNeighbours(sentence, moments.events, moments.at) : sentence;
  });
  return { sentence: joined(sentences) };
}

/** The line to mark for a whole expansion. It does not ask why the node was taken, which is the dear part. */
export function markedLine(subject: RecordedSearch, position: number): number {
  const code = pseudocodeOf(subject.timeline.plan);
  const last = headlinesOf(momentsOf(subject, position)).at(-1);
  if (last?.event.kind === "take") return code.findIndex(({ on, acts }) => acts && on.includes("take"));
  return (last && mainStop(code, last)?.line) ?? 0;
}
