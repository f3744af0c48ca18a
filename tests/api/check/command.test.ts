import { expect, test } from "vitest";
import { grid } from "../../../web/examples/shorthand.ts";
import { encodeLink } from "../../../web/scene/link.ts";
import { temporaryFolder, wayfront } from "../../support/programs.ts";

const cwd = temporaryFolder({
  "mud.txt": "S5G\n...\n",
  "square.txt": "S5.\n...\n..G\n",
  "log.txt": "visiting (0, 0)\nvisiting (1, 0)\nvisiting (2, 0)\n",
  "slip.txt": "visiting (0, 0)\nvisiting (1, x)\n",
  "round.txt": "SEEN",
  "edge.txt": "0 0\n0 1\n0 2\n1 2\n2 2\n",
});
const check = (words: string) => wayfront(["check", ...words.split(" ")], { cwd });

test("a wrong run gets its step, its line, and a fix in both languages", async () => {
  const { code, stdout } = await check("mud.txt --expansions log.txt --cost 2");
  expect(code).toBe(1);
  expect(stdout).toMatch(/\(line 2\).*f is 5 \+ 1 = 6.*Terrain is ignored.*Python.*C\+\+/s);
});

test("a right path passes", async () => {
  const { code, stdout } = await check("mud.txt --path round.txt --cost 4 --json");
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { ok: true, problems: [], suspects: [] }]);
});

test("a slip is refused with its file and line", async () => {
  const { code, stderr } = await check("mud.txt --expansions slip.txt");
  expect([code, stderr]).toEqual([2, expect.stringMatching(/slip\.txt.*2.*"\(1, x\)" is not a cell/)]);
});

test("it asks where the reading matters, and a flag answers", async () => {
  const [asked, ...answered] = await Promise.all(
    ["", " --cells xy", " --cells row-column"].map((flag) => check(`square.txt --path edge.txt${flag}`)),
  );
  expect([asked.code, asked.stderr]).toEqual([2, expect.stringContaining("--cells row-column")]);
  expect(answered.map(({ code }) => code)).toEqual([0, 1]);
});

test("a link carries work", async () => {
  const link = await encodeLink(grid("S5G", "..."), "https://example.org/", {
    tab: "check",
    work: { path: "EE" },
  });
  const { code, stdout } = await check(link);
  expect([code, stdout]).toEqual([1, expect.stringContaining("costs 6")]);
});
