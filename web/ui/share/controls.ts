import type { SearchState } from "../../engine/results.ts";
import type { ReadOptions, Source } from "../../scene/reading.ts";
import type { Scene } from "../../scene/types.ts";

/** What the address bar and a parent page need of a playground. */
export interface Controls extends HTMLElement {
  readonly ready: Promise<void>;
  readonly state: SearchState | null;
  readonly scene: Scene | null;
  load(source: Source, options?: ReadOptions): Promise<void>;
  play(): Promise<unknown>;
  pause(): Promise<unknown>;
  step(): Promise<unknown>;
  seek(position: number): Promise<unknown>;
}
