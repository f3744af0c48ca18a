import { readFile } from "node:fs/promises";
import { expect, gridScene, solved, test } from "./playground.ts";

test("every algorithm can be chosen, and gives the library's answer", async ({ app }) => {
  await app.load(gridScene(["...#....", ".#.#.##.", ".#...#.."], { rules: { moves: 8 } }));
  await app.finish();
  const more = app.element.locator("[popovertarget=algorithms]");
  const choices = [
    ["BFS", { algorithm: "bfs" }],
    ["Greedy", { algorithm: "greedy" }],
    ["Dijkstra", { algorithm: "dijkstra" }],
    ["DFS", { algorithm: "dfs" }],
    [/^Jump Point Search/, { algorithm: "jps" }],
    [/^Theta\* A/, { algorithm: "theta" }],
    [/^IDA\* Depth/, { algorithm: "ida" }],
    [/^Iterative deepening/, { algorithm: "ids" }],
    [/^Depth-limited/, { algorithm: "dfs", depthLimit: 3 }],
    [/^Hill climbing Moves/, { algorithm: "hill" }],
    [/^Beam search/, { algorithm: "beam" }],
    [/^Bidirectional A\*/, { algorithm: "astar", bidirectional: true }],
    ["A*", { algorithm: "astar" }],
  ] as const;
  for (const [name, search] of choices) {
    if (typeof name !== "string") await more.click();
    await app.press(name);
    const scene = await app.scene();
    expect(scene.searches).toEqual([search]);
    const { status, cost, expanded } = await solved(scene);
    await expect.poll(() => app.state()).toMatchObject({ status, cost, expanded });
  }
});

test("each setting writes its option into the scene", async ({ app }) => {
  await app.load(gridScene(["....", "....", "...."]));
  await app.settings();
  const choose = (label: string, index: number): Promise<unknown> => app.field(label).selectOption({ index });
  await choose("Heuristic", 1);
  await app.type("Weight", "1.5");
  await app.type("Stop after", "50");
  await choose("Directions", 1);
  await choose("A diagonal move", 1);
  await app.type("Cost of a diagonal", "1.4");
  await choose("Of two that tie", 2);
  await app.type("Try neighbours", "w, n");
  await choose("Notice the goal", 1);
  await choose("A better route", 1);
  for (const label of ["Reopen", "Tree search", "Count the goal"]) await app.field(label).click();
  await choose("Label cells", 1);
  await app.type("Add a goal", "2, 1");
  await app.type("Title", "Exam");

  const scene = await app.scene();
  expect(scene).toMatchObject({
    title: "Exam",
    goals: [
      [3, 0],
      [1, 2],
    ],
  });
  expect(scene.rules).toEqual({ moves: 8, corners: "one-wall", diagonalCost: 1.4 });
  expect(scene.searches).toEqual([
    {
      heuristic: "manhattan",
      weight: 1.5,
      limit: 50,
      ties: "newest",
      neighbours: ["W", "N", "E", "S", "NE", "SE", "SW", "NW"],
      goalTest: "generate",
      duplicates: "push",
      reopen: false,
      tree: true,
      countGoal: false,
    },
  ]);
  const { cost, expanded } = await solved(scene);
  expect(await app.finish()).toMatchObject({ cost, expanded });
});

test("what is typed wrongly is named, leaves its field, and changes nothing", async ({ app }) => {
  await app.press("Examples", "The trap");
  const before = await app.scene();
  await app.settings();
  for (const [label, text, message] of [
    ["Try neighbours", "N UP", '"UP" repeats a direction'],
    ["Try neighbours", "up sideways", '"sideways" is not a direction'],
    ["Start", "15, 5", "(15, 5) is a wall"],
    ["Start", "99, 5", "off the map"],
    ["Goal", "there", "not a cell"],
    ["Weight", "-1", "from 0 to 1,000, not -1"],
    ["Cost of a diagonal", "3", "from 1 to 2, not 3"],
    ["Stop after", "2.5", "a whole number of 1 or more, not 2.5"],
    ["Width", "0", "not 0"],
  ]) {
    const inForce = await app.field(label).inputValue();
    await app.type(label, text);
    await expect(app.notice).toContainText(message);
    await expect(app.field(label)).toHaveValue(inForce);
  }
  expect(await app.scene()).toEqual(before);

  await app.type("Try neighbours", "up, down left-up");
  await expect(app.field("Try neighbours")).toHaveValue("N S NW E W NE SE SW");
  await expect(app.notice).toBeHidden();
});

test("a formula in Settings enters the scene only once it has been checked", async ({ app }) => {
  await app.settings();
  await app.field("Heuristic").selectOption("A formula of your own");
  await app.type("Formula", "2*Manhattan");
  await expect.poll(() => app.scene()).toMatchObject({ searches: [{ heuristic: "2*Manhattan" }] });
  await app.type("Formula", "dx - dy");
  await expect(app.element.locator("wayfront-formula")).toContainText(
    /negative at .* For now, h = 2\*Manhattan/,
  );
  await expect(app.field("Formula")).toHaveAttribute("aria-invalid", "true");
  expect(await app.finish()).toMatchObject({ status: "found" });
});

test("a slow check of a formula in Settings can be cancelled, and changes nothing", async ({ app }) => {
  const searches = [{ heuristic: "dx" }];
  await app.load(gridScene(Array(1500).fill(".".repeat(1500)), { searches }));
  await app.settings();
  // Only a look at every dx and dy can prove this to be a number.
  await app.type("Formula", `sqrt(dx - dx)${" + 0 * dx^1.1".repeat(35)}`);
  await app.press("Cancel", "Start again", "Cancel");
  await expect(app.element.locator("wayfront-formula")).toContainText("Checking the formula was cancelled.");
  expect((await app.scene()).searches).toEqual(searches);
});

test("Enter in the New dialog makes the map that its fields describe", async ({ app, page }) => {
  await app.press("New");
  await app.type("Width", "0");
  await expect(app.dialog).toBeVisible();
  await app.type("Width", "7");
  await expect(app.dialog).toBeHidden();
  expect((await app.scene()).grid?.rows[0]).toHaveLength(7);
  await app.press("New");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await app.scene()).grid?.rows[0]).toHaveLength(41);
});

test("scenarios are taken for a renamed map, and refused for another of its size", async ({ app }) => {
  const map = (row: string) => `type octile\nheight 2\nwidth 3\nmap\n${row}\n...\n`;
  const scenarios = "version 1\n0\twall.map\t3\t2\t0\t0\t2\t0\t4.00000000\n";
  const bar = app.element.locator("wayfront-scenario-bar");
  await app.open(["open.map", map("...")], ["wall.map.scen", scenarios]);
  await expect(app.notice).toContainText("wall.map.scen is for wall.map");
  await expect(bar).toBeHidden();
  await app.open(["renamed.map", map(".@.")], ["wall.map.scen", scenarios]);
  await expect(bar).toContainText("which matches");
});

test("a picture is said to be read as a picture", async ({ app }) => {
  await app.open(["plan.png", await app.map.screenshot(), "image/png"]);
  await expect(app.dialog).toContainText(/200 × \d+ cells/);
  await app.field("Width in cells").press("Enter");
  await expect(app.notice).toContainText(/Read as a picture: 200 × \d+/);
});

test("an exported picture has the cheapest path while that is on show", async ({ app, page }) => {
  const exported = async (): Promise<string> => {
    const download = page.waitForEvent("download");
    await app.press("Export", /^SVG/);
    return readFile(await (await download).path(), "utf8");
  };
  await app.load(gridScene([".9.", "..."], { searches: [{ algorithm: "bfs" }] }));
  await app.finish();
  expect(await exported()).not.toMatch(/cheapest/i);
  await app.press("Show the cheapest path");
  expect(await exported()).toMatch(/stroke-dasharray.*cheapest/is);
});

test("settings that cannot work together give the reason and a way out", async ({ app }) => {
  await app.press("More", /^Jump Point Search/);
  await expect(app.outcome).toContainText("terrain");
  await expect(app.button("Play")).toBeDisabled();
  await expect(app.outcome.getByRole("button")).toHaveText(["Clear the terrain", "Use A*"]);
  await app.press("Clear the terrain");
  expect(await app.finish()).toMatchObject({ status: "found" });
});

test("resizing, terrain costs, clearing and turning into a graph", async ({ app }) => {
  await app.load(gridScene(["....", ".#.."]));
  await app.settings();
  await app.type("Width", "5");
  await app.press("Add a terrain with its own cost");
  await app.drag([1, 0], [2, 0]);
  await app.type("Cost of terrain", "0.25");
  await app.press("Clear walls");
  expect((await app.scene()).grid).toEqual({ rows: [".rr..", "....."], costs: { r: 0.25 } });
  expect(await app.finish()).toMatchObject({ cost: 1.5 });

  await app.press("Turn into a graph");
  expect((await app.scene()).graph?.nodes).toHaveLength(10);
  await expect(app.button("Move")).toHaveAttribute("aria-pressed", "true");
  expect(await app.finish()).toMatchObject({ cost: 1.5 });
});

test("a drag is one step of undo and redo", async ({ app, page }) => {
  const rows = async (): Promise<unknown> => (await app.scene()).grid?.rows;
  await app.load(gridScene([".....", ".....", "....."]));
  await app.drag([0, 1], [3, 1]);
  await app.press("More tools", "Rectangle", "Terrain");
  await app.drag([0, 2], [1, 2]);
  expect(await rows()).toEqual([".....", "####.", "55..."]);
  await app.press("Undo");
  expect(await rows()).toEqual([".....", "####.", "....."]);
  await page.keyboard.press("Control+z");
  expect(await rows()).toEqual([".....", ".....", "....."]);
  await page.keyboard.press("Control+Shift+z");
  await app.press("Redo");
  expect(await rows()).toEqual([".....", "####.", "55..."]);
});

test("New makes the same map from the same seed, and keeps the settings", async ({ app }) => {
  const create = async (kind: string, fields: Record<string, string>): Promise<void> => {
    await app.press("New");
    await app.dialog.getByLabel("Kind").selectOption(kind);
    for (const [label, value] of Object.entries(fields))
      await app.dialog.getByLabel(label, { exact: true }).fill(value);
    await app.press("Create");
    await expect(app.dialog).toBeHidden();
  };
  await app.press("Dijkstra");
  await create("Caves", { Seed: "7" });
  const first = await app.scene();
  await create("Caves", { Seed: "8" });
  expect((await app.scene()).grid).not.toEqual(first.grid);
  await create("Caves", { Seed: "7" });
  expect(await app.scene()).toEqual(first);
  expect(first.searches).toEqual([{ algorithm: "dijkstra" }]);

  await create("Perfect maze", { Width: "1001", Height: "1001" });
  expect(await app.finish()).toMatchObject({ status: "found" });
  await create("Random graph", { Nodes: "9" });
  expect((await app.scene()).graph?.nodes).toHaveLength(9);
});

test("a comparison runs in lockstep and tabulates each search", async ({ app }) => {
  await app.press("Compare", "Add a search", "Add a search");
  await expect(app.map).toHaveCount(4);
  await expect(app.button("Add a search")).toBeDisabled();
  const scene = await app.scene();
  expect(scene.searches?.map(({ algorithm }) => algorithm)).toEqual(["astar", "dijkstra", "greedy", "bfs"]);

  await app.press("Step forward", "Step forward");
  await expect(app.element.locator("wayfront-stage .count")).toHaveText(Array(4).fill("2 expanded"));
  const rows = app.element.getByRole("table", { name: "Comparison" }).locator("tbody tr");
  for (const index of [0, 1, 2, 3]) {
    const { cost, expanded } = await solved(scene, index);
    await expect(rows.nth(index).getByRole("cell")).toHaveText([
      String(Number(cost?.toFixed(2))),
      String(expanded),
      /^\d+$/,
    ]);
  }
  await expect(app.element.locator("wayfront-results polyline")).toHaveCount(4);

  await app.press("Remove Dijkstra", "Greedy best-first", "Compare");
  expect((await app.scene()).searches).toEqual([{ algorithm: "greedy" }]);
});

test("a comparison's chart, legend and names are true of each search", async ({ app }) => {
  await app.press("Examples", "Dijkstra is not greedy best-first");
  await expect(app.element.locator("wayfront-legend")).toContainText(
    "Waiting, with cost so far (g) or estimated cost to go (h)",
  );
  // Greedy search takes S, A and G, and leaves B waiting.
  await expect(app.element.locator("polyline.lane-1")).toHaveAttribute("points", "0,-1 1,-2 2,-2 3,-1");
  await app.press("Examples", "Jump points", "Step forward");
  await expect(app.element.locator("wayfront-legend")).toContainText("Scan");
  await app.press("Examples", "List against matrix", "Examples", "Ties on an open field");
  await expect(app.element.locator(".lane .name")).toHaveText(["A* (ties: oldest)", "A* (ties: deepest)"]);
  await expect(app.element.getByRole("tabpanel", { name: "Steps" })).toBeVisible();
});
