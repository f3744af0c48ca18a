// Checks scenes and options that come from outside. The core checks the ends against the map,
// and the settings against each other.
import * as v from "valibot";
import { inputError, inputErrorAt } from "./input-error.ts";
import { limits } from "./limits.ts";
import { assignmentSchema } from "./practice.ts";
import { nodeId, place, settingEntries } from "./settings-schema.ts";
import { between, checked, finite, flag, isRecord, keyed, listOf, mustBe, text } from "./shapes.ts";
import type { Graph, Grid, Options, Scene } from "./types.ts";
import { quote } from "./wording.ts";

const terrainCost = v.custom<number>(
  (value) => Number.isFinite(value) && Number(value) > 0,
  mustBe("a number above 0"),
);

const terrainLetter = v.pipe(
  v.string(),
  v.regex(
    /^(?![.#1-9])[!-~]$/,
    ({ input }) =>
      `cannot define ${quote(input)}: a letter is one ASCII character other than a space, ".", "#" and 1 to 9.`,
  ),
);

const gridSchema = keyed({
  rows: listOf(text, limits.gridSide),
  costs: v.optional(
    v.pipe(
      v.custom<Record<string, number>>(isRecord, mustBe("an object")),
      v.record(terrainLetter, terrainCost),
    ),
  ),
});

const nodeSchema = keyed({
  id: nodeId,
  x: v.optional(finite),
  y: v.optional(finite),
  h: v.optional(between(0)),
  drawnAt: v.optional(
    v.pipe(
      v.custom<[number, number]>(
        (value) =>
          Array.isArray(value) &&
          value.length === 2 &&
          Number.isFinite(value[0]) &&
          Number.isFinite(value[1]),
        mustBe("a point [x, y]"),
      ),
      v.transform(([x, y]) => [x, y] as const),
    ),
  ),
});

const graphSchema = keyed({
  directed: v.optional(flag),
  nodes: listOf(nodeSchema, limits.graphNodes),
  edges: v.optional(
    listOf(keyed({ from: nodeId, to: nodeId, cost: v.optional(finite) }), limits.graphEdges),
    () => [],
  ),
});

const settingsSchema = keyed(settingEntries);

const sceneSchema = keyed({
  version: v.literal(1, mustBe("1")),
  title: v.optional(text),
  caption: v.optional(text),
  grid: v.optional(gridSchema),
  graph: v.optional(graphSchema),
  start: v.optional(place),
  goal: v.optional(place),
  goals: v.optional(listOf(place, limits.goals)),
  rules: v.optional(settingsSchema),
  searches: v.optional(listOf(settingsSchema, limits.searches)),
  practice: v.optional(assignmentSchema),
});

const optionsSchema = keyed({
  ...settingEntries,
  start: v.optional(place),
  goal: v.nullish(place),
  goals: v.optional(listOf(place, limits.goals)),
});

function checkGrid({ rows, costs = {} }: Grid): void {
  const width = rows[0]?.length ?? 0;
  if (width === 0) throw inputErrorAt({ path: ["grid", "rows"] }, "no-cells");
  if (width > limits.gridSide) {
    throw inputErrorAt({ path: ["grid", "rows", 0] }, "scene-too-wide", { width, limit: limits.gridSide });
  }
  const defined = Object.keys(costs).map((letter) => `\\x${letter.charCodeAt(0).toString(16)}`);
  const unknownLetter = new RegExp(`[^.#1-9${defined.join("")}]`, "u");
  for (const [y, row] of rows.entries()) {
    const unknown = unknownLetter.exec(row);
    if (unknown) {
      const [letter, x] = [unknown[0], unknown.index];
      throw inputErrorAt({ path: ["grid", "rows", y], cell: [x, y] }, "unknown-letter", { letter, x, y });
    }
    if (row.length !== width) {
      throw inputErrorAt({ path: ["grid", "rows", y] }, "ragged-scene", { count: row.length, width });
    }
  }
}

function checkGraph({ nodes, edges }: Graph): void {
  const ids = new Set<string>();
  for (const { id, x, y } of nodes) {
    const index = ids.size;
    if (ids.add(id).size === index) {
      throw inputErrorAt({ path: ["graph", "nodes", index] }, "id-repeated", { node: id });
    }
    if ((x === undefined) !== (y === undefined)) {
      throw inputErrorAt({ path: ["graph", "nodes", index] }, "half-a-position", { node: id });
    }
  }
  edges.forEach(({ from, to, cost = 1 }, index) => {
    if (!ids.has(from) || !ids.has(to)) {
      const node = ids.has(from) ? to : from;
      throw inputErrorAt({ path: ["graph", "edges", index] }, "edge-to-unknown-node", { node });
    }
    if (cost < 0)
      throw inputErrorAt({ path: ["graph", "edges", index, "cost"] }, "negative-cost", { from, to, cost });
  });
}

/** A checked copy of a scene, so that later changes to the original cannot reach an open map. */
export function checkScene(value: unknown): Scene {
  if (isRecord(value) && typeof value.version === "number" && value.version > 1) {
    throw inputErrorAt({ path: ["version"] }, "newer-scene", { version: value.version });
  }
  const scene = checked(sceneSchema, value, {
    whole: "The scene",
    part: "The scene's",
  });
  if (!scene.grid === !scene.graph) throw inputError("not-one-map");
  if (scene.goal && scene.goals) throw inputError("goal-and-goals");
  if (scene.grid) checkGrid(scene.grid);
  if (scene.graph) checkGraph(scene.graph);
  return scene as Scene;
}

/** A checked copy, without the keys whose value is `undefined`. */
export function checkOptions(value: unknown = {}): Options {
  return checked(optionsSchema, value, {
    whole: "The options object",
    part: "The option",
  });
}
