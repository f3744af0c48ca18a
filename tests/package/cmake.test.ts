// The core as a library of another CMake project.
import path from "node:path";
import { expect, test } from "vitest";
import { jobs, withFasterBuilds } from "../../scripts/lib/cmake.js";
import { root } from "../../scripts/lib/run.js";
import { nativeTools } from "../../scripts/lib/toolchain.js";
import { outputOf } from "../support/programs.ts";

test("another project links to wayfront::core and finds a path", { timeout: 1_200_000 }, async () => {
  const options = { cwd: root, env: withFasterBuilds(await nativeTools()) };
  const folder = "build/consumer";
  await outputOf("cmake", ["--fresh", "-S", "tests/package/consumer", "-B", folder], options);
  await outputOf("cmake", ["--build", folder, "--parallel", jobs], options);
  expect(await outputOf(path.join(root, folder, "game"), [])).toBe("cost 7, 8 cells\n");
  expect(await outputOf(path.join(root, folder, "released"), [])).toBe(
    "cost 3, 3 nodes, 2 expanded\nThe start is not on the map.\n",
  );
});
