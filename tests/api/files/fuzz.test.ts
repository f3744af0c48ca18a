// Whatever the text, a reader ends in a valid scene or an InputError. FUZZ_RUNS and FUZZ_SEED give a longer run.
import fc from "fast-check";
import { expect, test } from "vitest";
import { applyCompanion, companionKind, readScene } from "../../../web/engine/read.ts";
import { roles } from "../../../web/scene/column-roles.ts";
import { errorData, errorFrom, InputError } from "../../../web/scene/input-error.ts";
import { formats, letterRoles, type ReadOptions, separators } from "../../../web/scene/reading.ts";
import { checkScene } from "../../../web/scene/schema.ts";
import type { Scene } from "../../../web/scene/types.ts";
import { followSuggestions } from "./inputs.ts";
import { samples } from "./samples.ts";

const runs = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 4000) };

const piece = fc.constantFrom(
  ..."\n\n\n  ,,;\t\"'#.:=-[]{}()<>\\%0011235SGAB",
  ...[
    "",
    "->",
    "--",
    "//",
    "/*",
    "inf",
    "1e999",
    "-1",
    "1,234",
    "0.5",
    "∞",
    "🙂",
    "\ud800",
    "\u00a0",
    "\u2028",
    "__proto__",
    "source",
    "target",
    "h",
  ],
);
const soup = fc.array(piece, { maxLength: 30, size: "max" }).map((pieces) => pieces.join(""));
const edit = fc.tuple(fc.nat(200), fc.nat(4), piece);
const edited = fc
  .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 4 }))
  .map(([[, text], edits]) =>
    edits.reduce((sofar, [place, cut, added]) => {
      const at = place % (sofar.length + 1);
      return sofar.slice(0, at) + added + sofar.slice(at + cut);
    }, text),
  );
const cell = fc.constantFrom("", "0", "0", "1", "1", "2", "3", "A", "B", "S", "#", ".", "-", "from", "to");
const table = fc
  .tuple(fc.array(fc.array(cell, { maxLength: 4 }), { maxLength: 5 }), fc.constantFrom(" ", ",", "\t"))
  .map(([rows, delimiter]) => rows.map((row) => row.join(delimiter)).join("\n"));
const texts = fc.oneof(soup, edited, table);
const options: fc.Arbitrary<ReadOptions> = fc.oneof(
  fc.constant({}),
  fc.record(
    {
      format: fc.constantFrom(...formats),
      directed: fc.boolean(),
      noEdge: piece,
      skip: fc.constantFrom("1", "2-", "2,4"),
      separator: fc.constantFrom(...separators),
      decimal: fc.constantFrom("point", "comma"),
      columns: fc.oneof(
        fc.constantFrom(
          "from,to,cost",
          "node,x,y/3:from,to,direction",
          "2:node,lat,lon,pairs",
          "node,h,neighbours",
        ),
        fc.array(fc.constantFrom(...roles), { minLength: 1, maxLength: 3 }).map(String),
      ),
      labels: fc.boolean(),
      letters: fc.dictionary(piece, fc.constantFrom(...letterRoles, 0.5, 2)),
    },
    { requiredKeys: [] },
  ),
);

async function expectSceneOrRefusal(reading: Promise<{ scene: Scene }>): Promise<void> {
  const outcome = await reading.catch((error) => {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).not.toMatch(/undefined|NaN|\[object/);
    expect(errorFrom(structuredClone(errorData(error))).message).toBe(error.message);
  });
  if (outcome) expect(checkScene(outcome.scene)).toEqual(outcome.scene);
}

test("files", () =>
  fc.assert(
    fc.asyncProperty(texts, options, (text, given) => expectSceneOrRefusal(readScene(text, given))),
    runs,
  ));

test("every suggestion works, as options and as flags", () =>
  fc.assert(
    fc.asyncProperty(fc.oneof(edited, table), (text) => followSuggestions(text, {}, 0)),
    { ...runs, numRuns: runs.numRuns / 8 },
  ));

test("companions", async () => {
  const { scene } = await readScene("A B 1\nB 1 2\n");
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      const kind = companionKind(text, scene) === "coordinates" ? "coordinates" : "heuristics";
      await expectSceneOrRefusal(applyCompanion(scene, kind, text));
    }),
    { ...runs, numRuns: runs.numRuns / 4 },
  );
});

test("scene objects", () => {
  const key = fc.constantFrom(
    "grid",
    "graph",
    "rows",
    "costs",
    "nodes",
    "edges",
    "id",
    "from",
    "to",
    "start",
    "rules",
    "neighbours",
    "__proto__",
  );
  return fc.assert(
    fc.asyncProperty(
      fc.object({ key, withBigInt: true, withNullPrototype: true, withSparseArray: true }),
      async (value) => {
        await readScene({ version: 1, ...value } as Scene).catch((error) =>
          expect(error).toBeInstanceOf(InputError),
        );
      },
    ),
    { ...runs, numRuns: runs.numRuns / 4 },
  );
});
