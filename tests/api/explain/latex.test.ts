// The LaTeX export, through the real pdflatex.
import { describe, expect, test } from "vitest";
import { findProgram } from "../../../scripts/lib/run.js";
import { outputOf, temporaryFolder } from "../../support/programs.ts";
import { subjectFor } from "./searches.ts";
import { writeStepTable } from "./step-table.ts";

async function exported(ids, title = "") {
  const edges = ids.slice(1).map((to, at) => ({ from: ids[at], to }));
  const graph = { nodes: ids.map((id) => ({ id })), edges };
  const scene = { version: 1, title, graph, start: ids[0], goal: ids.at(-1) };
  return writeStepTable(await subjectFor(scene), "latex");
}

async function pagesOf(content) {
  const cwd = temporaryFolder({ "table.tex": content });
  const flags = ["-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "-output-format=dvi"];
  return Number(/\((\d+) pages?/.exec(await outputOf("pdflatex", [...flags, "table.tex"], { cwd }))[1]);
}

describe.skipIf(!findProgram(["pdflatex"]))("pdflatex", () => {
  test("prints signs, Greek, subscripts and Vietnamese", async () => {
    const { content, lost } = await exported(["x ≤ 3", "α", "v₁", "Hà Nội", "Huế Đường Hải"], "h ≥ √2");
    expect(lost).toEqual([]);
    expect(content).toContain(String.raw`\DeclareUnicodeCharacter{1ED9}{\d{\^{o}}}`);
    expect(await pagesOf(content)).toBe(1);
  });

  test("stops on no character, and those that it cannot print are named", async () => {
    const range = (first, last) =>
      Array.from({ length: last - first }, (_, at) => String.fromCodePoint(first + at)).join("");
    const all = range(0x20, 0x500) + range(0x1d60, 0x1f00) + range(0x2000, 0x2300);
    const { content, lost } = await exported(["北京", "😀", "[x]", "*\ud800"], all);
    expect(lost).toEqual([expect.stringContaining("pdfLaTeX prints a code in place of")]);
    expect(await pagesOf(content)).toBeGreaterThan(0);
  });

  test("makes no fewer pages than the warning says", async () => {
    const { content, lost } = await exported(Array.from({ length: 56 }, (_, at) => `n${at}`));
    const said = Number(/at least (\d+) pages/.exec(lost[0])[1]);
    const pages = await pagesOf(content);
    expect(pages).toBeGreaterThanOrEqual(said);
    expect(pages).toBeLessThan(1.5 * said);
  });
});
