import { describe, expect, onTestFinished, test } from "vitest";
import { createWorld } from "../../../web/engine/world.ts";
import { captionOf, counterexampleCaption } from "../../../web/examples/captions.ts";
import { examples } from "../../../web/examples/index.ts";
import { decodeLink, encodeLink } from "../../../web/scene/link.ts";
import { checkScene } from "../../../web/scene/schema.ts";
import type { Scene } from "../../../web/scene/types.ts";
import { writeScene } from "../../../web/scene/write.ts";
import { withSettings } from "../../../web/ui/session/searches.ts";
import { lecture } from "./lecture.ts";

async function worldOf(scene: Scene) {
  const world = await createWorld(scene);
  onTestFinished(() => world.dispose());
  return world;
}

/** What the page says, which must be the same from a link and from a saved scene. */
async function shown(scene: Scene): Promise<string | undefined> {
  const linked = (await decodeLink(await encodeLink(scene, "https://example.org/"))).scene;
  const saved = checkScene(JSON.parse(writeScene(scene, "scene").text));
  const [first, ...rest] = await Promise.all(
    [scene, linked, saved].map(async (each) => captionOf(await worldOf(each))),
  );
  expect(rest).toEqual([first, first]);
  return first?.instead ?? first?.text;
}

function editsOf(scene: Scene): Scene[] {
  const { grid, graph, searches = [] } = scene;
  const maps = grid
    ? [{ grid: { rows: [...grid.rows, grid.rows[0]] } }]
    : !graph
      ? []
      : [
          { graph: { ...graph, edges: graph.edges.map((edge, at) => (at ? edge : { ...edge, cost: 77 })) } },
          { graph: { ...graph, nodes: graph.nodes.map((node) => ({ ...node, h: 99 })) } },
          { graph: { ...graph, directed: !graph.directed } },
        ];
  return [
    ...maps.map((map) => ({ ...scene, ...map }) as Scene),
    scene.goals
      ? { ...scene, goals: scene.goals.slice(1) }
      : { ...scene, start: scene.goal, goal: scene.start },
    { ...scene, searches: [...searches, {}] },
    withSettings(scene, searches.length - 1, { ties: "newest" }),
  ];
}

describe.each(examples.filter(({ caption }) => caption))("$title", (scene) => {
  test("has its caption until its map, ends or settings change", async () => {
    expect(await shown(scene)).toBe(scene.caption);
    for (const edited of editsOf(scene)) {
      expect(await shown(edited)).toBe(`Edited from the example “${scene.title}”.`);
      const own = `${scene.caption} Hand it in by Friday.`;
      expect(captionOf(await worldOf({ ...edited, caption: own }))).toEqual({ text: own });
    }
  });

  test("keeps it through changes that make no difference", async () => {
    const changedBack = withSettings(withSettings(scene, 0, { weight: 2 }), 0, { weight: 1 });
    const graph = scene.graph && {
      graph: { ...scene.graph, nodes: scene.graph.nodes.map((node) => ({ ...node, drawnAt: [1, 2] })) },
      rules: { storage: "matrix" },
    };
    expect(await shown({ ...changedBack, ...graph, title: "Week 3" } as Scene)).toBe(scene.caption);
  });
});

test("IDA*'s caption allows for all that is on its stack, in an old link too", async () => {
  const scene = examples.find(({ title }) => title === "IDA* starts again") as Scene;
  const caption =
    "IDA* keeps only its present path, and sets out from S three times. What changes from one round to the next?";
  expect(await shown({ ...scene, caption })).toMatch(/present path and the side branches still to try/);
  const timeline = (await worldOf(scene)).record();
  onTestFinished(() => timeline.dispose());
  for (let position = 1; timeline.seek(position).status === "running"; position++)
    for (const { parent } of timeline.frontier(100)) expect([...timeline.route()]).toContain(parent);
});

test("a counterexample's caption follows the costs, and goes once the search is mended", async () => {
  const scene = lecture({ algorithm: "greedy" });
  const caption = counterexampleCaption(await worldOf(scene));
  expect(caption).toMatch(
    /^Greedy.* returns a path of cost 8, but the cheapest costs 6\. Where does it go wrong\?$/,
  );
  const under = (search: object, text = caption) => shown({ ...lecture(search), caption: text });
  expect(await under({ algorithm: "greedy" })).toBe(caption);
  expect(await under({ goalTest: "generate" })).toMatch(/^Dijkstra.* cost 9, but the cheapest costs 6\./);
  expect(await under({ algorithm: "astar" })).toBe("Edited from a counterexample.");
  expect(await under({ algorithm: "jps" })).toBe("Edited from a counterexample.");
  expect(await under({ algorithm: "astar" }, `Last week: ${caption}`)).toBe(`Last week: ${caption}`);
});
