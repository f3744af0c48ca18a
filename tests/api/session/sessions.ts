// What the tests of the session share. The wasm is real; frames and timers are not.
import { onTestFinished, vi } from "vitest";
import { open, type Scene } from "../../../web/engine/index.ts";
import { createWorld } from "../../../web/engine/world.ts";
import { nothingSaved } from "../../../web/ui/session/storage.ts";
import { Session } from "../../../web/ui/session.ts";

/** Sixty frames a second would not divide a second into whole milliseconds. */
const frame = 20;

export function gridScene(rows: string[], rest: object = {}): Scene {
  return { version: 1, grid: { rows }, start: [0, 0], goal: [rows[0].length - 1, 0], ...rest };
}

/** A search on it takes `length` steps, one for each cell. */
export const corridor = (length: number): Scene => gridScene([".".repeat(length)]);

export async function sessionOf(scene: Scene): Promise<Session> {
  const world = await createWorld(scene);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], now: 0 });
  vi.stubGlobal("requestAnimationFrame", (draw: FrameRequestCallback) =>
    setTimeout(() => draw(Date.now()), frame),
  );
  // A millisecond passes at each look at the clock, so a slice does the same work on any computer.
  let clock = 0;
  const looks = vi.spyOn(performance, "now").mockImplementation(() => clock++);
  const session = new Session(world, nothingSaved);
  onTestFinished(() => {
    session.dispose();
    looks.mockRestore();
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });
  return session;
}

export const wait = (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds);

/** Lets time pass until nothing is left to do. */
export const settle = () => vi.runAllTimersAsync();

/** What the library makes of a scene's nth search, with no session involved. */
export async function solved(scene: Scene, index = 0) {
  const map = await open({ ...scene, searches: [scene.searches?.[index] ?? {}] });
  onTestFinished(() => map.dispose());
  return map.solve();
}
