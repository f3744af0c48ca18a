import { mapOf } from "../../kinds/index.ts";
import type { Session } from "../session.ts";

/** Tells when the map, its ends or the settings have changed, other than along the slider. */
export class Watch {
  #seen: readonly unknown[] = [];

  hasChanged({ scene, world, options }: Session): boolean {
    const entries = Object.entries(world.asPlainAstar(options)).sort();
    const now = [mapOf(scene), JSON.stringify([scene.start, scene.goal, scene.goals, entries])];
    const changed = now.some((part, index) => part !== this.#seen[index]);
    this.#seen = now;
    return changed;
  }

  forget(): void {
    this.#seen = [];
  }
}
