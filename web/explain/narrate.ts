// One sentence for each expansion, and one for each line of pseudocode that it runs.
import type { EventKind, Plan, StepEvent } from "../engine/contract.ts";
import { descriptions } from "./algorithms/index.ts";
import type { Line, Moment, RecordedSearch } from "./description.ts";
import { faultyPseudocode } from "./mistakes.ts";
import { tellNeighbours } from "./neighbours.ts";
import { mention } from "./phrases.ts";
import { joined, type Sentence, strong } from "./sentence.ts";

/** A pause at one line of pseudocode. Show it with `timeline.seek(position, eventCount)`. */
export interface LineStop {
  /** An index into `pseudocodeOf(plan)`. */
  line: number;
  eventCount: number;
  /** The event that the line deals with, and which of that event's stops this is. */
  event: StepEvent;
  index: number;
  sentence: Sentence;
}

export function pseudocodeOf(plan: Plan): Line[] {
  if (plan.mistake) return faultyPseudocode(plan.mistake, plan);
  const lines = descriptions[plan.algorithm].pseudocode(plan);
  return plan.visit === "all"
    ? lines.map((line) => ({ ...line, text: line.text.replace("is goal", "has no goal left") }))
    : lines;
}

/** `null` if the expansion has no such event. */
function momentAt(subject: RecordedSearch, position: number, eventIndex: number): Moment | null {
  const near = subject.timeline.events(position, { from: eventIndex - 1, to: eventIndex + 2 });
  const [previous, event, next] = [-1, 0, 1].map((by) => near.find(({ index }) => index === eventIndex + by));
  if (!event) return null;
  const { plan } = subject.timeline;
  const name = (node: number): Sentence => strong(mention(subject, node));
  return {
    ...subject,
    plan,
    description: descriptions[plan.algorithm],
    position,
    name,
    event,
    previous,
    next,
  };
}

function stopsOf(code: readonly Line[], moment: Moment): LineStop[] {
  const { event } = moment;
  const stops: LineStop[] = [];
  let happened = false;
  for (const [line, { on, tell, acts }] of code.entries()) {
    const sentence = on.includes(event.kind) ? tell(moment) : null;
    if (!sentence) continue;
    happened ||= acts;
    stops.push({ line, eventCount: event.index + Number(happened), event, index: stops.length, sentence });
  }
  const last = stops.at(-1);
  if (last) last.eventCount = event.index + 1;
  return stops;
}

/** The lines that run for one event, in order. At the last, it has happened. `null` if there is no such event. */
function lineStops(subject: RecordedSearch, position: number, eventIndex: number): LineStop[] | null {
  const moment = momentAt(subject, position, eventIndex);
  return moment && stopsOf(pseudocodeOf(moment.plan), moment);
}

type StopPlace = Pick<LineStop, "event" | "index">;

export function stopAt(
  subject: RecordedSearch,
  position: number,
  { event, index }: StopPlace,
): LineStop | null {
  return lineStops(subject, position, event.index)?.[index] ?? null;
}

/** The stop after or before one, in the same expansion. From `null`, its first or its last. */
export function stopBeside(
  subject: RecordedSearch,
  position: number,
  from: StopPlace | null,
  by: 1 | -1,
): LineStop | null {
  const near = from && stopAt(subject, position, { ...from, index: from.index + by });
  if (near) return near;
  const outside = (): number => (by === 1 ? -1 : subject.timeline.eventNodes(position, {}).length);
  for (let eventIndex = (from?.event.index ?? outside()) + by; ; eventIndex += by) {
    const stops = lineStops(subject, position, eventIndex);
    if (!stops) return null;
    const stop = stops.at(by === 1 ? 0 : -1);
    if (stop) return stop;
  }
}

/** The events that get a sentence of their own when a whole expansion is told. With no take, all do. */
const headlines: readonly EventKind[] = [
  "start",
  "bound",
  "take",
  "best",
  "meet",
  "found",
  "exhausted",
  "limit",
];

function momentsOf(subject: RecordedSearch, position: number, events: StepEvent[]): Moment[] {
  return events.flatMap(({ index }) => momentAt(subject, position, index) ?? []);
}

function headlinesOf(subject: RecordedSearch, position: number): Moment[] {
  const { timeline } = subject;
  const told = descriptions[timeline.plan.algorithm].sweep?.headlines;
  if (told) return momentsOf(subject, position, timeline.events(position, { kinds: told }));
  const chief = timeline.events(position, { kinds: headlines });
  return momentsOf(
    subject,
    position,
    chief.some(({ kind }) => kind === "take") ? chief : timeline.events(position),
  );
}

function mainStop(code: readonly Line[], moment: Moment): LineStop | undefined {
  const stops = stopsOf(code, moment);
  return stops.find(({ line }) => code[line].acts) ?? stops.at(-1);
}

/** A whole recorded expansion: what it took and why, and what became of the neighbours. */
export function narrate(subject: RecordedSearch, position: number): { sentence: Sentence } {
  const code = pseudocodeOf(subject.timeline.plan);
  const { sweep } = descriptions[subject.timeline.plan.algorithm];
  const moments = headlinesOf(subject, position);
  // What a new best path prunes is told after it.
  const deed = moments.some(({ event }) => event.kind === "best") ? "best" : "take";
  const sentences = moments.map((moment) => {
    if (sweep) return sweep.tell(moment);
    const sentence = mainStop(code, moment)?.sentence ?? [];
    return moment.event.kind === deed ? tellNeighbours(sentence, moment) : sentence;
  });
  return { sentence: joined(sentences) };
}

/** The line to mark for a whole expansion. It does not ask why the node was taken, which is the slow part. */
export function markedLine(subject: RecordedSearch, position: number): number {
  const code = pseudocodeOf(subject.timeline.plan);
  const last = headlinesOf(subject, position).at(-1);
  if (last?.event.kind === "take") return code.findIndex(({ on, acts }) => acts && on.includes("take"));
  return (last && mainStop(code, last)?.line) ?? 0;
}
