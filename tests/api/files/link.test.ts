import { readFileSync } from "node:fs";
import { crc32, deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { open } from "../../../web/engine/index.ts";
import { readScene } from "../../../web/engine/read.ts";
import { InputError } from "../../../web/scene/input-error.ts";
import { limits } from "../../../web/scene/limits.ts";
import { decodeLink, encodeLink, isLink } from "../../../web/scene/link.ts";
import type { Scene } from "../../../web/scene/types.ts";
import { scenes } from "./arbitrary-scenes.ts";
import frozen from "./frozen-links.json" with { type: "json" };

const base = "https://example.edu/courses/cs101/2026/wayfront/index.html";

/** A link made from the documented format alone. */
function handMade(...parts: (string | Uint8Array)[]): string {
  const body = ["w1", ...parts.map((part) => deflateRawSync(part).toString("base64url"))].join(".");
  return `${base}#${body}.${crc32(body).toString(16).padStart(8, "0")}`;
}

describe("what was once written opens for good", () => {
  test.each(frozen)("link $name", async ({ link, scene, view }) => {
    expect(await readScene(link)).toMatchObject({ reading: { format: "link" } });
    expect(await decodeLink(link)).toEqual({ scene, view });
  });

  test.each(["grid.json", "graph.json", "graph.dot"])("file %s", async (name) => {
    const { scene } = await readScene(readFileSync(new URL(`frozen/${name}`, import.meta.url)));
    expect(scene).toEqual(frozen.find((sample) => name.startsWith(sample.name))?.scene);
  });

  test("the documented format", async () => {
    const link = handMade(
      '{"grid":{"width":3,"height":3},"start":[1,0]}',
      Uint8Array.of(0b1_0001, 1),
      "...5..",
    );
    expect(await decodeLink(link)).toEqual({
      scene: { version: 1, grid: { rows: ["#..", ".#5", "..#"] }, start: [1, 0] },
    });
  });
});

test("any scene comes back the same, from characters that chat and mail leave alone", () =>
  fc.assert(
    fc.asyncProperty(scenes, async (scene) => {
      const link = await encodeLink(scene, `${base}#old`, { step: 3 });
      expect(link.slice(base.length)).toMatch(/^#[\w.-]+[\da-f]$/);
      expect(await decodeLink(link)).toEqual({ scene, view: { step: 3 } });
    }),
    { seed: 1, numRuns: 150 },
  ));

test("an open map gives a link that opens with the same answer", async () => {
  const map = await open("S.#.\n...G\n");
  const again = await open(await map.toLink(base));
  expect(again.solve()).toEqual({ ...map.solve(), cost: 4 });
  map.dispose();
  again.dispose();
});

test("100 × 100 cells of noise fit in 2,000 characters, with a title and settings", async () => {
  const bits = fc
    .sample(fc.boolean(), { seed: 1, numRuns: 10_000 })
    .map((bit) => (bit ? "#" : "."))
    .join("");
  const scene: Scene = {
    version: 1,
    title: "Week 4: A* against Dijkstra on noise",
    grid: { rows: bits.match(/.{100}/g) ?? [] },
    start: [12, 34],
    goal: [98, 76],
    rules: { moves: 8, corners: "one-wall" },
    searches: [{ algorithm: "astar", heuristic: "octile" }, { algorithm: "dijkstra" }],
  };
  const link = await encodeLink(scene, base, { step: 1234 });
  expect(link.length).toBeGreaterThan(1666);
  expect(link.length).toBeLessThanOrEqual(2000);
});

test("the largest grid, full of terrain, fits", async () => {
  const scene: Scene = {
    version: 1,
    grid: { rows: Array(limits.gridSide).fill("5".repeat(limits.gridSide)) },
  };
  expect((await decodeLink(await encodeLink(scene, base))).scene.grid?.rows.join()).toBe(
    scene.grid.rows.join(),
  );
});

describe("a link that went wrong", () => {
  const [{ link, scene }] = frozen;
  const start = link.indexOf("#") + 1;

  test("is still known for a link, and says that it is cut, wherever it was cut", async () => {
    for (let end = start + 1; end < link.length; end++) {
      expect(isLink(link.slice(0, end))).toBe(true);
      await expect(readScene(link.slice(0, end))).rejects.toThrow(/cut short/);
    }
    await expect(readScene(base)).rejects.toThrow(/holds no scene/);
  });

  test("says that it is damaged, whichever character was changed or lost", async () => {
    for (let at = start; at < link.length; at++) {
      for (const other of ["", link[at] === "a" ? "b" : "a", "%", "é"]) {
        const damaged = link.slice(0, at) + other + link.slice(at + 1);
        expect(isLink(damaged), damaged).toBe(true);
        await expect(readScene(damaged), damaged).rejects.toThrow(/damaged/);
      }
    }
  });

  test("opens after mail has wrapped it in lines and punctuation", async () => {
    for (const mailed of [
      `${link}.`,
      `<${link}>\n`,
      `${link.replace(/.{70}/g, "$&\r\n")}).`,
      link.slice(start - 1),
      new URL(link),
    ]) {
      expect((await readScene(mailed)).scene).toEqual(scene);
    }
  });

  test("opens, or says that it is cut, whatever is glued to its end", async () => {
    const tails = [
      ")",
      ",",
      ">",
      "%3E",
      "…",
      "%E2%80%A6",
      "...",
      "%20",
      "%20and%20so",
      " and so",
      "?utm_source=x",
      "&a=b.c",
      "#top",
      "/",
      "。",
      '"]).,',
    ];
    for (const tail of tails) {
      for (const from of [0, start - 1]) {
        expect((await readScene(link.slice(from) + tail)).scene, tail).toEqual(scene);
        for (let end = start + 1; end < link.length; end += end < start + 5 ? 1 : 7) {
          const cut = link.slice(from, end) + tail;
          if (from > 0 && tail.includes(" ")) continue;
          expect(isLink(cut), cut).toBe(true);
          await expect(readScene(cut), cut).rejects.toThrow(/cut short/);
        }
      }
    }
    expect((await readScene(link.replace(/(?<=#.*).{30}/g, "$&%0D%0A"))).scene).toEqual(scene);
  });

  test("opens whatever its base was", async () => {
    for (const page of [
      "",
      "./",
      "index.html",
      "/wayfront/?lang=en",
      "example.edu/wayfront",
      "file:///C:/My course/index.html",
    ]) {
      expect((await readScene(await encodeLink(scene as Scene, page))).scene, page).toEqual(scene);
    }
  });

  test("from a newer version says so", () =>
    expect(decodeLink(`${base}#w2.anything`)).rejects.toThrow(/version 2, from a newer/));

  test("that unpacks past the limit, or claims a huge grid, is refused", async () => {
    await expect(decodeLink(handMade(new Uint8Array(4 * limits.linkBytes)))).rejects.toThrow(
      /unpacks to more than the limit/,
    );
    await expect(decodeLink(handMade('{"grid":{"width":1e9,"height":1e9}}', ""))).rejects.toThrow(/damaged/);
  });

  test("with a true checksum and any content ends in a scene or an InputError", () => {
    const side = fc.oneof(fc.nat(4), fc.jsonValue());
    const nodes = fc.array(fc.oneof(fc.record({ id: fc.string() }), fc.jsonValue()));
    const edges = fc.array(fc.oneof(fc.array(side), fc.jsonValue()));
    const keys = {
      grid: fc.record({ width: side, height: side }),
      graph: fc.record({ nodes, edges }),
      view: side,
      start: side,
    };
    const json = fc.oneof(
      fc.json(),
      fc.record(keys, { requiredKeys: [] }).map((value) => JSON.stringify(value)),
    );
    return fc.assert(
      fc.asyncProperty(
        json,
        fc.array(fc.uint8Array({ maxLength: 3 }), { maxLength: 3 }),
        async (head, cells) => {
          await decodeLink(handMade(head, ...cells)).catch((error) =>
            expect(error).toBeInstanceOf(InputError),
          );
        },
      ),
      { seed: 1, numRuns: 500 },
    );
  });
});

test("a page's own anchors and a maze are no links", () => {
  for (const text of [
    "",
    "#",
    "#why",
    "#week-2",
    `${base}#w3c`,
    base,
    "#..#\n#S.G",
    "#S..G",
    '{"title":"#w1.2"}',
    "#w,h\na,b",
  ])
    expect(isLink(text), text).toBe(false);
});
