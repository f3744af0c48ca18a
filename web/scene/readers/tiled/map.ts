// A Tiled map, from its XML or its JSON, as layers of tile numbers.

import type { Work } from "../../../jobs/work.ts";
import { inputError } from "../../input-error.ts";
import { limits } from "../../limits.ts";
import { quote } from "../../wording.ts";
import { type Data, type Fields, isFields, lineOf, nameOf, newFields } from "../nested/data.ts";
import { errorAt } from "../parsed.ts";
import { Tally } from "../tally.ts";
import { type Element, parseXml, rootName } from "../xml.ts";
import { tilesOf } from "./tiles.ts";

/** A rectangle of cells. With no tiles it is an object, which covers them all. */
export interface Patch {
  x: number;
  y: number;
  width: number;
  height: number;
  tiles?: Uint32Array;
}

export interface TiledMap {
  /** From the bottom up. A name in a group is `group/name`. */
  layers: { name: string; patches: Patch[] }[];
  bounds: Patch;
  /** The tiles that a tileset marks as solid. */
  solid: number[];
  tally: Tally;
}

export const solidName = /colli[ds]|solid|block|wall|obstac|impass/i;
const layerTypes: Record<string, string> = {
  layer: "tilelayer",
  objectgroup: "objectgroup",
  imagelayer: "imagelayer",
  group: "group",
};

/** An element in the shape that the JSON format gives it. */
function asJson({ name, attributes, children, text, line }: Element): Fields {
  const fields = Object.assign(newFields(line), attributes as Fields);
  const add = (key: string, value: Data): void => {
    if (Array.isArray(fields[key])) fields[key].push(value);
    else fields[key] = [value];
  };
  if (name === "data" || name === "chunk") fields.data = text || [];
  for (const child of children) {
    if (child.name === "tile" && "data" in fields) add("data", Number(child.attributes.gid ?? 0));
    else if (child.name === "data" || child.name === "properties") Object.assign(fields, asJson(child));
    else if (name !== "tile" && Object.hasOwn(layerTypes, child.name))
      add("layers", Object.assign(asJson(child), { type: layerTypes[child.name] }));
    else if (/^(tileset|tile|chunk|object|property)$/.test(child.name))
      add(child.name === "property" ? "properties" : `${child.name}s`, asJson(child));
    else fields[child.name] = asJson(child);
  }
  return fields;
}

export function* parseTmx(text: string): Work<Fields> {
  if (rootName(text) === "tileset") throw inputError("tiled-tileset");
  return asJson(yield* parseXml(text, "map"));
}

export function isTiled({ layers, tilewidth }: Fields): boolean {
  return Array.isArray(layers) && tilewidth !== undefined;
}

const recordsOf = (value: Data | undefined): Fields[] => (Array.isArray(value) ? value.filter(isFields) : []);
const numberOf = (value: Data | undefined = 0): number => (typeof value === "object" ? NaN : Number(value));

function solidTiles(map: Fields): number[] {
  const isSolid = ({ name = "", value = "" }: Fields) =>
    solidName.test(nameOf(name)) && /^(true|1)$/i.test(nameOf(value));
  return recordsOf(map.tilesets).flatMap(({ firstgid, tiles }) =>
    recordsOf(tiles)
      .filter(({ objectgroup, properties }) => objectgroup || recordsOf(properties).some(isSolid))
      .map(({ id }) => numberOf(firstgid) + numberOf(id))
      .filter((tile) => Number.isInteger(tile) && tile > 0 && tile < 2 ** 28),
  );
}

function patchOf(part: Fields): Patch {
  const [x, y, width, height] = [part.x, part.y, part.width, part.height].map((value) => numberOf(value));
  if (![x, y, width, height].every(Number.isSafeInteger) || width < 1 || height < 1)
    throw errorAt(lineOf(part), "tiled-size");
  return { x, y, width, height };
}

function boundsOf(patches: readonly Patch[]): Patch {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of patches) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The cells that an upright rectangle or a tile object reaches well into. Other shapes have none. */
function objectPatch(object: Fields, map: Fields): Patch | undefined {
  const isShape = ["ellipse", "point", "polygon", "polyline", "text", "capsule"].some((key) => object[key]);
  const span = (start: number, length: number, tile: number): number[] => {
    // A rectangle that is drawn by hand laps over a little.
    const slack = Math.min(0.25, length / tile / 4);
    const first = Math.floor(start / tile + slack);
    return [first, Math.ceil((start + length) / tile - slack) - first];
  };
  const [across, down] = [numberOf(object.width), numberOf(object.height)];
  const [x, width] = span(numberOf(object.x), across, numberOf(map.tilewidth));
  // A tile object stands on its position.
  const [y, height] = span(numberOf(object.y) - (object.gid ? down : 0), down, numberOf(map.tileheight));
  const isPlain = !isShape && numberOf(object.rotation) === 0 && across > 0 && down > 0;
  return isPlain && [x, y, width, height].every(Number.isSafeInteger) && width > 0 && height > 0
    ? { x, y, width, height }
    : undefined;
}

export function* tiledMapOf(map: Fields): Work<TiledMap> {
  const orientation = nameOf(map.orientation ?? "orthogonal");
  if (orientation !== "orthogonal") throw errorAt(lineOf(map), "tiled-orientation", { orientation });
  const tally = new Tally();
  const layers: TiledMap["layers"] = [];
  const packed: [Patch, part: Fields, layer: Fields][] = [];
  let cells = 0;

  function addLayers(parent: Fields, prefix: string): void {
    for (const layer of recordsOf(parent.layers)) {
      const name = prefix + (nameOf(layer.name ?? "").slice(0, 100) || `Layer ${layers.length + 1}`);
      const patches: Patch[] = [];
      if (numberOf(layer.offsetx) || numberOf(layer.offsety)) tally.add("layer offset(s) in pixels");
      if (layer.type === "group") addLayers(layer, `${name}/`);
      else if (layer.type === "objectgroup") {
        for (const object of recordsOf(layer.objects)) {
          const patch = objectPatch(object, map);
          if (patch) patches.push(patch);
          else tally.add(`object(s) of ${quote(name)} other than upright rectangles`);
        }
      } else if (layer.type === "tilelayer") {
        const isInfinite = layer.chunks !== undefined || /^(1|true)$/.test(nameOf(map.infinite ?? 0));
        for (const part of isInfinite ? recordsOf(layer.chunks) : [layer]) {
          patches.push(patchOf(part));
          packed.push([patches[patches.length - 1], part, layer]);
        }
      } else tally.add("image layer(s)");
      for (const { width, height } of patches) cells += width * height;
      // Before anything is unpacked.
      if (cells > limits.tiledCells)
        throw errorAt(lineOf(layer), "tiled-too-large", { limit: limits.tiledCells });
      if (patches.length > 0) layers.push({ name, patches });
    }
  }
  addLayers(map, "");
  const bounds = packed.length > 0 ? boundsOf(packed.map(([patch]) => patch)) : patchOf(map);
  if (Math.max(bounds.width, bounds.height) > limits.gridSide)
    throw errorAt(lineOf(map), "grid-table-too-large", { limit: limits.gridSide });
  for (const [patch, part, layer] of packed)
    patch.tiles = yield* tilesOf(part, layer, patch.width * patch.height);
  return { layers, bounds, solid: solidTiles(map), tally };
}
