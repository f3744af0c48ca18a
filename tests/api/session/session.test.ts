// Edits, other maps and undo, and what each does to the search on show.

import { expect, test } from "vitest";
import { loadCore } from "../../../web/engine/core.ts";
import type { Scene } from "../../../web/scene/types.ts";
import { corridor, gridScene, sessionOf, settle } from "./sessions.ts";

test("an edit keeps the step, and after a finished search goes to the new end", async () => {
  const session = await sessionOf(gridScene(["..#..", "..#.."]));
  await session.seek(2);
  session.edit(gridScene(["..#..", ".5#.."]));
  expect(session.cursor.position).toBe(2);
  await session.seek(Number.POSITIVE_INFINITY);
  expect(session.timeline?.state.status).toBe("no-path");
  session.edit(gridScene(["..#..", "....."]));
  expect(session.timeline?.state).toMatchObject({ status: "found", cost: 6 });
});

test("a scene that is refused gets a notice, and changes nothing", async () => {
  const session = await sessionOf(corridor(5));
  const { scene, timeline } = session;
  expect(session.edit(gridScene(["..?.."]))).toBe(false);
  expect(session.notice?.tone).toBe("bad");
  expect(session.scene).toBe(scene);
  expect(session.timeline).toBe(timeline);
  expect(session.history.previous).toBeUndefined();
});

test("the edits of one gesture undo as one, and a new edit ends redo", async () => {
  const session = await sessionOf(corridor(4));
  const row = () => session.scene.grid?.rows[0];
  for (const text of [".2..", ".22."]) session.edit(gridScene([text]), "drag");
  session.edit(gridScene([".33."]));
  const rows = (["undo", "undo", "undo", "redo"] as const).map((way) => {
    session[way]();
    return row();
  });
  expect(rows).toEqual([".22.", "....", "....", ".22."]);
  session.edit(gridScene([".44."]));
  session.redo();
  expect(row()).toBe(".44.");
});

test("another map starts paused at step 0, and undo leads back", async () => {
  const session = await sessionOf(corridor(9));
  const { scene } = session;
  await session.seek(3);
  session.player.play();
  const topics: string[] = [];
  session.subscribe((topic) => ["open", "scene"].includes(topic) && topics.push(topic));
  session.open(corridor(5));
  expect(topics).toEqual(["open", "scene"]);
  expect([session.player.playing, session.cursor.position]).toEqual([false, 0]);
  session.undo();
  expect(session.scene).toBe(scene);
});

test("after Back, undo and redo stay within that map, and each map keeps its identity", async () => {
  const session = await sessionOf(corridor(9));
  const { history, scene: first } = session;
  const one = history.identity;
  session.edit(corridor(8));
  session.open(corridor(5));
  const two = history.identity;
  session.edit(corridor(4));
  const returnTo = (identity) =>
    session.open(history.find(identity.id)?.scene as Scene, undefined, { identity, isReturn: true });
  returnTo(one);
  expect([session.scene, history.next]).toEqual([corridor(8), undefined]);
  session.undo();
  expect([session.scene, history.previous]).toEqual([first, undefined]);
  returnTo(two);
  session.undo();
  expect([session.scene, history.previous, history.identity]).toEqual([corridor(5), undefined, two]);
  returnTo(one);
  expect([session.scene, history.next, history.identity]).toEqual([first, corridor(8), one]);
});

test("settings change the active search alone", async () => {
  const session = await sessionOf(gridScene(["..."], { searches: [{}, { algorithm: "bfs" }] }));
  session.activate(1);
  session.changeSettings({ algorithm: "dfs" });
  expect(session.scene.searches).toEqual([{}, { algorithm: "dfs" }]);
  expect(session.lanes.map(({ timeline }) => timeline?.plan.algorithm)).toEqual(["astar", "dfs"]);
});

test("edits leave nothing behind in the wasm", async () => {
  const core = await loadCore();
  const session = await sessionOf(corridor(50));
  async function heapAfter(edits: number): Promise<number> {
    for (let edit = 0; edit < edits; edit++) session.edit(corridor(50));
    await settle();
    return core.memoryUse().heapBytes;
  }
  const before = await heapAfter(5);
  // The allocator may round a few blocks up. A leak of even one small block an edit would be more.
  expect(await heapAfter(200)).toBeLessThan(before + 200 * 8);
});
