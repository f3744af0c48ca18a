// Playing, seeking and stepping, with one search and with several in lockstep.
import { describe, expect, test, vi } from "vitest";
import { jumpToNext, jumpToNode, narrationOf, stepBy, stepByLine } from "../../../web/ui/frame/stepping.ts";
import { corridor, gridScene, sessionOf, settle, solved, wait } from "./sessions.ts";

const field = (side: number, ...algorithms: string[]) =>
  gridScene(Array(side).fill(".".repeat(side)), {
    goal: [side - 1, side - 1],
    searches: algorithms.map((algorithm) => ({ algorithm })),
  });

describe("play", () => {
  test.each([2, 8, 100])("takes one step at once, and then %i a second", async (speed) => {
    const session = await sessionOf(corridor(400));
    session.player.setSpeed(speed);
    session.player.play();
    await wait(20);
    expect(session.cursor.position).toBe(1);
    await wait(2010);
    // The sum of the frames' shares may fall a hair short of the last step.
    expect([2 * speed, 2 * speed + 1]).toContain(session.cursor.position);
  });

  test("stands still while paused or resting, and owes nothing for that time", async () => {
    const { player } = await sessionOf(corridor(100));
    const position = () => player.lockstep.cursor.position;
    player.play();
    await wait(20);
    player.rest(true);
    await wait(5000);
    player.rest(false);
    await wait(40);
    expect([player.playing, position()]).toEqual([true, 1]);
    player.pause();
    await wait(5000);
    expect([player.playing, position()]).toEqual([false, 1]);
  });

  test("a stall of a minute counts as a quarter of a second", async () => {
    const session = await sessionOf(corridor(1000));
    session.player.play();
    await wait(20);
    vi.setSystemTime(Date.now() + 60_000);
    await wait(20);
    expect(session.cursor.position).toBe(1 + 8 / 4);
  });

  test("stops at the end, and starts again from the start", async () => {
    const session = await sessionOf(corridor(6));
    session.player.setSpeed(Number.POSITIVE_INFINITY);
    session.player.play();
    await settle();
    expect(session.player.playing).toBe(false);
    expect(session.timeline?.state).toMatchObject({ position: 6, status: "found", cost: 5 });
    session.player.play();
    expect([session.player.playing, session.cursor.position]).toEqual([true, 0]);
  });
});

describe("a seek", () => {
  test.each([
    [-5, 0],
    [2.9, 2],
    [1e9, 6],
  ])("to %d arrives at %d at once, and pauses", async (wanted, position) => {
    const session = await sessionOf(corridor(6));
    session.player.play();
    void session.seek(wanted);
    expect([session.player.playing, session.cursor.position]).toEqual([false, position]);
  });

  test("that has far to search goes in slices, even at rest, and a later one wins", async () => {
    const session = await sessionOf(field(200, "dijkstra"));
    session.player.rest(true);
    const positions = new Set<number>();
    session.subscribe(() => positions.add(session.cursor.position));
    const seeks = [session.seek(Number.POSITIVE_INFINITY), session.seek(30_000)];
    await settle();
    await Promise.all(seeks);
    expect(session.cursor.position).toBe(30_000);
    expect(positions.size).toBeGreaterThan(5);
    expect(Math.max(...positions)).toBe(30_000);
  });
});

describe("lockstep", () => {
  test("searches share the cursor, and each stays at its own end with the library's answer", async () => {
    const scene = field(9, "astar", "dijkstra", "greedy", "bfs");
    const answers = await Promise.all([0, 1, 2, 3].map((index) => solved(scene, index)));
    const session = await sessionOf(scene);
    await settle();
    expect(session.lanes.map(({ verdict }) => verdict?.result)).toEqual(answers);
    const lengths = answers.map(({ expanded }) => expanded);
    expect(new Set(lengths).size).toBeGreaterThan(1);
    for (const position of [2, 40, 1000, 0]) {
      await session.seek(position);
      expect(session.cursor.position).toBe(Math.min(position, Math.max(...lengths)));
      expect(session.lanes.map(({ timeline }) => timeline?.state.position)).toEqual(
        lengths.map((length) => Math.min(position, length)),
      );
    }
  });

  test("a search that cannot run says why, and does not hold up the others", async () => {
    const session = await sessionOf(corridor(6));
    session.edit(gridScene(["..9..."], { searches: [{ algorithm: "astar" }, { algorithm: "jps" }] }));
    await session.seek(Number.POSITIVE_INFINITY);
    expect(session.lanes[1]).toMatchObject({ timeline: null, problem: expect.stringMatching(/Jump Point/) });
    expect(session.timeline?.state).toMatchObject({ status: "found", cost: 13 });
  });

  test("a dearer path is judged against the cheapest", async () => {
    const session = await sessionOf(gridScene([".9.", "..."], { searches: [{ algorithm: "bfs" }] }));
    await settle();
    expect(session.verdict).toMatchObject({ result: { cost: 10 }, cheapest: { cost: 4 } });
  });
});

describe("stepping", () => {
  test("by line goes through an expansion and back, and a step completes it", async () => {
    const session = await sessionOf(corridor(3));
    const sentences: string[] = [];
    const told = () => JSON.stringify(narrationOf(session));
    do {
      stepByLine(session, 1);
      sentences.push(told());
    } while (session.cursor.position === 1);
    expect(new Set(sentences).size).toBeGreaterThan(4);
    for (const sentence of sentences.slice(0, -1).reverse()) {
      stepByLine(session, -1);
      expect(told()).toBe(sentence);
    }
    await stepBy(session, 1);
    expect(session.cursor).toEqual({ position: 1, stop: null });
  });

  test("jumps go to a chosen cell and to a rise in f, or say that there is none", async () => {
    const session = await sessionOf(gridScene([".#.", "..."]));
    await jumpToNode(session, session.world.nodeOf([2, 1]));
    expect(session.timeline?.state).toMatchObject({ position: 4, current: [2, 1] });
    await session.seek(1);
    await jumpToNext(session, "rise");
    expect(session.timeline?.state).toMatchObject({ position: 2, current: [0, 1] });
    await jumpToNext(session, "reopening");
    expect(session.notice?.text).toContain("No node is reopened");
  });

  test("a jump finds a reopening", async () => {
    const nodes = [{ id: "S" }, { id: "A", h: 5 }, { id: "B" }, { id: "G" }];
    const edges = ["SA1", "SB3", "AB1", "BG4"].map(([from, to, cost]) => ({ from, to, cost: Number(cost) }));
    const graph = { directed: true, nodes, edges };
    const session = await sessionOf({ version: 1, graph, start: "S", goal: "G" });
    await jumpToNext(session, "reopening");
    expect(session.timeline?.state).toMatchObject({ position: 3, current: "A" });
  });
});
