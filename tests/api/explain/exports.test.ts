import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { formatNumber, formatPlace } from "../../../web/explain/index.ts";
import { labelText, readStep, tableOf } from "../../../web/explain/step-table.ts";
import { writePosthoc } from "../../../web/export/posthoc.ts";
import { InputError } from "../../../web/scene/input-error.ts";
import { algorithmTable } from "../../../web/scene/table.ts";
import { algorithms, type Scene } from "../../../web/scene/types.ts";
import { lecture } from "./lecture.ts";
import { searchesOf, subjectFor } from "./searches.ts";
import { writeStepTable as exportTable, wholeTable } from "./step-table.ts";

const writeStepTable = (...request) => exportTable(...request).content;

function csvRows(text: string): string[][] {
  return Papa.parse<string[]>(text, { skipEmptyLines: true }).data;
}

describe("the step table", () => {
  test("is Dijkstra's table as a lecture gives it", async () => {
    expect(csvRows(writeStepTable(await subjectFor(lecture()), "csv"))).toEqual([
      ["Step", "Taken", "S", "A", "B", "G", "X"],
      ["0", "", "0", "∞", "∞", "∞", "∞"],
      ["1", "S", "0", "2 via S", "5 via S", "∞", "∞"],
      ["2", "A", "0", "2 via S", "3 via A (was 5 via S)", "9 via A", "∞"],
      ["3", "B", "0", "2 via S", "3 via A", "6 via B (was 9 via A)", "∞"],
      ["4", "G", "0", "2 via S", "3 via A", "6 via B", "∞"],
    ]);
  });

  test("strikes through what was improved", async () => {
    const subject = await subjectFor(lecture());
    expect(writeStepTable(subject, "markdown")).toContain(
      "| 2 | A | 0 | **2 via S** | ~~5 via S~~ 3 via A | 9 via A | ∞ |",
    );
    expect(writeStepTable(subject, "latex")).toContain(
      String.raw`2 & A & 0 & \textbf{2 via S} & \sout{5 via S}\newline 3 via A & 9 via A & $\infty$ \\`,
    );
  });

  test("gives nothing away as a worksheet", async () => {
    const subject = await subjectFor(lecture());
    const [headings, ...rows] = csvRows(writeStepTable(subject, "csv", { blank: true }));
    expect(headings).toEqual(["Step", "Taken", "S", "A", "B", "G", "X"]);
    expect(rows.map((row) => row.join(""))).toEqual(["0", "1", "2", "3", "4"]);
    for (const format of ["markdown", "latex"] as const)
      expect(writeStepTable(subject, format, { blank: true })).not.toContain("via");
  });

  test("agrees with the timeline at every step, whichever step it begins at", async () => {
    for (const algorithm of algorithms.filter((name) => !algorithmTable[name].isTreeSearch)) {
      for (const subject of await searchesOf(algorithm, 12, 30)) {
        const { timeline, world } = subject;
        if (timeline.plan.tree || timeline.plan.bidirectional) continue;
        const later = [3, 4, 5]
          .filter((step) => step <= timeline.recorded)
          .map((step) => readStep(subject, step));
        for (const { columns, rows } of [wholeTable(subject), tableOf(subject, later)]) {
          for (const { step, cells } of rows) {
            timeline.seek(step);
            const known = timeline.inspect(columns.map(({ node }) => node)).map((visit) => {
              if (!visit || visit.stale) return "∞";
              return (
                formatNumber(visit.g) +
                (visit.parent < 0 ? "" : ` via ${formatPlace(world.scene, world.placeOf(visit.parent))}`)
              );
            });
            expect(
              cells.map(({ label }) => labelText({ ...label, key: "" })),
              JSON.stringify(world.scene),
            ).toEqual(known);
          }
        }
      }
    }
  });
});

test.each(algorithms)("the parents in a Posthoc trace of %s lead along the path found", async (algorithm) => {
  for (const subject of await searchesOf(algorithm, 40, 200)) {
    const { path, status } = subject.timeline.result ?? {};
    if (status !== "found") continue;
    const events: { type: string; id: string; pId: string | null }[] = JSON.parse(
      writePosthoc(subject),
    ).events;
    const parents = new Map(events.map(({ id, pId }) => [id, pId]));
    const names = path?.map((place) => formatPlace(subject.world.scene, place)) ?? [];
    const followed: string[] = [];
    let id = events.find(({ type }) => type === "end")?.id ?? null;
    for (; id !== null && followed.length <= names.length; id = parents.get(id) ?? null) followed.unshift(id);
    // A jump passes over the cells between its ends.
    const isDrawn = (name: string, at: number): boolean =>
      algorithm !== "jps" || at === 0 || at === names.length - 1 || followed.includes(name);
    expect(followed).toEqual(names.filter(isDrawn));
  }
});

test("a Posthoc trace leads back from its end to its source", async () => {
  const grid = { rows: [".#.", "..."] };
  const trace = JSON.parse(writePosthoc(await subjectFor({ version: 1, grid, start: [0, 0], goal: [2, 0] })));
  expect(trace).toMatchObject({ version: "1.4.0", views: { main: [{ $: "rect" }] } });
  const template = (expression) => `\${{ ${expression} }}`;
  expect(trace.pivot).toEqual({ x: template("$.x + 0.5"), y: template("$.y + 0.5"), scale: 1 });
  expect(trace.events.slice(0, 6).map(({ type, id }: Record<string, string>) => `${type} ${id}`)).toEqual([
    "source (0, 0)",
    "destination (2, 0)",
    "generating (0, 0)",
    "expanding (0, 0)",
    "generating (0, 1)",
    "closing (0, 0)",
  ]);
  expect(trace.events[4]).toEqual({
    type: "generating",
    id: "(0, 1)",
    pId: "(0, 0)",
    g: 1,
    h: 3,
    f: 4,
    x: 0,
    y: 1,
  });
  expect(trace.events.at(-1)).toMatchObject({ type: "end", id: "(2, 0)", pId: "(2, 1)", g: 4 });
  expect(writePosthoc(await subjectFor(lecture()))).toContain('{"type":"updating","id":"B","pId":"A","g":3,');
});

describe("names stay text", () => {
  const ids = ["<img onerror=x>", "</script>", "=1+1", "50%_a&b", `"a'|b`, "\\input{x}^~", "@a\nb"];
  const edges = ids.slice(1).map((to, at) => ({ from: ids[at] as string, to }));
  const graph = { nodes: ids.map((id) => ({ id })), edges };
  const scene: Scene = {
    version: 1,
    title: "<b>#1 $x$",
    graph,
    start: ids[0],
    rules: { algorithm: "dijkstra" },
  };

  test("in CSV", async () => {
    const rows = csvRows(writeStepTable(await subjectFor(scene), "csv"));
    expect(rows[0]?.slice(2)).toEqual([ids[0], ids[1], "'=1+1", ids[3], ids[4], ids[5], "'@a\nb"]);
    expect(rows.flat().filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
  });

  test("in Markdown", async () => {
    const text = writeStepTable(await subjectFor(scene), "markdown");
    expect(text).not.toMatch(/[<>$]/);
    expect(text).toContain(String.raw`| =1+1 | 50%\_a&#38;b | "a'\|b | \\input\{x\}^&#126; | @a b |`);
  });

  test("in LaTeX", async () => {
    const text = writeStepTable(await subjectFor(scene), "latex");
    expect(text).toContain(String.raw`\section*{<b>\#1 \$x\$: Dijkstra}`);
    expect(text).toContain(
      String.raw`50\%\_a\&b & "a\textquotesingle{}|b & \textbackslash{}input\{x\}\textasciicircum{}\textasciitilde{} & @a b`,
    );
  });

  test("in a Posthoc trace", async () => {
    const { events } = JSON.parse(writePosthoc(await subjectFor(scene)));
    expect([...new Set(events.map(({ id }: { id: string }) => id))]).toEqual(ids);
  });
});

test("a search that is too large is refused, with the limit", async () => {
  const rows = Array.from({ length: 420 }, () => ".".repeat(420));
  const subject = await subjectFor({
    version: 1,
    grid: { rows },
    start: [0, 0],
    rules: { algorithm: "bfs" },
  });
  expect(() => writeStepTable(subject, "csv")).toThrow(InputError);
  expect(() => writeStepTable(subject, "latex")).toThrow("250,000 cells");
  expect(() => writePosthoc(subject)).toThrow("500,000 events");
});
