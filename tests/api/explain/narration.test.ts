import { describe, expect, test } from "vitest";
import { columnFormat } from "../../../web/explain/format.ts";
import {
  formatNumber,
  formatPair,
  formatPlace,
  formatRoute,
  guaranteeLine,
  markedLine,
  narrate,
  plain,
  pseudocodeOf,
  type RecordedSearch,
  verdictOf,
} from "../../../web/explain/index.ts";
import { algorithms, type GridScene, type Scene, type Settings } from "../../../web/scene/types.ts";
import { lecture } from "./lecture.ts";
import { searchesOf, stopsOf, subjectFor } from "./searches.ts";

function told(subject: RecordedSearch, position: number): string {
  subject.timeline.seek(position);
  return plain(narrate(subject, position).sentence);
}

test("every event of every algorithm and setting is told, at a line of its pseudocode", async () => {
  for (const algorithm of algorithms) {
    for (const subject of await searchesOf(algorithm, 20, 20)) {
      const { timeline, world } = subject;
      const code = pseudocodeOf(timeline.plan);
      const faults: string[] = [];
      for (let position = 0; position <= timeline.recorded; position++) {
        const text = told(subject, position);
        if (!code[markedLine(subject, position)] || !text.endsWith(".")) faults.push(text);
        const stops = stopsOf(subject, position);
        for (const { index, kind } of timeline.events(position)) {
          if (!stops.some((stop) => stop.event.index === index && stop.eventCount === index + 1))
            faults.push(`untold: ${kind}`);
        }
        for (const [at, { line, eventCount, sentence }] of stops.entries()) {
          const said = plain(sentence);
          if (!code[line] || eventCount < stops[at - 1]?.eventCount || !said.endsWith(".")) faults.push(said);
        }
      }
      expect(faults, JSON.stringify(world.scene)).toEqual([]);
    }
  }
});

test.each([
  [
    "max-heap",
    "dijkstra",
    "Took B from the frontier, because the comparator puts the highest cost first: g = 5.",
  ],
  ["stale-loop", "dijkstra", "B with g = 5, is stale. It is skipped but never removed"],
  ["zero-distances", "dijkstra", "Its g was wrongly set to 0"],
  ["visited-copy", "bfs", "Its route is 2 moves long"],
] as const)("the mistake %s is told as what it is", async (mistake, algorithm, expected) => {
  const subject = await subjectFor(lecture({ mistake, algorithm, limit: 8 }));
  const positions = Array.from({ length: subject.timeline.recorded + 1 }, (_, position) => position);
  const said = positions.flatMap((position) => [narrate(subject, position), ...stopsOf(subject, position)]);
  const texts = said.map(({ sentence }) => plain(sentence));
  expect(texts.join(" ")).toContain(expected);
  expect(texts.join(" ")).not.toMatch(mistake === "max-heap" ? /lowest/ : /there is no path/);
  expect(pseudocodeOf(subject.timeline.plan).filter(({ faulty }) => faulty)).toHaveLength(1);
});

describe("sentences", () => {
  test("tell a whole run of Dijkstra", async () => {
    const subject = await subjectFor(lecture());
    expect([0, 1, 2, 3, 4].map((position) => told(subject, position))).toEqual([
      "The start, S, enters the frontier.",
      "Took S from the frontier, because its cost so far is the lowest: g = 0. Then added A and B.",
      "Took A from the frontier, because its cost so far is the lowest: g = 2. Then added G; improved B from 5 to 3.",
      "Took B from the frontier, because its cost so far is the lowest: g = 3. Then improved G from 9 to 6.",
      "Took G from the frontier, because its cost so far is the lowest: g = 6. G is the goal, so the search ends with a path of cost 6.",
    ]);
  });

  test("follow the pseudocode line by line", async () => {
    const subject = await subjectFor(lecture());
    const code = pseudocodeOf(subject.timeline.plan);
    expect(stopsOf(subject, 3, -1).reverse()).toEqual(stopsOf(subject, 3));
    expect(
      stopsOf(subject, 3).map(({ line, eventCount, sentence }) => [
        code[line]?.text,
        eventCount,
        plain(sentence),
      ]),
    ).toEqual([
      ["while frontier is not empty", 0, "The frontier is not empty, so the loop goes on."],
      [
        "n ← node with lowest g",
        1,
        "Took B from the frontier, because its cost so far is the lowest: g = 3.",
      ],
      ["if n is goal: return its path", 1, "B is not the goal."],
      ["for each neighbour m of n", 1, "Next neighbour of B: the move to G costs 3."],
      ["if g[n] + cost(n, m) < g[m]", 1, "Through B, G costs 3 + 3 = 6, which beats its 9."],
      ["g[m] ← g[n] + cost(n, m)", 1, "The g of G falls from 9 to 6."],
      ["parent[m] ← n", 1, "G is now reached through B in place of A."],
      ["put m in frontier", 2, "G was waiting already. Its entry is replaced by one with g = 6."],
    ]);
  });

  test("do not blame rounding for a tiny lead that is real", async () => {
    const graph = {
      nodes: [{ id: "S" }, { id: "A" }, { id: "B" }],
      edges: [
        { from: "S", to: "A", cost: 1.000000001 },
        { from: "S", to: "B", cost: 1 },
      ],
    };
    const subject = await subjectFor({ version: 1, graph, start: "S", rules: { algorithm: "dijkstra" } });
    expect(told(subject, 2)).toContain("g = 1. A is behind it by less than a millionth.");
  });

  test("tell of a stale entry, and name paths in a tree search", async () => {
    expect(told(await subjectFor(lecture({ duplicates: "push" })), 4)).toMatch(
      /^Skipped a stale entry for B with g = 5.* Took G/,
    );
    expect(told(await subjectFor(lecture({ tree: true })), 3)).toMatch(/^Took S → A → B from/);
  });

  test.each([
    ["deepest", 3, "It tied with (0, 1), but has travelled further (2 against 1)."],
    ["oldest", 2, "It tied with (0, 1), but has waited longer."],
    ["newest", 2, "It tied with (1, 0), but is newer."],
    ["name", 2, "It tied with (0, 1), but comes first in reading order."],
  ] as const)("say how the rule %s breaks a tie", async (ties, position, reason) => {
    const grid = { rows: ["..", "..", ".."] };
    expect(
      told(await subjectFor({ version: 1, grid, start: [0, 0], goal: [1, 2], rules: { ties } }), position),
    ).toContain(reason);
  });
});

test("numbers that differ never look the same", () => {
  expect([100, 2.5, Math.SQRT2, 0.0004, 2 ** 53, Infinity].map((value) => formatNumber(value))).toEqual([
    "100",
    "2.5",
    "1.41",
    "0.0004",
    "9007199254740992",
    "∞",
  ]);
  expect(formatPair(1.4141, Math.SQRT2)).toEqual(["1.4141", "1.4142"]);
  expect(formatPair(3, 3.000000001)).toEqual(["3", "3.000000001"]);
  expect([4, 4.241, 4.243].map(columnFormat([4, 4.241, 4.243]))).toEqual(["4.000", "4.241", "4.243"]);
  expect(formatPlace({ version: 1, grid: { rows: ["."] } }, [9, 11], "row-column")).toBe("(11, 9)");
  expect(formatRoute([..."SABCDEG"], String, 5)).toBe("S → A → … → E → G");
});

describe("guarantee and verdict", () => {
  const mud = (search: Settings): GridScene => ({
    version: 1,
    grid: { rows: [".9.", "..."] },
    start: [0, 0],
    goal: [2, 0],
    searches: [search],
  });
  const lineFor = async (scene: Scene) => {
    const { world, timeline } = await subjectFor(scene);
    return guaranteeLine(world.guarantee(), timeline.plan, scene);
  };

  test.each<[Settings, string]>([
    [{}, "Finds a cheapest path with these settings"],
    [{ algorithm: "bfs" }, "BFS counts moves and ignores terrain and diagonal cost"],
    [{ heuristic: "manhattan", moves: 8 }, "Manhattan distance can overestimate when moves may be diagonal"],
    [{ weight: 1.5 }, "With weight 1.5, the path costs at most 1.5 times the cheapest"],
  ])("%j", async (search, text) => {
    const scene = search.moves ? { ...mud(search), grid: { rows: ["...", "..."] } } : mud(search);
    expect((await lineFor(scene)).text).toContain(text);
  });

  test("every doubt has a reason, and its fix a label", async () => {
    for (const algorithm of algorithms) {
      for (const { world, timeline } of await searchesOf(algorithm, 20, 5)) {
        const guarantee = world.guarantee();
        const { text, fix, tone } = guaranteeLine(guarantee, timeline.plan, world.scene);
        expect(`${text} ${fix ?? ""}`).not.toMatch(/undefined|: \.|eset/);
        expect([tone === "good", Boolean(fix)]).toEqual([guarantee.factor === 1, guarantee.fix !== null]);
      }
    }
  });

  test("the verdict gives the excess, the moves and the cells", async () => {
    const { world, timeline } = await subjectFor(mud({ algorithm: "bfs" }));
    expect(verdictOf(world.solve(), timeline.plan, 4)).toEqual({
      tone: "warning",
      text: "Cost 10, which is 150% above the cheapest (4)",
      counts: "2 moves, 3 cells, 4 expanded",
      beaten: true,
    });
    expect(verdictOf(world.solve(), timeline.plan, 10).text).toBe("Cost 10, the cheapest");
    expect(verdictOf(world.solve(), timeline.plan, 9.9999).text).toBe(
      "Cost 10, which is less than 0.01% above the cheapest (9.9999)",
    );
  });
});
