// A scene's map inside wasm, kept for as long as any world uses it.

import type { MapHandle } from "#core";
import type { Work } from "../jobs/work.ts";
import { kindOf } from "../kinds/index.ts";
import type { Scene } from "../scene/types.ts";
import type { Core } from "./core.ts";
import { checked } from "./handles.ts";
import type { Places } from "./places.ts";

export class SharedMap {
  readonly places: Places;
  readonly handle: MapHandle;
  #users = 1;

  static *of(core: Core, scene: Scene): Work<SharedMap> {
    const kind = kindOf(scene);
    const naming = kind.places(scene);
    const places = "nodeCount" in naming ? naming : yield* naming;
    return new SharedMap(places, checked(yield* kind.load(core, scene, places)));
  }

  private constructor(places: Places, handle: MapHandle) {
    this.places = places;
    this.handle = handle;
  }

  share(): this {
    this.#users += 1;
    return this;
  }

  release(): void {
    this.#users -= 1;
    if (this.#users === 0) this.handle.delete();
  }
}
