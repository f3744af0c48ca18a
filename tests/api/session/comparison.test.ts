import { expect, test } from "vitest";
import { algorithmTable, isUsedBy, optionTable, valuesOf } from "../../../web/scene/table.ts";
import type { Settings } from "../../../web/scene/types.ts";
import { laneTitle } from "../../../web/ui/frame/outcome.ts";
import { stepByLine } from "../../../web/ui/frame/stepping.ts";
import type { Session } from "../../../web/ui/session.ts";
import { gridScene, sessionOf, settle } from "./sessions.ts";

const room = (rest: object) => gridScene(Array(4).fill("...."), { goal: [3, 3], ...rest });
const names = (session: Session) => session.lanes.map((lane) => laneTitle(session, lane));

test("a rule of movement changes for every search, and any other setting for one", async () => {
  const searches = [{ moves: 4 }, { algorithm: "dijkstra", neighbours: ["W", "S", "E", "N"] }];
  const session = await sessionOf(room({ searches }));
  session.changeSettings({ moves: 8, diagonalCost: 1.5, ties: "newest" });
  await settle();
  expect(session.lanes.map(({ verdict }) => verdict?.result.cost)).toEqual([4.5, 4.5]);
  expect(session.lanes.map(({ timeline }) => timeline?.plan.ties)).toEqual(["newest", "deepest"]);
  session.activate(1);
  session.changeSettings({ moves: undefined });
  await settle();
  expect(session.lanes.map(({ verdict }) => verdict?.result.cost)).toEqual([6, 6]);
});

test.each<[Settings[], string[]]>([
  [
    [{}, { algorithm: "dijkstra" }],
    ["A*", "Dijkstra"],
  ],
  [
    [{ heuristic: "zero" }, { algorithm: "dijkstra" }],
    ["A*", "Dijkstra"],
  ],
  [
    [{ moves: 8 }, { algorithm: "dijkstra" }],
    ["A* (8 directions)", "Dijkstra (4 directions)"],
  ],
  [
    [{ moves: 8, diagonalCost: 1 }, { moves: 8 }],
    ["A* (diagonal 1)", "A* (diagonal √2)"],
  ],
  [
    [{ weight: 2 }, {}],
    ["Weighted A* (weight 2)", "A*"],
  ],
  [
    [{ heuristic: "2 * dx" }, {}],
    ["A* (h = 2 * dx)", "A* (Manhattan distance)"],
  ],
  [
    [{ corners: "always" }, {}],
    ["A* (1)", "A* (2)"],
  ],
])("the searches %j are named by how they differ", async (searches, expected) => {
  expect(names(await sessionOf(room({ searches })))).toEqual(expected);
});

const onGrids = optionTable.filter(({ control, kind }) => control && !control.worlds && kind !== "order");
test.each(onGrids)("two searches that differ in $id have names that say so", async (option) => {
  const others = option.kind === "flag" ? [true, false] : [...valuesOf(option), 2, 3];
  const algorithm = ["astar", ...Object.keys(algorithmTable)].find((id) => isUsedBy(id, option));
  const other = others.find((value) => value !== option.default);
  const session = await sessionOf(
    room({
      rules: { moves: 8, ...option.control.when },
      searches: [{ algorithm, [option.id]: other }, { algorithm }],
    }),
  );
  if (option.id === "moves") session.edit(room({ searches: [{ moves: 8 }, {}] }));
  const [one, two] = names(session).map((name) => name.replace(/ \(\d\)$/, ""));
  expect(one).not.toBe(two);
});

test("Previous line on a search that ended earlier takes the slider back one step", async () => {
  const session = await sessionOf(room({ searches: [{}, { algorithm: "dijkstra" }] }));
  await settle();
  await session.seek(9);
  expect(session.lane.length).toBe(7);
  const moments = [0, 1, 2].map(() => {
    stepByLine(session, -1);
    return [session.cursor.position, session.cursor.stop !== null];
  });
  expect(moments).toEqual([
    [8, false],
    [7, false],
    [7, true],
  ]);
});
