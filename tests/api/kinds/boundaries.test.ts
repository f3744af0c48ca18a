// Keeps what is particular to a kind of world inside its folder.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { root } from "../../../scripts/lib/run.js";
import { kindNames } from "../../../web/kinds/index.ts";

const web = path.join(root, "web");
const read = (file) => readFileSync(path.join(web, file), "utf8");
const files = readdirSync(web, { recursive: true }).filter((file) => file.endsWith(".ts"));
const kind = `(?:${kindNames.join("|")})`;

const branches = [
  `\\.${kind}\\s*(?:\\?|&&|\\|\\||[!=]==)`,
  `(?:!|if \\(|&& |\\|\\| )[\\w.#?]+\\.${kind}\\b(?![.,])`,
  `\\{[^{}]*\\b${kind}\\b[^{}]*\\}(?:: Scene\\b| = [\\w.#]*\\.scene;)`,
  `\\.name [!=]== "${kind}"`,
  `typeof \\w*[pP]lace [!=]== "string" ?[?)]`,
].map((pattern) => new RegExp(pattern));
const isBranch = (line) => branches.some((branch) => branch.test(line));

test.each([
  'const noun = scene.grid ? "cell" : "node";',
  "if (!session.scene.graph) return;",
  "if (scene.graph) return 1;",
  "const rows = scene.grid?.rows;",
  "const { grid, graph } = world.scene;",
  "function sizeOf({ grid }: Scene) {",
  'if (kindOf(scene).name === "grid") return;',
  'if (typeof place === "string") return place;',
])("the check knows a branch: %s", (line) => {
  expect(isBranch(line)).toBe(true);
});

test("code outside the kinds asks kindOf or isKind, and does not look for a grid or a graph", () => {
  // It quotes a place that was given in the wrong form, so it has no kind to ask.
  const exempt = "engine/places.ts";
  const found = files
    .filter((file) => !new RegExp(`^kinds/${kind}/`).test(file) && file !== exempt)
    .flatMap((file) =>
      read(file)
        .split("\n")
        .filter(isBranch)
        .map((line) => `${file}: ${line.trim()}`),
    );
  expect(found).toEqual([]);
});

/** The files and packages that an entry loads. Types are not loaded. */
function loadedBy(entry) {
  const loaded = new Set([entry]);
  for (const file of loaded) {
    if (!files.includes(file)) continue;
    const imports = /^(?:import|export) (?!type )(?:[^;]*? from )?"(.+)";|\bimport\("(.+?)"\)/gm;
    for (const [, fixed, lazy] of read(file).matchAll(imports)) {
      const name = fixed ?? lazy;
      loaded.add(name.startsWith(".") ? path.join(path.dirname(file), name) : name);
    }
  }
  return [...loaded];
}

const needsDom =
  /^(lit|lucide|ui\/|kinds\/pages|kinds\/\w+\/page\/|canvas\/(input\/|map-view|paint\/canvas-surface))/;

test("the library loads nothing that draws or needs the DOM", () => {
  const loaded = loadedBy("engine/index.ts");
  expect(loaded).toContain("kinds/grid/kind.ts");
  expect(loaded.filter((name) => needsDom.test(name) || /^canvas\/|\/picture\//.test(name))).toEqual([]);
});

test("the command draws, but loads nothing that needs the DOM", () => {
  const loaded = loadedBy("cli/main.ts");
  expect(loaded).toContain("kinds/grid/picture/paint.ts");
  expect(loaded.filter((name) => needsDom.test(name))).toEqual([]);
});

test("the page has no import(), which would make the bundler wrap every module", () => {
  const own = loadedBy("ui/index.ts").filter((name) => files.includes(name));
  expect(own).toContain("ui/storage/storage-tab.ts");
  expect(own.filter((file) => /\bimport\("/.test(read(file)))).toEqual([]);
});
