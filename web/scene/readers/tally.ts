import type { LeftOut } from "../reading.ts";
import { thousands } from "../wording.ts";

/** Counts what a reader leaves out, by kind. */
export class Tally {
  readonly #counts = new Map<string, number>();

  /** `kind` has its plural's ending in brackets, as in "way(s) with no street". */
  add(kind: string, count = 1): void {
    if (count > 0) this.#counts.set(kind, (this.#counts.get(kind) ?? 0) + count);
  }

  get leftOut(): LeftOut[] {
    return [...this.#counts].map(([kind, count]) => ({
      what: `${thousands(count)} ${kind.replace("(s)", count === 1 ? "" : "s")}`,
    }));
  }
}
