// The timeline of a search that visits every goal, and the same as a map shows it.
import type { TimelineHandle } from "#core";
import { Mark } from "../scene/table.ts";
import type { EventFilter, NodeIndex, Plan, StepEvent, Timeline, Visit } from "./contract.ts";
import type { Core } from "./core.ts";
import type { Places } from "./places.ts";
import type { Result } from "./results.ts";
import { CoreTimeline } from "./timeline.ts";

type Parts = [handle: TimelineHandle, plan: Plan, places: Places, core: Core];

/** Its nodes are states, numbered from the count of places on. */
export class TourTimeline extends CoreTimeline {
  readonly #parts: Parts;

  constructor(...parts: Parts) {
    super(...parts);
    this.#parts = parts;
  }

  /** 0 for its place, and 1 for its goals as bits. `undefined` for a node that is no state. */
  field(node: NodeIndex, which: 0 | 1): number | undefined {
    return this.handle.tourStates()[2 * (node - this.#parts[2].nodeCount) + which];
  }

  override get obstacle(): NodeIndex[] {
    return [...this.handle.tourObstacle()];
  }

  override placeAt(node: NodeIndex): NodeIndex {
    return this.field(node, 0) ?? node;
  }

  override goalsLeft(node: NodeIndex): NodeIndex[] | null {
    const set = this.field(node, 1);
    return set === undefined ? null : this.plan.goals.filter((_, bit) => (set >> bit) & 1);
  }

  override nodesAlong(places: readonly NodeIndex[]): NodeIndex[] {
    const { goals } = this.plan;
    let set = 2 ** goals.length - 1;
    return places.map((place) => {
      if (goals.includes(place)) set &= ~(1 << goals.indexOf(place));
      return this.handle.statesAt(Int32Array.of(place, set))[0];
    });
  }

  override onMap(pointed = -1): Timeline {
    const [state] = [pointed, this.current, ...this.nodesAlong([this.plan.start])].filter(
      this.goalsLeft,
      this,
    );
    return new TourLayer(this, state, this.#parts);
  }
}

/** The states with the same goals left as one, each under its place. It borrows the handle. */
class TourLayer extends CoreTimeline {
  override readonly shownGoals: NodeIndex[] | null;
  readonly #tour: TourTimeline;
  readonly #set: number;
  readonly #placeCount: number;

  constructor(tour: TourTimeline, state: NodeIndex, parts: Parts) {
    super(...parts);
    this.shownGoals = tour.goalsLeft(state);
    this.#tour = tour;
    this.#set = tour.field(state, 1) ?? 0;
    this.#placeCount = parts[2].nodeCount;
  }

  #states(places: ArrayLike<NodeIndex>): Int32Array {
    const asked = new Int32Array(places.length + 1).fill(this.#set);
    asked.set(places);
    return this.handle.statesAt(asked).slice();
  }

  #placesIn(states: Int32Array): Int32Array {
    return states.filter((state) => this.#tour.field(state, 1) === this.#set).map(this.placeAt, this);
  }

  /** The core leaves the entries of places unused, so they take those of this set's states. */
  #byPlace<Values extends Uint8Array | Float32Array>(values: Values): Values {
    const states = this.handle.tourStates();
    for (let at = 0; at < states.length; at += 2)
      if (states[at + 1] === this.#set) values[states[at]] = values[this.#placeCount + at / 2];
    return values.subarray(0, this.#placeCount) as Values;
  }

  override placeAt(node: NodeIndex): NodeIndex {
    return this.#tour.placeAt(node);
  }

  override get result(): Result | null {
    return this.#tour.result;
  }

  override picture(nodes?: Int32Array): Uint8Array {
    if (!nodes) return this.#byPlace(super.picture());
    const states = this.#states(nodes);
    const marks = super.picture(states);
    for (let at = 0; at < nodes.length; at++) marks[nodes[at]] = marks[states[at]] ?? Mark.unseen;
    return marks;
  }

  override keys(): Float32Array {
    return this.#byPlace(super.keys());
  }

  override shown(nodes: ArrayLike<NodeIndex>): (Visit | null)[] {
    return super
      .shown(this.#states(nodes))
      .map(
        (visit) => visit && { ...visit, node: this.placeAt(visit.node), parent: this.placeAt(visit.parent) },
      );
  }

  override route(visitId?: number): Int32Array {
    return super.route(visitId).map(this.placeAt, this);
  }

  override eventNodes(position: number, filter: EventFilter): Int32Array {
    return this.#placesIn(super.eventNodes(position, filter));
  }

  override waitingNodes(backward: boolean): Int32Array {
    return this.#placesIn(super.waitingNodes(backward));
  }

  override castOff(): Int32Array {
    return this.#placesIn(super.castOff());
  }

  override whenExpanded(node: NodeIndex): number | null {
    return super.whenExpanded(this.#states([node])[0]);
  }
}

/** The same event between places. */
export function eventOnMap(timeline: Timeline, event: StepEvent): StepEvent {
  return { ...event, node: timeline.placeAt(event.node), from: timeline.placeAt(event.from) };
}
