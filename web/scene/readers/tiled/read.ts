// From a Tiled map to a grid. A map does not say what blocks, so the caller does.
import { inRuns, type Work } from "../../../jobs/work.ts";
import { choiceError, inputError } from "../../input-error.ts";
import type { Ground, ReadChoice, ReadOptions, TileSurvey } from "../../reading.ts";
import { counted, quote } from "../../wording.ts";
import { gridOfCosts } from "../cell-costs.ts";
import type { Fields } from "../nested/data.ts";
import type { Parsed } from "../parsed.ts";
import { parseTmx, solidName, type TiledMap, tiledMapOf } from "./map.ts";

/** How many layers and tiles are offered by name. */
const mostOffered = 200;

/** 0 for a ground that was not given. */
function costOf(ground: Ground | undefined): number {
  return typeof ground === "number" ? ground : ground === "wall" ? Infinity : Number(ground === "open");
}

function* surveyOf({ layers }: TiledMap): Work<TileSurvey> {
  const counts = new Map<number, number>();
  for (const { tiles = [] } of layers.flatMap(({ patches }) => patches)) {
    yield* inRuns(tiles.length, (from, to) => {
      for (let at = from; at < to; at++)
        if (tiles[at]) counts.set(tiles[at], (counts.get(tiles[at]) ?? 0) + 1);
    });
    if (counts.size > 2 ** 20) break;
  }
  return {
    layers: [...new Set(layers.map(({ name }) => name))].slice(0, mostOffered),
    tiles: [...counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, mostOffered)
      .map(([tile]) => tile),
  };
}

function choicesOf({ solid }: TiledMap, { layers, tiles }: TileSurvey): ReadChoice[] {
  const blocking = (name: string): ReadChoice => ({
    label: `The layer ${quote(name)} blocks`,
    options: { tileLayers: { [name]: "wall" } },
  });
  const marked = {
    label: "The tiles that are marked as solid block",
    options: { tiles: Object.fromEntries(solid.map((tile) => [tile, "wall" as const])) },
  };
  const commonest = {
    label: `All but the commonest tile, ${tiles[0]}, block`,
    options: { tiles: { [tiles[0]]: "open", other: "wall" } as const },
  };
  return [
    ...layers
      .filter((name) => solidName.test(name))
      .slice(0, 4)
      .map(blocking),
    ...(solid.length > 0 ? [marked] : []),
    ...(tiles.length > 1 ? [commonest] : []),
    ...layers
      .filter((name) => !solidName.test(name))
      .slice(-4)
      .reverse()
      .map(blocking),
    { label: "Nothing blocks", options: { tiles: { 0: "open" } } },
  ];
}

/** A tile's own number comes before a range that holds it. */
function tileCosts(given: NonNullable<ReadOptions["tiles"]>): (tile: number) => number {
  const ranges = Object.entries(given)
    .filter(([key]) => key.includes("-"))
    .map(([key, ground]) => ({ ends: key.split("-").map(Number), ground }));
  return (tile) =>
    costOf(given[tile] ?? ranges.find(({ ends }) => ends[0] <= tile && tile <= ends[1])?.ground);
}

export function* readTiled(file: Fields, options: ReadOptions): Work<Parsed> {
  const map = yield* tiledMapOf(file);
  const survey = yield* surveyOf(map);
  if (!options.tiles && !options.tileLayers)
    throw choiceError({}, choicesOf(map, survey), "unclear-tiles", { survey });
  const { tiles: tileGrounds = {}, tileLayers = {} } = options;
  const isNamed = (name: string, key: string): boolean => `/${name}/`.includes(`/${key}/`);
  const stranger = Object.keys(tileLayers).find((key) => !map.layers.some(({ name }) => isNamed(name, key)));
  if (stranger !== undefined)
    throw inputError("tiled-unknown-layer", { layer: stranger, known: survey.layers });

  const { x: left, y: top, width, height } = map.bounds;
  // 0 is a cell with no tile, and -1 one whose tiles say nothing. Each layer overrules those below it.
  const costs = new Float64Array(width * height);
  const costOfTile = tileCosts(tileGrounds);
  const leftOut = map.tally.leftOut;
  for (const { name, patches } of map.layers) {
    const key = Object.hasOwn(tileLayers, name)
      ? name
      : Object.keys(tileLayers).find((other) => isNamed(name, other));
    const layerCost = key === undefined ? 0 : costOf(tileLayers[key]);
    const otherCost = layerCost || costOf(tileGrounds.other);
    if (!layerCost && !patches[0].tiles) leftOut.push({ what: `the objects of ${quote(name)}` });
    for (const { x, y, width: across, height: down, tiles } of layerCost || patches[0].tiles ? patches : []) {
      yield* inRuns(across * down, (from, to) => {
        for (let at = from; at < to; at++) {
          const [column, row] = [x - left + (at % across), y - top + Math.floor(at / across)];
          if (tiles?.[at] === 0 || column < 0 || column >= width || row < 0 || row >= height) continue;
          const cell = row * width + column;
          costs[cell] = (tiles && costOfTile(tiles[at])) || otherCost || costs[cell] || -1;
        }
      });
    }
  }
  let bare = 0;
  const bareCost = costOfTile(0) || 1;
  yield* inRuns(costs.length, (from, to) => {
    for (let cell = from; cell < to; cell++) {
      if (costs[cell] === 0) bare++;
      if (costs[cell] <= 0) costs[cell] = costs[cell] === 0 ? bareCost : 1;
    }
  });

  const isVoid = bareCost === Infinity;
  const other: ReadChoice = {
    label: `Cells with no tile are ${isVoid ? "open" : "walls"}`,
    options: { tiles: { ...tileGrounds, 0: isVoid ? "open" : "wall" } },
  };
  return {
    scene: { version: 1, grid: yield* gridOfCosts(costs, width) },
    remarks: [
      ...(left || top ? [`cell (0, 0) is (${left}, ${top}) in Tiled`] : []),
      ...(bare ? [`${counted(bare, "cell")} with no tile, read as ${isVoid ? "wall" : "floor"}`] : []),
    ],
    warnings: [],
    leftOut,
    alternatives: bare ? [other] : [],
    survey,
  };
}

export function* readTmx(text: string, options: ReadOptions): Work<Parsed> {
  return yield* readTiled(yield* parseTmx(text), options);
}
