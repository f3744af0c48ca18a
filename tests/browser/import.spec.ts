import { expect, test } from "./playground.ts";

test("a refused file is read by leaving out a line and naming the columns", async ({ app }) => {
  await app.open(["towns.csv", "10,20,Ash\n30,40,Bay\n-- roads --\n4,Ash,Bay\n"]);
  await app.press("Choose how to read it");
  const column = (number: number, line: number) =>
    app.dialog.getByLabel(`Column ${number} from line ${line}`);
  await expect(app.dialog.getByRole("alert")).toBeVisible();
  await app.dialog.getByLabel("Leave out line 3").click();
  await expect(app.dialog.getByLabel("Leave out line 3")).toHaveAttribute("aria-pressed", "true");
  await app.dialog.getByText("add a table").click();
  await app.dialog.getByLabel("Another table begins at").fill("4");
  await app.dialog.getByLabel("Another table begins at").blur();
  for (const [line, roles] of [
    [4, ["Cost", "From", "To"]],
    [1, ["x", "y", "Node"]],
  ] as const)
    for (const [index, role] of roles.entries()) await column(index + 1, line).selectOption(role);
  await expect(app.dialog.locator("wayfront-map")).toBeVisible();
  await expect(app.dialog).toContainText(
    "wayfront solve towns.csv --skip 3 --columns 1:x,y,node/4:cost,from,to",
  );
  await app.dialog.getByRole("button", { name: "Open" }).click();
  await expect.poll(async () => (await app.scene()).graph?.nodes[1]).toEqual({ id: "Bay", x: 30, y: 40 });
  expect(await app.finish()).toMatchObject({ cost: 4 });
});

test("a question's likeliest answer takes one click, and another can be chosen", async ({ app }) => {
  await app.open(["m.csv", ",S,A,G\nS,0,2,-1\nA,-1,0,3\nG,-1,-1,0\n"]);
  await expect(app.button("Read -1 as no edge")).toHaveAttribute("aria-pressed", "true");
  await expect(app.dialog).toContainText("2 directed edges");
  await app.press("Read -1 as a cost");
  await expect(app.dialog).toContainText("6 directed edges");
  await app.press("Read -1 as no edge");
  await app.dialog.getByRole("button", { name: "Open" }).click();
  await expect(app.dialog).toBeHidden();
  expect(await app.finish()).toMatchObject({ cost: 5 });
});

test("stray text that is pasted does not replace the map", async ({ app }) => {
  const before = await app.scene();
  for (const text of ["hello world", "Chapter A 3", "12345"]) {
    await app.map.evaluate((map, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      map.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true }));
    }, text);
    await expect(app.dialog).toContainText("How should the pasted text be read?");
    await app.dialog.getByRole("button", { name: "Close" }).click();
    await expect(app.dialog).toBeHidden();
    expect(await app.scene()).toEqual(before);
  }
});

test("no path in a file that was read as directed offers the other direction", async ({ app }) => {
  await app.open(["lines.csv", "from,to,cost\nG,S,2\nS,A,1\nA,S,3\n"]);
  await expect(app.notice).toContainText("3 directed edges");
  expect(await app.finish()).toMatchObject({ status: "no-path" });
  await expect(app.element.getByText("read both ways, it costs 2")).toBeVisible();
  await app.press("Read them both ways");
  expect(await app.finish()).toMatchObject({ cost: 2 });
  await expect(app.element.getByText("read both ways, it costs")).toBeHidden();
});
