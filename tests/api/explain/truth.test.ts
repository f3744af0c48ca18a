// Each claim of each sentence, label and count, against the frontier at that moment.
import { describe, expect, test } from "vitest";
import { examples } from "../../../web/examples/index.ts";
import { descriptions, narrate, plain, type RecordedSearch } from "../../../web/explain/index.ts";
import { entriesInUse, eventsRead, listEntriesFormula } from "../../../web/explain/storage.ts";
import { algorithms, type GraphScene, type Scene, tieRules } from "../../../web/scene/types.ts";
import { formerRules } from "./claims/choices.ts";
import { type Facts, factsOf, nameOf } from "./claims/facts.ts";
import { clausesOf, judge, type Rule } from "./claims/grammar.ts";
import { rules } from "./claims/index.ts";
import { lecture } from "./lecture.ts";
import { searchesOf, stopsOf, subjectFor } from "./searches.ts";

interface Told {
  clause: string;
  /** One event for a line of pseudocode, and all of the step's for the whole sentence. */
  events: Facts[];
}

function toldOf(subject: RecordedSearch, steps = factsOf(subject)): Told[] {
  return steps.flatMap((step, position) => {
    // A lesson tells a step at which the cursor is not.
    subject.timeline.seek(0);
    const wholes = position === steps.length - 1 ? [narrate(subject, position)] : [];
    subject.timeline.seek(position);
    wholes.push(narrate(subject, position));
    const lines = stopsOf(subject, position).map(({ sentence, event }) => ({
      sentence,
      events: [step[event.index]],
    }));
    return [...wholes.map((whole) => ({ ...whole, events: step })), ...lines].flatMap(
      ({ sentence, events }) => clausesOf(plain(sentence)).map((clause) => ({ clause, events })),
    );
  });
}

/** The entry whose numbers a node should bear after an event. */
function entryToShow({ event, taken, current, after }: Facts, node: number): number | undefined {
  const done = [...taken, ...(event.kind === "take" && current ? [current] : [])];
  if (done.at(-1)?.node === node) return done.at(-1)?.id;
  const waiting = after.filter((entry) => entry.node === node && !entry.stale);
  const isOneSided = waiting.every(({ backward }) => backward === waiting[0].backward);
  const next = isOneSided ? waiting[0]?.id : Math.min(...waiting.map(({ id }) => id));
  return next ?? done.findLast((entry) => entry.node === node)?.id;
}

function wrongLabels(facts: Facts, read: "shown" | "inspect" = "shown"): string[] {
  const { timeline, world, position, event } = facts;
  timeline.seek(position, event.index + 1);
  return timeline[read](Array.from({ length: world.nodeCount }, (_, node) => node)).flatMap((visit, node) =>
    visit?.id === entryToShow(facts, node) ? [] : [`step ${position}: the label of ${nameOf(facts, node)}`],
  );
}

const example = (title: string, search = 0, settings = {}): Scene => {
  const scene = examples.find((each) => each.title === title) as Scene;
  return { ...scene, searches: [{ ...scene.searches?.[search], ...settings }] };
};

const open = (search: object, rows = Array(7).fill("......."), goal: [number, number] = [6, 6]): Scene => ({
  version: 1,
  grid: { rows },
  start: [0, 0],
  goal,
  searches: [{ moves: 8, limit: 40, ...search }],
});

/** Three thirds round up to more than 1. */
const levelByRounding = {
  directed: true,
  nodes: [..."SABG"].map((id) => ({ id })),
  edges: ["SA", "AB", "BG", "SG"].map(([from, to], at) => ({ from, to, cost: at < 3 ? 1 / 3 : 1 })),
};

const smallPuzzle = (search: object): Scene => ({
  version: 1,
  puzzle: { width: 3, height: 2 },
  start: [4, 1, 2, 5, 0, 3],
  goal: [1, 2, 3, 4, 5, 0],
  searches: [{ limit: 8, ...search }],
});

const anyAngle = example("Any angle", 1, { limit: 60 });

/** What seeded maps seldom show. */
const rarities: Scene[] = [
  ...algorithms
    .filter((algorithm) => descriptions[algorithm].worlds.includes("puzzle"))
    .map((algorithm) => smallPuzzle({ algorithm })),
  smallPuzzle({ heuristic: "conflicts", bidirectional: true }),
  anyAngle,
  ...examples
    .filter(({ searches }) => searches?.[1]?.mistake)
    .map(({ title = "" }) => example(title, 1, { limit: 20 })),
  example("Closed too soon"),
  open({ algorithm: "theta", heuristic: "zero" }),
  open({ algorithm: "ida", heuristic: "euclidean" }),
  open({ algorithm: "ids" }, [".#."], [2, 0]),
  { ...lecture({ algorithm: "dfbnb" }), graph: levelByRounding } as Scene,
  {
    ...lecture(),
    graph: {
      nodes: [{ id: "S" }, { id: "A" }, { id: "G" }],
      edges: [
        { from: "S", to: "A", cost: 1 },
        { from: "S", to: "G", cost: 1.000000001 },
      ],
    },
  } as Scene,
];

test("every claim of every sentence and label is true, and would not be with another name or number", async () => {
  const subjects = await Promise.all(rarities.map(subjectFor));
  // Those with no frontier are held to their own facts, in sweeps.test.ts.
  for (const algorithm of algorithms.filter((name) => !descriptions[name].sweeps))
    subjects.push(...(await searchesOf(algorithm, algorithm === "astar" ? 80 : 30, 20)));

  const samples = new Map<Rule, Told>();
  const faults: string[] = [];
  for (const subject of subjects) {
    const steps = factsOf(subject);
    const wrong = steps.flat().flatMap((facts) => wrongLabels(facts));
    for (const told of toldOf(subject, steps)) {
      const verdict = judge(rules, told.clause, told.events);
      if (typeof verdict === "string")
        wrong.push(`step ${told.events[0].position}, ${verdict}: ${told.clause}`);
      else samples.set(verdict, told);
    }
    if (wrong.length > 0) faults.push(`${wrong[0]} in ${JSON.stringify(subject.world.scene)}`);
  }
  expect(faults).toEqual([]);

  // The sample reaches every rule and setting, and the rules read every name and number.
  expect(rules.filter((rule) => !samples.has(rule)).map(({ words }) => words)).toEqual([]);
  const plans = subjects.map(({ timeline }) => timeline.plan);
  for (const setting of [{ tree: true }, { bidirectional: true }, { duplicates: "push" }])
    for (const ties of tieRules) expect(plans).toContainEqual(expect.objectContaining({ ...setting, ties }));
  for (const { clause, events } of samples.values()) {
    for (const { 0: part, index } of clause.matchAll(/\d+(\.\d+)?|(?<!\p{L})\p{Lu}(?!\p{L})/gu)) {
      const other = /\d/.test(part) ? String(Number(part) + 100) : "Z";
      const changed = clause.slice(0, index) + other + clause.slice(index + part.length);
      expect(judge(rules, changed, events), changed).toBeTypeOf("string");
    }
  }
}, 120_000);

describe("the check refuses", () => {
  /** The verdicts on a search's clauses, had they been worded as they once were. */
  async function reworded(scene: Scene, now: RegExp, once: string) {
    return toldOf(await subjectFor(scene))
      .filter(({ clause }) => now.test(clause))
      .map(({ clause, events }) => [
        events[0].position,
        judge([...rules, ...formerRules], clause.replace(now, once), events),
      ]);
  }
  const dfs = example("DFS takes the long way", 0, { duplicates: "push", moves: 8 });
  const walledIn = open(
    { algorithm: "dfs", duplicates: "push", moves: 4 },
    ["...#.", "...#.", "...#."],
    [4, 0],
  );

  test.each<[string, Scene, RegExp, string]>([
    ["a cell said to be on top that is not", dfs, /^pushed (\(\d, \d\)) again$/, "put $1 on top again"],
    ["an entry called better that costs more", walledIn, /a newer entry/, "a better entry"],
  ])("%s", async (_, scene, now, once) => {
    expect((await reworded(scene, now, once)).map(([, verdict]) => verdict)).toContain("false");
  });

  test("a tied cell said to be behind", async () => {
    const tie = /^It tied with (.+), and rounding decided between them$/;
    expect(await reworded(anyAngle, tie, "$1 is behind it by less than a millionth")).toContainEqual([
      34,
      "false",
    ]);
  });

  test("words that it does not know", async () => {
    expect(await reworded(lecture(), /^added G$/, "admired G")).toEqual([[2, "unknown"]]);
  });

  test("a tree search's node labelled with its newest entry", async () => {
    const steps = factsOf(await subjectFor(example("List against matrix", 0, { tree: true })));
    expect(steps.flat().flatMap((facts) => wrongLabels(facts, "inspect"))).not.toEqual([]);
  });
});

test("labels are the same where nodes have a great many entries", async () => {
  const scene = open({ algorithm: "dijkstra", tree: true, limit: 130 }, ["...#", "...#", "..#."], [3, 2]);
  const subject = await subjectFor({ ...scene, rules: { corners: "never" } });
  const ends = factsOf(subject).map((step) => step[step.length - 1]);
  expect(ends[130].queued.length).toBeGreaterThan(17 * subject.world.nodeCount);
  expect(ends.flatMap((facts) => wrongLabels(facts))).toEqual([]);
});

describe("storage", () => {
  test("counts an entry as examined when it is outlined, and no sooner", async () => {
    for (const algorithm of ["bfs", "dijkstra", "ida"] as const) {
      for (const subject of await searchesOf(algorithm, 30, 12)) {
        const { world, timeline } = subject;
        const names = world.scene.graph?.nodes.map(({ id }) => id);
        if (!names) continue;
        const order = world.scene.rules?.neighbours;
        const columns =
          order === "nodes" ? names : order === "name" ? names.toSorted() : names.toSorted().reverse();
        let [list, matrix] = [0, 0];
        for (let position = 0; position <= timeline.recorded; position++) {
          const read = (eventCount: number) => {
            const seen = [...(entriesInUse(timeline, position, eventCount)?.neighbours ?? [])];
            return {
              list: list + seen.length,
              matrix: matrix + 1 + columns.indexOf(names[seen.at(-1) ?? -1]),
            };
          };
          for (const stop of stopsOf(subject, position)) {
            timeline.seek(position, stop.eventCount);
            if (["found", "exhausted", "limit"].includes(stop.event.kind)) continue;
            expect(timeline.entriesRead(eventsRead(stop))).toEqual(read(eventsRead(stop)));
          }
          const isCutShort = timeline.seek(position).status === "found" && !timeline.plan.bidirectional;
          const whole = read(Infinity);
          [list, matrix] = [whole.list, isCutShort || position === 0 ? whole.matrix : matrix + names.length];
          expect(timeline.entriesRead()).toEqual({ list, matrix });
        }
      }
    }
  });

  test.each([
    [false, [], "2E = 20"],
    [true, [], "E = 10"],
    [false, [{ from: "A", to: "S", cost: 9 }], "2E > 20"],
    [false, [{ from: "A", to: "A", cost: 1 }], "2E > 21"],
  ])("gives a formula that fits the entries: directed %s, with %j", async (directed, more, expected) => {
    const scene = example("List against matrix") as GraphScene;
    const graph = { ...scene.graph, directed, edges: [...scene.graph.edges, ...more] };
    const { entries } = (await subjectFor({ ...scene, graph })).world.storage().list;
    expect(`${listEntriesFormula(graph, entries)} ${entries}`).toBe(expected);
  });
});
