import type { Lane } from "./lane.ts";
import { type LineStop, Lockstep } from "./lockstep.ts";

/** Steps a second. */
export const speeds = [1, 2, 4, 8, 30, 100, 1000, 10_000, 100_000, Number.POSITIVE_INFINITY] as const;

/** Milliseconds of searching in one frame or task. Painting needs the rest of a frame. */
const slice = 6;
/** The same on the way to a far seek, where arriving soon matters more than smooth frames. */
const chasingSlice = 12;
/** Once frames are this many milliseconds apart, play is not smooth anyway, and the search gets an equal share. */
const slowFrame = 34;
const longestSlice = 50;
/** A far seek shows how far it has come at least this often. */
const longestUnshown = 1000;
/** A longer gap between frames is a stall or a hidden tab, and must not make the search leap. */
const longestFrame = 250;

type Changed = (topic: "cursor" | "progress" | "player") => void;

/** Moves the cursor: by elapsed time during play, and in short slices when a seek has far to search. */
export class Player {
  playing = false;
  speed: number = 8;
  lockstep = new Lockstep([], 0);

  readonly #changed: Changed;
  #resting = false;
  #frame: number | null = null;
  #lastTime: number | null = null;
  #lastSlice = slice;
  #stepsOwed = 0;
  #chase: Promise<void> | null = null;

  constructor(changed: Changed) {
    this.#changed = changed;
  }

  /** Disposes the old searches and takes the new ones to `position`. The caller tells of the change. */
  replace(lanes: readonly Lane[], active: number, position: number): void {
    this.lockstep.dispose();
    this.lockstep = new Lockstep(lanes, active);
    this.lockstep.target = { position, stop: null };
    const deadline = performance.now() + slice;
    this.lockstep.approach(deadline);
    this.lockstep.workAhead(deadline);
    this.playing &&= this.lockstep.runnable;
    void this.#arrival();
    this.#wake();
  }

  /** From the end, plays again from the start. */
  play(): void {
    if (this.playing || !this.lockstep.runnable) return;
    void this.#goTo(this.lockstep.atEnd ? 0 : this.lockstep.cursor.position, null);
    this.playing = true;
    this.#lastTime = null;
    this.#stepsOwed = 1;
    this.#changed("player");
    this.#wake();
  }

  pause(): void {
    if (!this.playing) return;
    this.playing = false;
    this.lockstep.target = this.lockstep.cursor;
    this.#changed("player");
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.#stepsOwed = 0;
    this.#changed("player");
  }

  /** Pauses and moves. Settles when the cursor has arrived, here or at a later target. */
  seek(position: number, stop: LineStop | null = null): Promise<void> {
    this.pause();
    return this.#goTo(Math.max(0, Math.floor(position)), stop);
  }

  /** While resting, nothing plays or records ahead. Seeks still arrive. */
  rest(resting: boolean): void {
    this.#resting = resting;
    this.#lastTime = null;
    this.#wake();
  }

  dispose(): void {
    this.playing = false;
    this.lockstep.dispose();
    this.rest(true);
  }

  #goTo(position: number, stop: LineStop | null): Promise<void> {
    this.lockstep.target = { position, stop };
    this.#approach();
    return this.#arrival();
  }

  #arrival(): Promise<void> {
    if (this.lockstep.arrived) return Promise.resolve();
    this.#chase ??= this.#chaseTarget();
    return this.#chase;
  }

  /**
   * Uses timers, because frames stop in a hidden tab and a script may be waiting. Showing a large search
   * can take longer than many slices, so the cursor follows only when searching has had most of the time.
   */
  async #chaseTarget(): Promise<void> {
    let shownAt = performance.now();
    let searched = 0;
    do {
      await new Promise((resume) => setTimeout(resume));
      if (this.lockstep.arrived) break;
      const began = performance.now();
      const isRecorded = this.lockstep.recordToTarget(began + chasingSlice);
      const now = performance.now();
      searched += now - began;
      if (!isRecorded && searched < 0.6 * (now - shownAt) && now - shownAt < longestUnshown) continue;
      [shownAt, searched] = [now, 0];
      this.lockstep.showNearest();
      this.#changed("cursor");
    } while (!this.lockstep.arrived);
    this.#chase = null;
  }

  #approach(milliseconds = slice): void {
    this.lockstep.approach(performance.now() + milliseconds);
    this.#changed("cursor");
  }

  #wake(): void {
    if (this.#resting || this.#frame !== null || !(this.playing || this.lockstep.hasWork)) return;
    this.#frame = requestAnimationFrame((time) => {
      this.#frame = null;
      if (!this.#resting) this.#onFrame(time);
      this.#wake();
    });
  }

  #onFrame(time: number): void {
    const deadline = performance.now() + slice;
    if (this.playing && !this.#chase) this.#playOn(time);
    if (this.lockstep.hasWork && !this.#chase && performance.now() < deadline) {
      this.lockstep.workAhead(deadline);
      this.#changed("progress");
    }
  }

  #playOn(time: number): void {
    const elapsed = Math.min(time - (this.#lastTime ?? time), longestFrame);
    this.#lastTime = time;
    this.#stepsOwed += Number.isFinite(this.speed) ? (elapsed * this.speed) / 1000 : Number.MAX_SAFE_INTEGER;
    const steps = Math.floor(this.#stepsOwed);
    if (steps === 0) return;
    this.#stepsOwed -= steps;
    const lockstep = this.lockstep;
    lockstep.target = {
      position: lockstep.cursor.position + steps,
      stop: null,
    };
    const showing = elapsed - this.#lastSlice;
    this.#lastSlice = showing > slowFrame ? Math.min(showing, longestSlice) : slice;
    this.#approach(this.#lastSlice);
    lockstep.target = lockstep.cursor;
    if (lockstep.atEnd || !lockstep.runnable) this.pause();
  }
}
