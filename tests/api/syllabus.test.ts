// Homework from several courses, with the published answers. Each case names its source.
import { expect, onTestFinished, test } from "vitest";
import { InputError, type Options, open, type Scene } from "../../web/engine/index.ts";
import json from "./syllabus.json";

interface Case {
  name: string;
  scene: Scene;
  options: Options;
  /** Fields of the result, or a word of the error's message. */
  expect: { status?: string; error?: string };
}

for (const { name, scene, options, expect: expected } of json as unknown as Case[]) {
  test(name, async () => {
    const map = await open(scene);
    onTestFinished(() => map.dispose());
    if (expected.error) {
      expect(() => map.solve(options)).toThrow(InputError);
      expect(() => map.solve(options)).toThrow(expected.error);
      return;
    }
    const result = map.solve(options);
    expect(result).toMatchObject(expected);
    if (expected.status !== "found") expect(result).toMatchObject({ cost: null, path: [] });
  });
}
