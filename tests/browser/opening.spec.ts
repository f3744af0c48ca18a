import { dataFile, expect, gridScene, test } from "./playground.ts";

test("a map without ends gets two that are joined, and the page says so", async ({ app }) => {
  const rows = [".@......", "@@.@@@@.", "...@.@..", ".@@@@@.@"];
  await app.open(["rooms.map", `type octile\nheight 4\nwidth 8\nmap\n${rows.join("\n")}`]);
  await expect(app.notice).toContainText("no start or goal");
  const { start, goal } = await app.scene();
  expect([start, goal].sort()).toEqual([
    [0, 3],
    [6, 3],
  ]);
  expect(await app.finish()).toMatchObject({ status: "found" });
});

test("bad input is named, and the map stays", async ({ app }) => {
  const before = await app.scene();
  await app.open(["ragged.txt", "S...\n..\n...G"]);
  await expect(app.notice).toContainText(/line 2/i);
  await app.open(["wall.json", JSON.stringify(gridScene(["#.."]))]);
  await expect(app.notice).toContainText(/start.*wall/i);
  await expect(app.load('{"version":1,"gird":{}}')).rejects.toThrow("gird");
  await app.open(["broken.png", "not a picture", "image/png"]);
  await expect(app.dialog).toContainText("damaged");
  await app.press("Cancel");
  expect(await app.scene()).toEqual(before);
});

test("opens by drop, by paste and from typed text", async ({ app, page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["S.#\n..G"], "dropped.txt"));
    return data;
  });
  await app.map.dispatchEvent("drop", { dataTransfer });
  await expect.poll(async () => (await app.scene()).grid?.rows).toEqual(["..#", "..."]);

  await app.press("New");
  await app.dialog.getByLabel("Kind").selectOption("From typed or pasted text");
  const text = app.dialog.getByRole("textbox");
  await text.fill("S A 2\nA G 3\nS G 7");
  await text.selectText();
  await page.keyboard.press("Control+c");
  await text.fill("p sp 2 1\na 1 3 4");
  await app.dialog.getByRole("button", { name: "Open" }).click();
  await expect(app.dialog.getByRole("alert")).toContainText("ine 2");
  await text.fill("S..G");
  await app.dialog.getByRole("button", { name: "Open" }).click();
  await expect.poll(async () => (await app.scene()).grid?.rows).toEqual(["...."]);

  await page.keyboard.press("Control+v");
  await expect(app.notice).toContainText("3 nodes");
  expect(await app.finish()).toMatchObject({ cost: 5 });
});

test("a square of 0 and 1 is asked about, and its walls can be swapped", async ({ app }) => {
  await app.open(["square.csv", "0,1,0\n0,1,0\n0,0,0"]);
  await app.dialog.getByRole("button", { name: /maze/i }).click();
  await expect(app.dialog.locator("wayfront-map")).toBeVisible();
  await app.dialog.getByRole("button", { name: /wall/i }).click();
  await app.dialog.getByRole("button", { name: "Open" }).click();
  await expect.poll(async () => (await app.scene()).grid?.rows).toEqual(["#.#", "#.#", "###"]);
});

test("asks what each unknown letter means", async ({ app }) => {
  await app.open(["swamp.txt", "S.~.G\n..?.."]);
  await expect(app.dialog).toContainText(/"~".*and also "\?"/);
  await app.dialog.getByLabel('"~" is').selectOption({ label: "terrain" });
  await app.dialog.getByLabel('"?" is').selectOption({ label: "a wall" });
  await app.dialog.getByLabel('"~" costs').fill("4");
  await app.dialog.getByRole("button", { name: "Open", exact: true }).click();
  await expect(app.dialog).toBeHidden();
  expect(await app.finish()).toMatchObject({ cost: 7 });
});

test("says how a graph was read, lets that be changed, and takes a table of h", async ({ app }) => {
  await app.open(["roads.csv", "from,to,cost\nS,A,1\nA,G,2\nG,S,1"], ["h.csv", "node,h\nS,1\nA,2\nG,0"]);
  await expect.poll(async () => (await app.scene()).graph?.nodes.map(({ h }) => h)).toEqual([1, 2, 0]);
  await app.settings();
  await app.press("Read it another way");
  await expect(app.dialog).toContainText("undirected");
  await app.dialog.getByLabel("Edges go").first().selectOption("one way");
  await app.dialog.getByRole("button", { name: "Open" }).click();
  await expect.poll(async () => (await app.scene()).graph?.directed).toBe(true);
  expect((await app.scene()).graph?.nodes.map(({ h }) => h)).toEqual([1, 2, 0]);
  expect(await app.finish()).toMatchObject({ cost: 3 });
});

test("opens the public graphs", async ({ app }) => {
  for (const name of ["Petersen.gv", "ospf-graph.dot", "test-astar-cities.dot", "rome99.gr"]) {
    await app.open(dataFile(`graphs/${name}`));
    await expect.poll(async () => (await app.scene()).graph).toBeDefined();
    await expect(app.notice).toContainText("nodes");
    expect(await app.finish()).toMatchObject({ status: "found" });
    await app.load("S.G");
  }
});

test("a picture becomes a maze, by threshold and size", async ({ app, page }) => {
  const png = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 80, height: 40 });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.fillRect(20, 0, 20, 20);
    context.fillStyle = "#aaa";
    context.fillRect(60, 20, 20, 20);
    return canvas.toDataURL().split(",")[1];
  });
  for (const [threshold, rows] of [
    ["50", [".#..", "...."]],
    ["80", [".#..", "...#"]],
  ] as const) {
    await app.open(["plan.png", Buffer.from(png, "base64"), "image/png"]);
    await expect(app.dialog).toContainText("80 × 40 cells");
    await app.field("Threshold").fill(threshold);
    await app.field("Width in cells").fill("4");
    await app.dialog.getByRole("button", { name: "Open" }).click();
    await expect.poll(async () => (await app.scene()).grid?.rows).toEqual(rows);
  }
});

test("work saved by the first release still opens", async ({ app, page }) => {
  const scene = { version: 1, title: "Old", grid: { rows: [".#."] }, start: [0, 0], goal: [2, 0] };
  await page.evaluate(async (saved) => {
    localStorage.setItem("wayfront:preferences-1", '{"theme":"dark","coordinates":"row-column"}');
    const request = indexedDB.open("wayfront");
    await new Promise((opened) => request.addEventListener("success", opened));
    const transaction = request.result.transaction("work", "readwrite");
    transaction
      .objectStore("work")
      .put([{ id: "scene-a", label: "Old", savedAt: 1, changed: true }], "list-1");
    transaction.objectStore("work").put(saved, "scene-a");
    await new Promise((written) => transaction.addEventListener("complete", written));
  }, scene);
  await page.goto("about:blank");
  await app.visit();
  expect(await app.scene()).toEqual(scene);
  await expect(app.element.locator(".frame")).toHaveCSS("color-scheme", "dark");
});

for (const fault of ["full", "forbidden"]) {
  test(`storage that is ${fault} gets a message, and the page works on`, async ({ app, page }) => {
    await page.addInitScript((kind) => {
      const refuse = (): never => {
        throw new DOMException(kind, kind === "full" ? "QuotaExceededError" : "SecurityError");
      };
      if (kind === "full") IDBObjectStore.prototype.put = Storage.prototype.setItem = refuse;
      else
        for (const name of ["indexedDB", "localStorage", "sessionStorage"])
          Object.defineProperty(window, name, { get: refuse });
    }, fault);
    await app.reload();
    await app.drag([1, 1]);
    await expect(app.notice).toContainText("not being saved");
    expect((await app.scene()).grid?.rows[1][1]).toBe("#");
    expect(await app.finish()).toMatchObject({ status: "found" });
  });
}

test("running out of memory gets a message, and the map stays", async ({ app, page }) => {
  const before = await app.scene();
  await page.evaluate(() => {
    WebAssembly.Memory.prototype.grow = (): never => {
      throw new RangeError("Maximum memory size exceeded");
    };
  });
  await expect(app.load(gridScene(Array(4000).fill(".".repeat(4000))))).rejects.toThrow();
  await expect(app.notice).toContainText("not enough memory");
  expect(await app.scene()).toEqual(before);
  expect(await app.finish()).toMatchObject({ status: "found" });
});
