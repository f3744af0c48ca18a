import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readScene } from "../../../web/engine/read.ts";
import { limits } from "../../../web/scene/limits.ts";
import { formats } from "../../../web/scene/reading.ts";

test("the manual has an example of each format, and each opens as that format with no warning", async () => {
  const pages = readdirSync("docs").filter((name) => name.startsWith("formats"));
  const manual = pages.map((name) => readFileSync(`docs/${name}`, "utf8")).join("\n");
  const shown = new Set<string>();
  for (const [, language, text] of manual.matchAll(/^```([\w-]+)\n(.*?)^```/gms)) {
    if (language === "text") continue;
    // A Tiled map always needs to be told what blocks.
    const options = language === "tiled" ? { tileLayers: { Walls: "wall" } } : {};
    const { format, warnings } = (await readScene(text, options)).reading;
    expect([format, warnings], text).toEqual([language === "json" ? "scene" : language, []]);
    shown.add(format);
  }
  expect(shown).toEqual(new Set(formats));
});

test("the core and the scene schema have the same limits", () => {
  const header = readFileSync("core/limits.hpp", "utf8").replaceAll("'", "");
  for (const name of ["gridSide", "graphNodes", "graphEdges", "matrixNodes", "goals"] as const) {
    expect(header).toContain(` ${name.replace(/[A-Z]/, "_$&").toLowerCase()} = ${limits[name]};`);
  }
});
