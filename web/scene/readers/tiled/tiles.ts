// The tile numbers of one layer or chunk, from any of Tiled's encodings.
import { Decompress } from "fflate";
import { inRuns, type Work } from "../../../jobs/work.ts";
import { type Fields, lineOf, nameOf } from "../nested/data.ts";
import { errorAt } from "../parsed.ts";

/** The four highest bits say how a tile is flipped and turned. */
const unflipped = 2 ** 28 - 1;
/** A piece unpacks to at most a thousand times this. */
const pieceBytes = 2048;

/** False unless the text holds exactly as many bytes as there is room for. */
function* unpack(text: string, isPacked: boolean, room: Uint8Array): Work<boolean> {
  let filled = 0;
  // Throws as soon as there is too much.
  const keep = (bytes: Uint8Array): void => {
    room.set(bytes, filled);
    filled += bytes.length;
  };
  const unpacker = isPacked ? new Decompress(keep) : undefined;
  try {
    const binary = atob(text);
    const add = (from: number, to: number): void => {
      const piece = new Uint8Array(to - from).map((_, at) => binary.charCodeAt(from + at));
      if (unpacker) unpacker.push(piece, to === binary.length);
      else keep(piece);
    };
    yield* inRuns(binary.length, add, pieceBytes);
  } catch {
    return false;
  }
  return filled === room.length;
}

export function* tilesOf(part: Fields, layer: Fields, count: number): Work<Uint32Array> {
  const { data } = part;
  const compression = nameOf(layer.compression ?? "");
  const damaged = () => errorAt(lineOf(part), "tiled-data", { layer: nameOf(layer.name ?? ""), count });
  if (!/^(zlib|gzip|)$/.test(compression)) throw errorAt(lineOf(part), "tiled-compression", { compression });
  const tiles = new Uint32Array(count);
  if (typeof data === "string" && layer.encoding === "base64") {
    if (!(yield* unpack(data, compression !== "", new Uint8Array(tiles.buffer)))) throw damaged();
  } else {
    const values = typeof data === "string" ? data.split(",", count + 1) : data;
    if (!Array.isArray(values) || values.length !== count) throw damaged();
    yield* inRuns(count, (from, to) => {
      for (let at = from; at < to; at++) {
        const value = values[at];
        const tile = typeof value === "string" && /\d/.test(value) ? Number(value) : value;
        if (typeof tile !== "number" || tile !== tile >>> 0) throw damaged();
        tiles[at] = tile;
      }
    });
  }
  yield* inRuns(
    count,
    (from, to) => {
      for (let at = from; at < to; at++) tiles[at] &= unflipped;
    },
    2 ** 18,
  );
  return tiles;
}
