// The table of passes and the tables of all pairs.
import { expect, test } from "vitest";
import type { Answer, Table } from "../../../web/answers/answer.ts";
import { allNodes, pairs, pairTables } from "../../../web/answers/pairs.ts";
import { passes } from "../../../web/answers/passes.ts";
import { worksheets } from "../../../web/answers/worksheet.ts";
import { examples } from "../../../web/examples/index.ts";
import type { RecordedSearch } from "../../../web/explain/index.ts";
import { writeAnswer } from "../../../web/export/answer.ts";
import { finish } from "../../../web/jobs/work.ts";
import type { Scene } from "../../../web/scene/types.ts";
import { stopsOf, subjectFor } from "../explain/searches.ts";
import { arcsOf, bellmanFord, graphs, real } from "./reference.ts";

const example = (title: string) => subjectFor(examples.find((each) => each.title === title) as Scene);
const texts = ({ rows }: Table) =>
  rows.map((row) => row.map((cell) => (cell as { text?: string }).text ?? cell));
const csv = (answer: Answer, subject: RecordedSearch, blank = false) =>
  finish(writeAnswer(answer, subject, "csv", blank)).content;

test("the table of passes has the reference's costs, at every step and as a whole", async () => {
  const shown = (costs: number[]) => costs.map((cost) => (cost === Infinity ? "∞" : String(real(cost))));
  const costsOf = (table: Table) =>
    texts(table).map((row) => row.slice(1).map((cell) => String(cell).split(" ")[0]));
  for (const graph of graphs(40, 5)) {
    const subject = await subjectFor({
      version: 1,
      graph,
      start: "A",
      searches: [{ algorithm: "bellman-ford" }],
    });
    const { tries } = bellmanFord(graph.nodes.length, arcsOf(graph), 0);
    const rows = [shown(graph.nodes.map((_, node) => (node ? Infinity : 0)))];
    for (const [at, { pass, after }] of tries.entries()) {
      rows[pass] = shown(after);
      subject.timeline.seek(at + 1);
      expect(costsOf(passes.atCursor?.(subject).blocks[0] as Table)).toEqual(rows);
    }
    subject.timeline.seek(0);
    expect(costsOf(finish(passes.whole?.(subject) as never)[0])).toEqual(rows);
  }
});

test("inside a step, the tables of all pairs change entry by entry", async () => {
  const subject = await example("Every pair at once");
  const window = { rows: allNodes(subject), columns: [3] };
  const seen = stopsOf(subject, 3).map(({ eventCount }) =>
    pairTables(subject, 3, window, eventCount)
      .map((table) =>
        texts(table)
          .map(([, cell]) => cell)
          .join(" "),
      )
      .join(", "),
  );
  expect([...new Set(seen)]).toEqual(["10 7 1 0, B D D D", "6 7 1 0, C D D D", "6 3 1 0, C C D D"]);
});

test("both are exported, filled in or blank", async () => {
  const [car, all] = [await example("Charging downhill"), await example("Every pair at once")];
  expect(csv(passes, car)).toContain("2,0,1 via B,5 via S,6 via A,9 via B");
  expect(csv(passes, car, true)).not.toContain("via");
  expect(csv(pairs, all)).toMatch(/Distances after D\W+From \\ to,A,B,C,D\s+A,0,3,5,6\s/);
  expect(csv(pairs, all, true)).not.toMatch(/\d/);
});

test("each of a set of worksheets has a negative cost, and states the order of the edges", async () => {
  const subject = await example("Charging downhill");
  const request = {
    options: subject.world.optionsOf(0),
    withAnswers: true,
    set: { versions: 5, seed: 1, steps: 3 },
  };
  const { body } = finish(worksheets(passes, subject, request));
  const questions = body.split("<section").filter((page) => page.includes('class="question'));
  expect(questions.map((page) => />-\d+</.test(page) && page.includes("in this order"))).toEqual(
    Array(5).fill(true),
  );
  expect(body).not.toContain("Negative cycle");
});

test("on a grid, the moves are tried in the order of neighbours", async () => {
  const { timeline, world } = await subjectFor({
    version: 1,
    grid: { rows: ["..", ".#"] },
    start: [0, 0],
    searches: [{ algorithm: "bellman-ford", neighbours: ["S", "W", "N", "E"] }],
  });
  const heads = [1, 2, 3, 4].map((step) =>
    world.placeOf(timeline.events(step).at(-1)?.node ?? -1).toString(),
  );
  expect(heads).toEqual(["0,1", "1,0", "0,0", "0,0"]);
});
