import { expect, test } from "vitest";
import { gridScene, sessionOf, settle } from "./sessions.ts";

/** Manhattan distance, in a form that only a look at every dx and dy can prove to be a number. */
const heuristic = "dx + dy + sqrt(dx - dx)";
const rows = Array(300).fill(".".repeat(300));
const scene = gridScene(rows, { searches: [{ heuristic }] });

test("a search waits for a slow check of its formula, and not again after an edit", async () => {
  const session = await sessionOf(scene);
  expect([session.lane.isWaiting, session.timeline]).toEqual([true, null]);
  await session.started;
  await settle();
  expect(session.verdict?.result.cost).toBe(299);

  session.edit({ ...scene, grid: { rows: rows.with(9, `#${".".repeat(299)}`) } });
  expect(session.timeline?.plan.heuristic).toBe(heuristic);
});

test("a check that is cancelled leaves the map, and says so", async () => {
  const session = await sessionOf(scene);
  session.jobs.cancelAll();
  await session.started;
  expect(session.lane).toMatchObject({ isWaiting: false, problem: "Checking the formula was cancelled." });
  session.changeSettings({ heuristic: undefined });
  expect(session.timeline?.plan.estimate).toBe("manhattan");
});

test("a later change takes the place of the search that waits", async () => {
  const session = await sessionOf(scene);
  const { started } = session;
  session.changeSettings({ algorithm: "bfs" });
  const { timeline } = session;
  await started;
  expect(session.timeline).toBe(timeline);
  expect(timeline?.plan.algorithm).toBe("bfs");
});

test("a bad value that a slow check finds is the search's problem", async () => {
  const searches = [{ heuristic: `${heuristic} + 1 / (dy - 299)^2` }];
  const session = await sessionOf({ ...scene, searches });
  await session.started;
  expect(session.lane.problem).toBe("The heuristic is infinite at (0, 299).");
});
