import { kindOf } from "../../kinds/index.ts";
import type { Scene } from "../../scene/types.ts";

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
}

/** The present scene, with those that undo and redo lead to. */
export class History {
  #steps: Step[];
  #index = 0;
  #gesture: unknown;

  constructor(scene: Scene) {
    this.#steps = [{ scene, map: scene }];
  }

  /** The present map as it was opened. */
  get map(): Scene {
    return (this.#steps[this.#index] as Step).map;
  }

  get previous(): Scene | undefined {
    return this.#steps[this.#index - 1]?.scene;
  }

  get next(): Scene | undefined {
    return this.#steps[this.#index + 1]?.scene;
  }

  open(scene: Scene): void {
    this.#add({ scene, map: scene }, undefined);
  }

  /** Successive scenes of one gesture, such as a drag, make one step. */
  push(scene: Scene, gesture?: unknown): void {
    this.#add({ scene, map: this.map }, gesture);
  }

  move(by: 1 | -1): void {
    this.#index += by;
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
