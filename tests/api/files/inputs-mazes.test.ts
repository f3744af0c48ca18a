// Mazes as people draw them. FUZZ_RUNS and FUZZ_SEED give a longer run.
import fc from "fast-check";
import { expect, test } from "vitest";
import { readScene } from "../../../web/engine/read.ts";
import { openSidesOf } from "../../../web/kinds/graph/picture/maze.ts";
import { ChoiceError, InputError } from "../../../web/scene/input-error.ts";
import { decodeLink, encodeLink } from "../../../web/scene/link.ts";
import { checkScene } from "../../../web/scene/schema.ts";
import { followSuggestions, inputFile, testInputs } from "./inputs.ts";
import { brief } from "./samples.ts";

const runs = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 300) };

testInputs([
  { file: "thin-walls.txt", reading: { nodes: 6 }, says: /3 × 2 cells/, route: [undefined, undefined, 4] },
  {
    file: "spaced-maze.txt",
    answer: /"X" as a wall/,
    reading: { width: 5, height: 4 },
    route: [[1, 2], [3, 2], 4],
  },
  { file: "ends-a-b.txt", answer: /"A" as the start, "B" as a goal/, route: [undefined, undefined, 6] },
  { file: "minus-one-walls.csv", answer: /"-1" as a wall/, route: [[0, 0], [3, 0], 8] },
]);

test.each([
  ["#####\n#B A#\n#####\n", "#####/#...#/##### S3,1 G1,1"],
  ["XXXX\nXOOX\nXXOX\n", "####/#..#/##.#"],
  ["#O##\n#  #\n##X#\n", "#.##/#..#/##.# S1,0 G2,2"],
  ["████\n█@ █\n██$█\n", "####/#..#/##.# S1,1 G2,2"],
  ["S-*-\n-*-F\n", "..#./.#.. S0,0 G3,1"],
  ["S.O.\n.O.G\n", "..#./.#.. S0,0 G3,1"],
  ["2,0,1,0,0,0\n0,1,0,3,0,0\n", "..#.../.#.... S0,0 G3,1"],
  ["530799\n104822\n", "53#799/1#4822"],
  ["# # # #\n# A   #\n# # B #\n", "####/#..#/##.# S1,1 G2,2"],
])("the likely answer opens %j", async (text, meaning) => {
  const { choices } = await readScene(text).catch((error) => error);
  expect(brief((await readScene(text, choices[0].options)).scene)).toBe(meaning);
  await followSuggestions(text);
});

test("one question names every letter, and previews its first answer", () =>
  expect(readScene(inputFile("ends-a-b.txt"))).rejects.toMatchObject({
    question: 'Line 2: unknown letter "A" at cell (1, 1), and also "B". What do they mean?',
    values: { preview: ["#####", "#S..#", "###.#", "#G..#", "#####"] },
  }));

test("every answer to the question opens the maze", () => {
  const row = fc.string({ unit: fc.constantFrom(..."#XO .012SAB,="), minLength: 4, maxLength: 4 });
  return fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 3 }), async (rows) => {
      const text = rows.join("\n");
      const error = await readScene(text, { format: "grid" }).catch((thrown) => thrown);
      if (error instanceof Error) expect(error).toBeInstanceOf(InputError);
      if (error instanceof ChoiceError)
        for (const { options } of error.choices) await readScene(text, { format: "grid", ...options });
    }),
    runs,
  );
});

test("two gaps in the outer wall are the ends", async () => {
  const { scene } = await readScene("+  +--+\n|     |\n+--+  +\n|      \n+--+--+\n");
  expect([scene.start, scene.goal]).toEqual(["0,0", "1,1"]);
});

test("a link keeps a maze's walls, and a grid's own graph is not drawn as a maze", async () => {
  const { scene } = await readScene(inputFile("thin-walls.txt"));
  const { graph } = (await decodeLink(await encodeLink(scene, "https://example.edu/"))).scene;
  // Right 1, down 2, left 4, up 8.
  expect([...openSidesOf(graph)]).toEqual([1, 6, 2, 1, 13, 12]);
  const edges = [...graph.edges, { from: "0,0", to: "0,1" }, { from: "1,0", to: "2,0" }];
  expect(openSidesOf({ ...graph, edges })).toBe(null);
});

const mazes = fc
  .tuple(
    fc.integer({ min: 2, max: 5 }),
    fc.integer({ min: 1, max: 4 }),
    fc.constantFrom("+-", "+--", "o---"),
    fc.infiniteStream(fc.boolean()),
  )
  .map(([width, height, [post, ...dashes], coins]) => {
    const [wall, gap] = [dashes.join(""), " ".repeat(dashes.length)];
    const lines = [post + (wall + post).repeat(width)];
    const passages: string[] = [];
    for (let y = 0; y < height; y++) {
      let [cells, posts] = ["|", post];
      for (let x = 0; x < width; x++) {
        const right = x + y === 0 || (x + 1 < width && coins.next().value);
        const down = y + 1 < height && coins.next().value;
        cells += gap + (right ? " " : "|");
        posts += (down ? gap : wall) + post;
        if (right) passages.push(`${x},${y} ${x + 1},${y}`);
        if (down) passages.push(`${x},${y} ${x},${y + 1}`);
      }
      lines.push(cells, posts);
    }
    return { text: lines.join("\n"), passages };
  });

test("a drawn maze has just the passages that were drawn", () =>
  fc.assert(
    fc.asyncProperty(mazes, async ({ text, passages }) => {
      const { graph } = (await readScene(text)).scene;
      expect(graph?.edges.map(({ from, to }) => `${from} ${to}`)).toEqual(passages);
    }),
    runs,
  ));

test("a damaged maze gives a valid scene or a refusal", () =>
  fc.assert(
    fc.asyncProperty(
      mazes,
      fc.nat(),
      fc.constantFrom("", ..."SGx5 |+-\n"),
      async ({ text }, place, letter) => {
        const at = place % text.length;
        const outcome = await readScene(text.slice(0, at) + letter + text.slice(at + 1)).catch(
          (error) => error,
        );
        if (outcome instanceof Error) expect(outcome).toBeInstanceOf(InputError);
        else expect(checkScene(outcome.scene)).toEqual(outcome.scene);
      },
    ),
    runs,
  ));
