// Runs one gesture or form at a time, and reports the scenes that come of it.
import { mapOf } from "../../kinds/index.ts";
import { InputError } from "../../scene/input-error.ts";
import type { Scene } from "../../scene/types.ts";
import type { MapEdit } from "../types.ts";
import type { Gesture, NodeOrEdge, Outcome, Spot } from "./gestures.ts";

interface Owner {
  scene(): Scene;
  propose(edit: MapEdit): void;
  refuse(message: string): void;
  changed(): void;
}

interface Running {
  gesture: Gesture;
  spot: Spot;
  /** The scene before it, and the last one that it proposed. */
  before: Scene;
  shown: Scene;
  hasProposed: boolean;
  /** The maps that have come of it. */
  maps: WeakSet<object>;
}

interface Form {
  target: NodeOrEdge;
  map: object;
  /** The scene before the gesture that made the target. The form goes on with that gesture. */
  before?: Scene;
}

export class Editor {
  readonly #owner: Owner;
  #running: Running | null = null;
  #form: Form | null = null;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  /** The gesture under way, and where it has got to. */
  get running(): Readonly<Pick<Running, "gesture" | "spot">> | null {
    return this.#running;
  }

  /** The node or edge whose form is open. */
  get form(): NodeOrEdge | null {
    return this.#form?.map === mapOf(this.#owner.scene()) ? this.#form.target : null;
  }

  /** Drops a gesture whose map has been replaced under it, as by an undo. */
  follow(scene: Scene): void {
    if (!this.#running?.maps.has(mapOf(scene))) this.#running = null;
  }

  begin(gesture: Gesture): void {
    this.cancel();
    const before = this.#owner.scene();
    this.#running = {
      gesture,
      spot: gesture.from,
      before,
      shown: before,
      hasProposed: false,
      maps: new WeakSet([mapOf(before)]),
    };
    this.#owner.changed();
  }

  /** Passes through all the spots, and shows the scene at the last. */
  move(spots: readonly Spot[]): void {
    const running = this.#running;
    if (!running || spots.length === 0) return;
    running.spot = spots[spots.length - 1];
    this.#owner.changed();
    if (!running.gesture.isLive) return;
    this.attempt(() => {
      const scene = spots.map((spot) => running.gesture.to(spot))[spots.length - 1];
      if (scene === running.shown) return;
      running.shown = scene;
      running.hasProposed = true;
      running.maps.add(mapOf(scene));
      this.#owner.propose({ scene, finished: false });
    });
  }

  /** True if the gesture changed anything. */
  finish(): boolean {
    const running = this.#running;
    if (!running) return false;
    const { gesture, spot, before, shown } = running;
    const scene = gesture.isLive ? shown : (this.attempt(() => gesture.to(spot)) ?? before);
    const opens = scene === before ? undefined : gesture.opens;
    this.#end(scene, !opens);
    if (opens) this.#open({ target: opens, map: mapOf(scene), before });
    return scene !== before;
  }

  cancel(): void {
    if (this.#running) this.#end(this.#running.before);
  }

  /** True if the outcome did anything. */
  carryOut(outcome: Outcome | null | undefined): boolean {
    if (!outcome) return false;
    if ("scene" in outcome) return this.commit(outcome.scene);
    if ("open" in outcome) this.openForm(outcome.open);
    else this.begin(outcome.hold);
    return true;
  }

  /** True if the scene is a new one. */
  commit(scene: Scene): boolean {
    const isNew = scene !== this.#owner.scene();
    if (isNew) this.#owner.propose({ scene, finished: true });
    return isNew;
  }

  openForm(target: NodeOrEdge): void {
    this.#open({ target, map: mapOf(this.#owner.scene()) });
  }

  /** `null` throws away what was typed, and the target too if it is new. */
  closeForm(edited: Scene | null): void {
    const before = this.#form?.before;
    this.#open(null);
    if (before) this.#owner.propose({ scene: edited ?? before, finished: true });
    else if (edited) this.commit(edited);
  }

  /** Runs an edit, and shows the reason if it is refused. */
  attempt<Value>(edit: () => Value): Value | undefined {
    try {
      return edit();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#owner.refuse(error.message);
      return undefined;
    }
  }

  #open(form: Form | null): void {
    this.#form = form;
    this.#owner.changed();
  }

  #end(scene: Scene, finished = true): void {
    const running = this.#running;
    this.#running = null;
    this.#owner.changed();
    if (running && (scene !== running.before || running.hasProposed)) {
      this.#owner.propose({ scene, finished });
    }
  }
}
