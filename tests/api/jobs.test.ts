import { expect, test } from "vitest";
import { readScene } from "../../web/engine/read.ts";
import { Cancelled, Job } from "../../web/jobs/job.ts";
import { finish } from "../../web/jobs/work.ts";
import { parcelOf, sceneIn } from "../../web/scene/parcel.ts";
import { checkScene } from "../../web/scene/schema.ts";

const nodes = Array.from({ length: 20_000 }, (_, at) => ({
  id: `n${at}`,
  ...(at % 3 === 0 && { h: at / 7 }),
}));
const edges = nodes
  .slice(1)
  .map(({ id }, at) => ({ from: `n${at}`, to: id, ...(at % 2 && { cost: at % 5 }) }));
const scene = { version: 1, title: "Chain", graph: { directed: true, nodes, edges }, start: "n0" } as const;

test("a cancelled job stops its work, which frees what it holds", async () => {
  const job = new Job("Counting");
  let isFreed = false;
  function* endless() {
    try {
      for (;;) yield 0.5;
    } finally {
      isFreed = true;
    }
  }
  setTimeout(() => job.cancel());
  await expect(job.run(endless())).rejects.toBeInstanceOf(Cancelled);
  expect(isFreed).toBe(true);
});

test("a graph comes out of a cloned parcel as it went in", () => {
  expect(JSON.stringify(checkScene(finish(sceneIn(structuredClone(finish(parcelOf(scene)))))))).toBe(
    JSON.stringify(scene),
  );
});

test("a fault deep in a long list is named by its place", () => {
  const broken = { ...scene, graph: { nodes, edges: [...edges, { from: "n0", to: "n1", cost: "dear" }] } };
  expect(() => checkScene(broken)).toThrow(/graph\.edges\[19999\]\.cost/);
});

test("a table that is read in runs loses no row, even where cells hold line breaks", async () => {
  // The delimiter is told from the first lines, so those are plain.
  const written = edges.map(({ from, to }, at) => ({ from, to: at < 100 ? to : `${to}\nx`, cost: at }));
  const text = `from,to,cost\n${written.map(({ from, to, cost }) => `"${from}","${to}",${cost}`).join("\n")}`;
  expect((await readScene(text, { format: "edges" })).scene.graph?.edges).toEqual(written);
  await expect(readScene(`${text}\nA,B,dear`, { format: "edges" })).rejects.toThrow(
    `Line ${2 * edges.length - 100 + 2}`,
  );
});
