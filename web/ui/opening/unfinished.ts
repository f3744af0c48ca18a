// A scene that never finished opening does not open by itself again. It is noted before its opening begins,
// and the note is removed after its first picture, so a page that hangs or is killed leaves the note behind.
import { patience } from "../../jobs/jobs.ts";
import { checksum } from "../../scene/link-bytes.ts";
import { browserData } from "../session/storage.ts";

const listKey = "unfinished-1";
const mostNoted = 50;
/** Milliseconds to wait for a picture. A hidden tab paints none. */
const longestWait = 500;
const storage = browserData(() => {});

function noted(): unknown[] {
  const list = storage.get(listKey);
  return Array.isArray(list) ? list : [];
}

function note(key: string, isUnfinished: boolean): void {
  const others = noted().filter((other) => other !== key);
  storage.set(listKey, isUnfinished ? [key, ...others].slice(0, mostNoted) : others);
}

/** A saved map's key is its id. A link's end is a checksum of the rest. */
export function keyOfLink(fragment: string): string {
  return `link-${checksum(fragment.slice(-40))}`;
}

export function isUnfinished(key: string): boolean {
  return noted().includes(key);
}

/** The note of one opening. It stays unless `shown` or `clear` is called. */
export class Attempt {
  readonly #key: string;
  readonly #listening = new AbortController();
  #isShown = false;

  /** `began` is when its job did, which is what the progress bar waits from. */
  constructor(key: string, began = performance.now()) {
    this.#key = key;
    note(key, true);
    // To leave before there was any progress to see says nothing about the scene.
    const leave = (): void => {
      if (this.#isShown || performance.now() < began + patience) this.clear();
    };
    addEventListener("pagehide", leave, { signal: this.#listening.signal });
  }

  shown(): void {
    this.#isShown = true;
    // The map is painted in the first frame or the second.
    requestAnimationFrame(() => requestAnimationFrame(() => this.clear()));
    setTimeout(() => this.clear(), longestWait);
  }

  clear(): void {
    if (!this.#listening.signal.aborted) note(this.#key, false);
    this.#listening.abort();
  }
}
