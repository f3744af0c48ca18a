import { expect, test } from "vitest";
import { open } from "wayfront";
import { generate } from "../../web/engine/generate.ts";
import { markCode, problemFor } from "../../web/engine/practice.ts";
import { createWorld } from "../../web/engine/world.ts";
import { decodeLink } from "../../web/scene/link.ts";
import { digest, observe } from "./observe.ts";
import { samples } from "./samples.ts";

test.for(samples("traces"))("trace %#: $options", async ({ scene, options, seen }) => {
  expect(await observe(scene, options)).toEqual(seen);
});

test.for(samples("links"))("link %# opens whole", async ({ link, scene, view }) => {
  expect((await decodeLink(link)).view).toEqual(view);
  const map = await open(link);
  expect(map.scene).toEqual(scene);
  map.dispose();
});

test.for(samples("codes"))("answer code $code keeps its problem and its marks", async (sample) => {
  const assignment = await createWorld(sample.scene);
  const { grid, graph, start, goal } = problemFor(assignment, sample.student);
  expect(digest([grid, graph, start, goal])).toBe(sample.problem);
  expect(markCode(assignment, sample.student, sample.code)).toMatchObject(sample.marks);
  assignment.dispose();
});

test.for(samples("generated"))("$kind with $options is the same map", async ({ kind, options, map }) => {
  const { grid, graph, start, goal } = await generate(kind, options);
  expect(digest([grid, graph, start, goal])).toBe(map);
});
