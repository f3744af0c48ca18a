// What an element with the attribute `page` does with its window. A guest does none of it.
import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Session } from "../session.ts";
import { AddressBar } from "./address.ts";
import type { Controls } from "./controls.ts";
import { takeSpare } from "./history-entry.ts";
import { Parent } from "./parent.ts";

/** Listens even with no scene on show, so that a good link can follow a damaged one. */
export class OwnWindow implements ReactiveController {
  readonly #playground: Controls;
  readonly #address: AddressBar;
  readonly #parent: Parent | null;
  #listening: AbortController | undefined;

  constructor(playground: Controls & ReactiveControllerHost) {
    this.#playground = playground;
    this.#address = new AddressBar(playground);
    this.#parent = parent === window ? null : new Parent(playground);
    playground.addController(this);
  }

  hostConnected(): void {
    if (!this.#playground.hasAttribute("page")) return;
    if (!this.#parent) takeSpare();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const follow = (): void => {
      const opening = this.#address.follow();
      // The playground shows the failure.
      opening.catch(() => {});
      this.#parent?.tellOf(opening);
    };
    addEventListener("popstate", follow, { signal });
    this.#parent?.listen(signal);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  /** A frame shares its host's history, so it writes none. Returns the way to stop. */
  keep(session: Session): () => void {
    return (this.#parent ?? this.#address).keep(session);
  }
}
