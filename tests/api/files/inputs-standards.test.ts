import { existsSync, readFileSync } from "node:fs";
import { deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError, open } from "../../../web/engine/index.ts";
import { readScene } from "../../../web/engine/read.ts";
import { decodeLink, encodeLink } from "../../../web/scene/link.ts";
import { writeScene } from "../../../web/scene/write.ts";
import { followSuggestions, testInputs } from "./inputs.ts";

testInputs([
  { file: "g.graphml", route: ["A", "B", 1] },
  { file: "g.gml", route: ["1", "2", 1] },
  { file: "g.net", route: ["A", "C", 2] },
  {
    file: "road.geojson",
    reading: { nodes: 2 },
    check: ({ scene }) => expect(scene.graph.edges[0].cost).toBeCloseTo(157_250, -1),
  },
  { file: "wide-costs.csv", answer: /grid/, route: [[0, 0], [3, 2], 1638] },
  { file: "terrain.txt", answer: /grid/, reading: { width: 5, height: 4 }, route: [[0, 0], [1, 1], 0.56] },
  { file: "maze-margin.png", refused: /is a picture/ },
]);

const sceneOf = async (source, options?) => (await readScene(source, options)).scene;
const rowsOf = async (source, options?) => (await sceneOf(source, options)).grid.rows;
const arcsOf = async (source, options?) =>
  (await sceneOf(source, options)).graph.edges
    .map(({ from, to, cost = 1 }) => `${from}>${to}:${cost}`)
    .join(" ");

const graphMl = `<?xml version="1.0"?><!-- <map> -->
<graphml xmlns:y="y"><key id="w" for="edge" attr.name="weight"><default>7</default></key><key id="g" for="node"/>
<graph edgedefault="directed"><edge source="n0" target="n1" directed="false"><data key="w">-2</data></edge>
<node id="n0"><data key="g"><y:ShapeNode><y:Geometry x="1" y="2" width="4" height="4"/><y:NodeLabel>A&amp;B</y:NodeLabel></y:ShapeNode></data></node>
<node id="n1"><data key="g"><y:NodeLabel>007</y:NodeLabel></data></node>
<edge source="n1" target="n1"/><hyperedge/></graph></graphml>`;
const gml = `Creator "x"\ngraph [ directed 1 # note\n node [ id 0 label "Z&#252;rich" graphics [ x 1 y 2 ] ] node [ id 5 label "B" ]\n edge [ source 5 target 0 value 2.5 ] ]`;
const pajek = `% note\n*Network "Towns"\n*vertices 3\n1 "New York" 0.1 0.2 box\n2 B 0.3 0.4\n3 C 0.5 0.6\n*Arcs\n1 2 4 c Red\n*Edgeslist\n2 3\n*Partition p\n1`;
const way = (ids, tags) =>
  `<way>${[...ids].map((id) => `<nd ref="${id}"/>`).join("")}${Object.entries(tags)
    .map(([k, v]) => `<tag k="${k}" v="${v}"/>`)
    .join("")}</way>`;
const osm = `<osm>${[1, 2, 3, 4, 5].map((id) => `<node id="${id}" lat="${id / 1000}" lon="0"/>`).join("\n")}
${way("12", { highway: "primary", oneway: "-1", name: "High Street" })}${way("23", { highway: "footway" })}
${way("34", { highway: "motorway" })}${way("45", { highway: "service", access: "private" })}${way("195", { highway: "road" })}${way("15", { building: "yes" })}</osm>`;
const flipped = 2 ** 31 + 2 ** 28;
const tiles = [1, 2, 0, flipped + 2, 1, 3];
const bytes = Buffer.from(Uint32Array.from(tiles).buffer);
const tmx = (data, more = "") =>
  `<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8"><group name="G"><layer name="L" width="3" height="2">${data}</layer></group>${more}</map>`;
const packed = (how, data) =>
  `<data encoding="base64" compression="${how}">\n ${data.toString("base64")}\n</data>`;
const csv = tmx(`<data encoding="csv">\n${tiles}\n</data>`);
const chunks = [
  { x: -2, y: 4, width: 2, height: 1, data: [1, 2] },
  { x: 0, y: 5, width: 1, height: 1, data: [1] },
];
const infinite = JSON.stringify({
  version: "1.10",
  infinite: true,
  tilewidth: 8,
  layers: [{ type: "tilelayer", name: "L", chunks }],
});
const pgm = "P2\n# note\n4 1\n255\n254 205 0 220\n";
const corners = "type octile-corner\nheight 3\nwidth 4\nmap\n2233\n2233\n2233\nGGGG\nTgGG\nOOOO\n";
const geoJson = `{"type":"Feature","properties":{"oneway":"yes"},"geometry":{"type":"MultiLineString","coordinates":[[[179.9995,0],[-179.9995,0]],[[-179.9995,0],[-179.9995,0.001,5]]]}}`;

describe("graphs", () => {
  test("GraphML has defaults, mixed directions and yEd's labels", async () => {
    const { scene, reading } = await readScene(graphMl);
    expect(await arcsOf(graphMl)).toBe("A&B>007:-2 007>A&B:-2 007>007:7");
    expect(scene.graph.nodes[0]).toEqual({ id: "A&B", x: 3, y: 4 });
    expect(reading.warnings.join()).toMatch(/hyperedge/);
  });

  test("an exported GraphML file opens as the same scene", async () => {
    const nodes = [
      { id: ' <"a">\n&', x: 1, y: -2.5, h: 1e-7 },
      { id: "n0", drawnAt: [1, 2], h: 0 },
    ];
    const edges = [
      { from: nodes[0].id, to: "n0", cost: -3 },
      { from: "n0", to: nodes[0].id, cost: -3 },
    ];
    for (const directed of [true, false]) {
      const scene = {
        version: 1,
        title: "]]> & <é>",
        credit: "Me",
        start: "n0",
        graph: { directed, nodes, edges },
      };
      expect(await sceneOf(writeScene(scene, "graphml").text)).toEqual(scene);
    }
  });

  test("GML asks about a number that may be no cost", async () => {
    await expect(readScene(gml)).rejects.toThrow(/"value"/);
    expect(await arcsOf(gml, { costKey: "value" })).toBe("B>Zürich:2.5");
  });

  test("Pajek mixes arcs and edges, and has matrices", async () => {
    expect(await arcsOf(pajek)).toBe("New York>B:4 B>C:1 C>B:1");
    expect((await readScene(pajek)).reading.warnings.join()).toMatch(/Partition.*line 11/);
    expect(await arcsOf("*Vertices 3 1\n*Matrix\n0 5")).toBe("1>3:5");
  });
});

describe("streets", () => {
  // A thousandth of a degree of latitude is 111.195 m.
  test.each([
    ["walking", "1>2 2>3"],
    ["driving", "2>1 3>4"],
    ["any", "1>2 2>3 3>4 4>5"],
  ])("%s", async (travel, arcs) => {
    expect((await arcsOf(osm, { travel })).replace(/:111\.19[5-7]/g, "")).toBe(arcs);
  });

  test("a link keeps the credit and the streets", async () => {
    const scene = await sceneOf(osm);
    expect(scene.credit).toMatch(/OpenStreetMap/);
    expect(scene.graph.nodes[0].y).toBeGreaterThan(scene.graph.nodes[1].y);
    expect((await decodeLink(await encodeLink(scene, "https://example.org/"))).scene).toEqual(scene);
  });

  test("Overpass JSON, and GeoJSON across the date line", async () => {
    const elements = [
      {
        type: "way",
        nodes: [8, 9],
        geometry: [
          { lat: 0, lon: 0 },
          { lat: 0.001, lon: 0 },
        ],
        tags: { highway: "path" },
      },
    ];
    expect(await arcsOf(JSON.stringify({ version: 0.6, elements }))).toMatch(/^8>9:111\.19\d$/);
    expect(await arcsOf(geoJson, { travel: "driving" })).toMatch(/^1>2:111\.19\d 2>3:111\.19\d$/);
  });
});

describe("Tiled", () => {
  test.each([
    csv,
    tmx(`<data>${tiles.map((gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>")).join("")}</data>`),
    tmx(packed("", bytes)),
    tmx(packed("zlib", deflateSync(bytes))),
    tmx(packed("gzip", gzipSync(bytes))),
    JSON.stringify({ tilewidth: 8, layers: [{ type: "tilelayer", width: 3, height: 2, data: tiles }] }),
  ])("encoding %#", async (text) => {
    expect((await sceneOf(text, { tiles: { 2: "wall", "2-3": 2.5 } })).grid).toEqual({
      rows: [".#.", "#.a"],
      costs: { a: 2.5 },
    });
  });

  test("groups, objects and chunks", async () => {
    const text = tmx(
      `<data encoding="csv">${tiles}</data>`,
      '<objectgroup name="Bridge"><object x="7.5" y="0" width="9" height="16"/></objectgroup>',
    );
    expect(await rowsOf(text, { tileLayers: { G: "wall", Bridge: 3 } })).toEqual(["#3.", "#3#"]);
    expect(await rowsOf(infinite, { tiles: { 0: "wall", 2: 4 } })).toEqual([".4#", "##."]);
  });
});

test("a PGM map's unknown space is a wall, under any thresholds", async () => {
  const ros = (more) => ({ ros: `image: a.pgm\noccupied_thresh: 0.65\n${more}\n` });
  expect(await rowsOf(pgm)).toEqual([".##."]);
  expect(await rowsOf(pgm, ros("free_thresh: 0.25"))).toEqual([".##."]);
  expect(await rowsOf(pgm, ros("free_thresh: 0.1"))).toEqual([".###"]);
  expect(await rowsOf(pgm, ros("free_thresh: 0.1\nnegate: 1"))).toEqual(["##.#"]);
  expect(await rowsOf(Buffer.from("P5 2 1 65535\n\xff\x00\x00\xff", "latin1"))).toEqual([".#"]);
});

test("octile-corner makes walls of cliffs, and not of ramps", async () => {
  expect(await rowsOf(corners)).toEqual([".#.", "#.."]);
  expect(await rowsOf("type octile-corner\nheight 1\nwidth 2\nmap\n.@\n")).toEqual([".#"]);
});

const laughs = `<!DOCTYPE g [<!ENTITY a "ha"><!ENTITY b "&a;&a;"><!ENTITY c SYSTEM "c.txt">]><graphml><graph><node id="&b;"/></graph></graphml>`;
test.each([
  ["an entity", laughs, /undefined entity/],
  ["deep XML", `<osm>${"<a>".repeat(100_000)}`, /64/],
  ["deep GML", "graph [ ".repeat(100_000), /64/],
  ["cut XML", graphMl.slice(0, -12), /not valid XML/],
  ["cut GML", gml.slice(0, -1), /cut off/],
  ["a direction that is a block", "graph [ directed [ ] ]", /0 or 1/],
  ["a stranger", "*Vertices 2\n*Edges\n1 3", /Line 3.*"3"/],
  ["a huge count", "*Vertices 99999999999", /limit/],
  ["an unpacking bomb", tmx(packed("zlib", deflateSync(Buffer.alloc(2 ** 24)))), /6 tiles/],
  ["a huge layer", csv.replaceAll('"3"', '"99999999"'), /cells in all/],
  ["another orientation", csv.replace("orthogonal", "hexagonal"), /"hexagonal"/],
  ["zstd", tmx(packed("zstd", bytes)), /zstd.*CSV/],
  ["projected lines", '{"type":"LineString","coordinates":[[530000,180000],[1,1]]}', /WGS 84/],
  ["a cut picture", "P2 2 2 255 1 2 3", /cut off at pixel \(1, 1\)/],
  ["a lone .yaml", "image: a.pgm\nfree_thresh: 0.2\n", /"a.pgm"/],
  ["a workbook", Buffer.from("PK\x03\x04\x14\0xl/workbook.xml"), /workbook.*CSV/],
  ["a PDF", Buffer.from("%PDF-1.4\n1 0 obj"), /a PDF/],
])("%s is refused", (_, source, message) => expect(readScene(source)).rejects.toThrow(message));

const samples = [
  graphMl,
  gml,
  pajek,
  osm,
  geoJson,
  csv,
  tmx(packed("zlib", deflateSync(bytes))),
  infinite,
  pgm,
  corners,
];

test("every suggestion works", async () => {
  for (const sample of samples) await followSuggestions(sample);
});

test("a damaged file gives a valid scene or a clear error", async () => {
  const pieces = fc.constantFrom(
    "",
    '"',
    "0",
    "-1",
    "1e999",
    "[]",
    "{}",
    "null",
    "\n",
    "]",
    "<a/>",
    "__proto__",
    "constructor",
    "*",
    "9999",
  );
  const edits = fc.array(fc.tuple(fc.nat(), pieces), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(fc.constantFrom(...samples), edits, async (sample, changes) => {
    const words = sample.split(/\b/);
    for (const [at, piece] of changes) words[at % words.length] = piece;
    const opened = await readScene(words.join(""), {
      tiles: { 2: "wall" },
      costKey: sample === gml ? "value" : undefined,
    }).catch((error) => {
      if (!(error instanceof InputError)) throw error;
    });
    if (opened) expect(await sceneOf(opened.scene)).toEqual(opened.scene);
  });
  await fc.assert(property, { seed: 16, numRuns: Number(process.env.FUZZ_RUNS ?? 800) });
}, 120_000);

const data = (file) => readFileSync(`../shared/data/${file}`);
describe.skipIf(!existsSync("../shared/data"))("public files, from ../shared/data", () => {
  test("Zachary's karate club", async () => {
    const map = await open(data("graphs/karate.gml"));
    expect(map.reading).toMatchObject({ nodes: 34, edges: 78, warnings: [] });
    expect(map.solve({ start: "1", goal: "34" }).cost).toBe(2);
  });

  test.each(["any", "walking"])("Austin, with %s", async (travel) => {
    const map = await open(data("maps/austin.osm"), { travel });
    const ends = { start: "443182322", goal: "1421134846" };
    const [guided, plain] = [map.solve(ends), map.solve({ ...ends, algorithm: "dijkstra" })];
    expect(Math.round(plain.cost)).toBe(2139);
    expect(guided.cost).toBe(plain.cost);
    expect(guided.expanded).toBeLessThan(plain.expanded);
  });

  test("the TurtleBot's room, and Tiled's desert", async () => {
    const { reading } = await readScene(data("maps/map.pgm"), { ros: data("maps/map.yaml") });
    expect(reading.summary).toMatch(/384 × 384.*7,939 free, 795 occupied and 138,722 unknown/);
    expect((await readScene(data("maps/desert.tmx"), { tiles: { 10: "wall" } })).reading).toMatchObject({
      width: 40,
      height: 40,
    });
  });
});
