// What the build makes of the page.
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { root } from "../../scripts/lib/run.js";

const built = (name: string): Buffer => readFileSync(path.join(root, "dist", name));

test("the script is at most 500 KB gzipped", () => {
  expect(gzipSync(built("wayfront.js")).length).toBeLessThanOrEqual(500_000);
});

test("the script is ASCII, so a host page's encoding does not matter", () => {
  expect(built("wayfront.js").findIndex((byte) => byte > 127)).toBe(-1);
});

test("the licences of the code inside it are beside it", () => {
  const notices = built("licences.txt").toString();
  for (const name of ["The Wayfront contributors", "Emscripten", "\nlit-html ", "\nvalibot "]) {
    expect(notices).toContain(name);
  }
});
