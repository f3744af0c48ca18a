// A scene's map inside wasm, kept for as long as any world uses it.

import type { MapHandle } from "#core";
import { kindOf } from "../kinds/index.ts";
import type { Scene } from "../scene/types.ts";
import type { Core } from "./core.ts";
import { checked } from "./handles.ts";
import type { Places } from "./places.ts";

export class SharedMap {
  readonly places: Places;
  readonly handle: MapHandle;
  #users = 1;

  constructor(core: Core, scene: Scene) {
    const kind = kindOf(scene);
    this.places = kind.places(scene);
    this.handle = checked(kind.load(core, scene, this.places));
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
