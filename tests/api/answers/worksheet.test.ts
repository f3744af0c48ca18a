// Worksheets, read back from the page as a student would read them.
import { expect, test } from "vitest";
import { boxes } from "../../../web/answers/boxes.ts";
import { placeBoxes } from "../../../web/answers/boxes-picture.ts";
import { answersFor } from "../../../web/answers/index.ts";
import { order } from "../../../web/answers/order.ts";
import { mapsOf } from "../../../web/answers/sets.ts";
import { worksheets } from "../../../web/answers/worksheet.ts";
import { finish } from "../../../web/jobs/work.ts";
import { algorithms } from "../../../web/scene/types.ts";
import { hostile } from "../../support/hostile.ts";
import { temporaryFolder, wayfront } from "../../support/programs.ts";
import { lecture } from "../explain/lecture.ts";
import { searchesOf, subjectFor } from "../explain/searches.ts";
import { byHand } from "./reference.ts";

const cwd = temporaryFolder({ "lecture.json": JSON.stringify(lecture()) });
const pageOf = (answer, subject, set?) =>
  finish(worksheets(answer, subject, { options: subject.world.optionsOf(0), withAnswers: true, set })).body;
const sectionsOf = (page, name) =>
  page.split("<section").filter((part) => part.startsWith(` class="${name}`));
const textsOf = (svg) =>
  [...svg.matchAll(/<text x="(.*?)" y="(.*?)"(.*?)>(.*?)</g)].map(([, x, y, style, text]) => ({
    x: Number(x),
    y: Number(y),
    isName: style.includes("font-weight"),
    text,
  }));

/** The graph that a picture of empty boxes shows: each line joins the boxes nearest to its ends. */
function graphIn(svg) {
  const texts = textsOf(svg);
  // A box's name is in the left third of its top half.
  const nodes = texts
    .filter(({ isName }) => isName)
    .map(({ x, y, text }) => ({ id: text, x: x + 32, y: y + 7 }));
  const costs = texts.filter(({ isName }) => !isName);
  const away = (node, x, y) => Math.max(Math.abs(node.x - x) / 2, Math.abs(node.y - y));
  const nearest = (x, y) => nodes.reduce((a, b) => (away(a, x, y) < away(b, x, y) ? a : b)).id;
  const edges = [...svg.matchAll(/d="M([\d.]+) ([\d.]+)L([\d.]+) ([\d.]+)"/g)].map(
    ([, x, y, toX, toY], at) => ({
      from: nearest(x, y),
      to: nearest(toX, toY),
      cost: Number(costs[at].text),
    }),
  );
  expect(costs).toHaveLength(edges.length);
  return { nodes, edges };
}

test("thirty sheets differ, and each answer is what its printed question comes to by hand", async () => {
  const scene = lecture();
  const subject = await subjectFor({ ...scene, graph: { ...scene.graph, directed: false } });
  const set = { versions: 30, seed: 7, steps: 7 };
  const page = pageOf(boxes, subject, set);
  const [questions, answers] = ["question", "answers"].map((name) => sectionsOf(page, name));
  expect(page.lastIndexOf('class="question')).toBeLessThan(page.indexOf('class="answers'));
  expect(new Set(questions.map((sheet) => JSON.stringify(graphIn(sheet)))).size).toBe(30);
  let improving = 0;
  for (const [at, question] of questions.entries()) {
    const [, start, goal] = /Run Dijkstra from (\w+) to (\w+)\./.exec(question);
    const graph = graphIn(question);
    expect(question).toContain(
      `node queued first. Neighbours are queued in the order ${graph.nodes.map(({ id }) => id).join(", ")}.`,
    );
    const { order: labelled, working } = byHand({ graph, start, goal }, "dijkstra");
    const expected = graph.nodes.flatMap(({ id }) => [
      id,
      ...(labelled.includes(id) ? [labelled.indexOf(id) + 1, working[id].at(-1)] : []),
      ...(working[id] ? [working[id].join(", ")] : []),
    ]);
    expect(answers[at]).toContain(`sheet ${at + 1} (seed 7)`);
    expect(
      textsOf(answers[at])
        .slice(graph.edges.length)
        .map(({ text }) => text),
    ).toEqual(expected.map(String));
    improving += Number(Object.values(working).some((values) => values.length > 1));
  }
  expect(improving).toBeGreaterThan(24);

  const firstTwo = (seed) =>
    sectionsOf(pageOf(boxes, subject, { ...set, seed, versions: 2 }), "question").map(graphIn);
  expect(firstTwo(7)).toEqual(questions.slice(0, 2).map(graphIn));
  expect(firstTwo(8)).not.toEqual(firstTwo(7));
});

test.each(["bellman-ford", "floyd"])(
  "a set for %s keeps negative costs, and has no negative cycle",
  async (algorithm) => {
    const scene = lecture({ algorithm });
    scene.graph.edges[2].cost = -1;
    const { world } = await subjectFor(scene);
    for (const made of finish(mapsOf(world, world.optionsOf(0), { versions: 10, seed: 3 }))) {
      expect(made.graph.nodes).toHaveLength(5);
      expect(made.graph.edges.some(({ cost }) => cost < 0)).toBe(true);
      expect((await subjectFor(made)).timeline.result.status).toBe("found");
    }
  },
);

test("a question states h, the tie rule and each cost that its picture rounds", async () => {
  const scene = lecture({ algorithm: "astar", ties: "name", weight: 2 });
  scene.graph.edges[3].cost = 17.25;
  const [question] = sectionsOf(pageOf(order, await subjectFor(scene)), "question");
  const text = question.replaceAll("\u00a0", " ");
  expect(text).toContain("f = g + 2 × h. h(S) = 5, h(A) = 4, h(B) = 3, h(G) = 0, h(X) = 0.");
  expect(text).toMatch(/A tie goes to .*name/);
  expect(text).toContain("rounds some costs: A to G costs 17.25.");
  expect(text).not.toMatch(/g=|f=|Path:/);
});

test.each(algorithms)("every view of %s makes a worksheet", async (algorithm) => {
  for (const subject of await searchesOf(algorithm, 3, 30)) {
    for (const answer of answersFor(subject)) {
      const page = pageOf(answer, subject);
      expect(["question", "answers"].map((name) => sectionsOf(page, name).length)).toEqual([1, 1]);
      expect(page).not.toMatch(/undefined|NaN|null/);
    }
  }
});

test("names stay text, a large map is refused, and crowded boxes are not drawn", async () => {
  const subject = await subjectFor({ ...hostile, searches: [{ algorithm: "dijkstra" }] });
  for (const answer of answersFor(subject))
    expect(pageOf(answer, subject)).not.toMatch(/<img|<\/?script|<!--/);
  const wide = await subjectFor({
    version: 1,
    grid: { rows: [".".repeat(41)] },
    start: [0, 0],
    goal: [2, 0],
  });
  expect(() => pageOf(order, wide)).toThrow("40 × 40 cells");
  const faulty = await subjectFor(lecture({ mistake: "negative-costs" }));
  expect(() => pageOf(order, faulty)).toThrow("Turn the mistake off");
  const nodes = [..."ABC"].map((id, x) => ({ id, x, y: 0 }));
  const drawn = (...pairs) =>
    placeBoxes({ version: 1, graph: { nodes, edges: pairs.map(([from, to]) => ({ from, to })) } }) !== null;
  expect([drawn("AB", "BC"), drawn("AC"), drawn("AB", "BA")]).toEqual([true, false, false]);
});

test.each([
  ["solve --trace", /Order: +S, A, B, G\n/],
  ["export --view order --as text", /^S, A, B, G\n$/],
  ["export --view lists --closed --as markdown", /\| 2 \| A \| \*\*B 3\*\*, G 9 \| S, A \|/],
  [
    "export --as worksheet --algorithm bfs --versions 2 --no-answers",
    /^(?!.*Answers\.).*Breadth-first search, sheet 2 /s,
  ],
  ["export --view boxes --algorithm bfs --as csv", /no view "boxes". Use order, lists/, 2],
  ["export --view order --as svg", /cannot be written as svg/, 2],
  ["export --as csv --versions 3", /--versions needs --as worksheet/, 2],
])("wayfront %s", async (line, expected, exit = 0) => {
  const [name, ...flags] = line.split(" ");
  const { code, stdout, stderr } = await wayfront([name, "lecture.json", ...flags], { cwd });
  expect(exit ? stderr : stdout).toMatch(expected);
  expect(code).toBe(exit);
});

test("a sheet on iterative deepening takes no step for the student", async () => {
  const page = pageOf(order, await subjectFor({ ...lecture(), searches: [{ algorithm: "ids" }] }));
  expect(page).toContain("the search ends when it is taken");
  expect(page).not.toContain("for you");
});
