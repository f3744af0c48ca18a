import { kindOf } from "../../kinds/index.ts";
import type { Scene } from "../../scene/types.ts";
import { type Arrival, type MapIdentity, newIdentity } from "./identity.ts";

const mostSteps = 200;
/** Edits share the rows that they leave alone, but a new map shares nothing, so big maps keep fewer steps. */
const mostEntries = 100_000_000;

/** A rough size: cells, or their like in memory. */
export function entriesOf(scene: Scene): number {
  return kindOf(scene).entries(scene);
}

interface Step {
  scene: Scene;
  /** The scene that was opened, of which this one is an edit. */
  map: Scene;
  identity: MapIdentity;
  /** Undo goes no further back. */
  isFloor?: boolean;
}

/** The present scene, with those that undo and redo lead to. */
export class History {
  #steps: Step[];
  #index = 0;
  #gesture: unknown;

  /** How each map looked when it was left. */
  readonly #left = new WeakMap<MapIdentity, Step>();

  constructor(scene: Scene) {
    this.#steps = [{ scene, map: scene, identity: newIdentity() }];
  }

  /** The present map as it was opened. */
  get map(): Scene {
    return this.#present.map;
  }

  get identity(): MapIdentity {
    return this.#present.identity;
  }

  get previous(): Scene | undefined {
    return this.#present.isFloor ? undefined : this.#steps[this.#index - 1]?.scene;
  }

  get next(): Scene | undefined {
    return this.#steps[this.#index + 1]?.scene;
  }

  /** A map that is still remembered, as it was last seen. */
  find(id: string): { identity: MapIdentity; scene: Scene } | undefined {
    if (this.identity.id === id) return this.#present;
    const step = this.#steps.findLast(({ identity }) => identity.id === id);
    return step && (this.#left.get(step.identity) ?? step);
  }

  open(scene: Scene, arrival?: Arrival): void {
    const present = this.#present;
    this.#left.set(present.identity, present);
    if (scene === present.scene) present.identity = arrival?.identity ?? present.identity;
    else if (arrival?.isReturn) this.#return({ scene, map: scene, identity: arrival.identity });
    else this.#add({ scene, map: scene, identity: arrival?.identity ?? newIdentity() }, undefined);
  }

  /** Gives this identity to the steps of any other that stands for the same saved version. */
  unite(identity: MapIdentity): void {
    for (const step of this.#steps) if (step.identity.version === identity.version) step.identity = identity;
  }

  /** Drops the steps of a map that is not on show. */
  forget(id: string): void {
    const present = this.#present;
    this.#steps = this.#steps.filter(({ identity }) => identity.id !== id || identity === present.identity);
    this.#index = this.#steps.indexOf(present);
  }

  /** Successive scenes of one gesture, such as a drag, make one step. */
  push(scene: Scene, gesture?: unknown): void {
    this.#add({ scene, map: this.map, identity: this.identity }, gesture);
  }

  move(by: 1 | -1): void {
    this.#left.set(this.identity, this.#present);
    this.#index += by;
    this.#gesture = undefined;
  }

  get #present(): Step {
    return this.#steps[this.#index] as Step;
  }

  /** Puts the map's own steps last, so that undo and redo stay within it. */
  #return(step: Step): void {
    const isOwn = ({ identity }: Step): boolean => identity === step.identity;
    const own = this.#steps.filter(isOwn).filter(({ scene }, index, all) => scene !== all[index - 1]?.scene);
    if (!own.some(({ scene }) => scene === step.scene)) own.push(step);
    for (const [index, each] of own.entries()) each.isFloor = index === 0;
    this.#steps = [...this.#steps.filter((other) => !isOwn(other)), ...own];
    this.#index = this.#steps.findLastIndex((each) => isOwn(each) && each.scene === step.scene);
    this.#gesture = undefined;
  }

  #add(step: Step, gesture: unknown): void {
    const continues = gesture !== undefined && gesture === this.#gesture;
    this.#steps.length = this.#index + (continues ? 0 : 1);
    // A gesture that comes back to where it began leaves no step.
    const isCancelled = continues && this.#steps.at(-1)?.scene === step.scene;
    if (!isCancelled) this.#steps.push(step);
    this.#gesture = isCancelled ? undefined : gesture;

    let entries = 0;
    this.#steps = this.#steps
      .reverse()
      .filter(({ scene }, age) => {
        entries += entriesOf(scene);
        return age <= 5 || (age <= mostSteps && entries <= mostEntries);
      })
      .reverse();
    this.#index = this.#steps.length - 1;
  }
}
