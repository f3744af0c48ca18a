import { describe, expect, test } from "vitest";
import { temporaryFolder, wayfront } from "../../support/programs.ts";

const hostile = ["\u001b[2J", "\u009b2J", "a\bb\u007f"];
const cwd = temporaryFolder({
  "room.txt": "G..\n...\n..S\n",
  "hostile.json": JSON.stringify({
    version: 1,
    title: hostile[1],
    graph: {
      nodes: hostile.map((id, x) => ({ id, x, y: 0 })),
      edges: hostile.slice(1).map((to, at) => ({ from: hostile[at], to })),
    },
    start: hostile[0],
    goal: hostile[2],
    practice: { version: 1 },
  }),
});

describe("wayfront audit", () => {
  test("passes a sound heuristic", async () => {
    const { code, stdout } = await wayfront(
      ["audit", "room.txt", "--heuristic", "sqrt(dx^2+dy^2)", "--json"],
      { cwd },
    );
    expect([code, JSON.parse(stdout)]).toMatchObject([0, { admissible: true, consistent: true }]);
  });

  test("fails one that overestimates, with the numbers", async () => {
    const { code, stdout } = await wayfront(
      ["audit", "room.txt", "--heuristic", "manhattan", "--moves", "8"],
      { cwd },
    );
    expect(code).toBe(1);
    expect(stdout).toContain("h overestimates at 4 cells.\n  (2, 2): h = 4, but the true cost is 2.83.");
  });

  test("refuses a bad formula", async () => {
    const { code, stderr } = await wayfront(["audit", "room.txt", "--heuristic", "dx +"], { cwd });
    expect([code, stderr]).toEqual([2, expect.stringContaining("character 5")]);
  });
});

describe("control characters in names", () => {
  test.each([
    ...["scene", "dot", "svg", "csv", "markdown", "latex", "posthoc", "html"].map(
      (kind) => `export --as ${kind}`,
    ),
    "solve",
    "solve --json",
    "audit --json --heuristic 9",
    "grade -",
  ])("never leave %s", async (line) => {
    const [command, ...rest] = line.split(" ");
    const input =
      command === "grade" ? `name${hostile[0]},code\n${hostile[0]}${hostile[1]},W1-C26X-A83Z-0` : undefined;
    const { stdout, stderr } = await wayfront([command, "hostile.json", ...rest], { cwd, input });
    expect(stdout).not.toBe("");
    expect((stdout + stderr).replace(/\r?\n|\t/g, "").match(/\p{Cc}/u)?.[0]).toBeUndefined();
  });

  test("are still there when JSON is read back", async () => {
    const { stdout } = await wayfront(["solve", "hostile.json", "--json"], { cwd });
    expect(JSON.parse(stdout).path).toEqual(hostile);
  });
});
