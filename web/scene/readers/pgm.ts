// A robot's occupancy map: a PGM picture, with the thresholds of its ROS .yaml.
import { inRuns, type Work } from "../../jobs/work.ts";
import { bytesOf, checkFileSize, textOf } from "../decode.ts";
import { InputError, inputError, withPlace } from "../input-error.ts";
import { limits } from "../limits.ts";
import type { FileContent, ReadOptions } from "../reading.ts";
import { quote, thousands } from "../wording.ts";
import { type Fields, isFields, nameOf, newFields } from "./nested/data.ts";
import { parseNested } from "./nested/parse.ts";
import type { Parsed } from "./parsed.ts";

const gap = String.raw`(?:\s|#[^\n\r]*[\n\r])+`;
const header = new RegExp(String.raw`^(?:\xef\xbb\xbf|\ufeff)?\s*P([25])${gap}(\d+)${gap}(\d+)${gap}(\d+)\s`);
/** What ROS saves for unknown space, out of 255. */
const unknownGrey = 205;

/** One character for each byte. */
function topOf(content: FileContent): string {
  return typeof content === "string"
    ? content.slice(0, 4000)
    : String.fromCharCode(...bytesOf(content).subarray(0, 4000));
}

export function looksLikePgm(content: FileContent): boolean {
  return header.test(topOf(content));
}

/** The picture that a ROS .yaml names, if the content is such a file. */
export function rosImageOf(content: FileContent): string | undefined {
  const top = topOf(content);
  return /^(free|occupied)_thresh *:/m.test(top)
    ? /^(?:\xef\xbb\xbf)?image *: *["']?([^"'#\r\n]*[^"'#\s])/m.exec(top)?.[1]
    : undefined;
}

function* rosSettings(
  content: FileContent | undefined,
): Work<Fields & { free_thresh: number; occupied_thresh: number }> {
  const usual = { free_thresh: 0.196, occupied_thresh: 0.65 };
  if (content === undefined) return usual;
  try {
    const { value } = yield* parseNested(textOf(content));
    const fields = isFields(value) ? value : newFields(1);
    for (const key in usual) {
      const threshold = fields[key];
      if (typeof threshold !== "number" || threshold < 0 || threshold > 1)
        throw inputError("ros-threshold", { key });
    }
    if (!/^(trinary|scale|raw)$/.test(nameOf(fields.mode ?? "raw"))) throw inputError("ros-mode");
    return { ...usual, ...fields };
  } catch (error) {
    throw error instanceof InputError ? withPlace(error, { companion: "ros" }) : error;
  }
}

/** Gives each sample in turn, and then NaN. */
function samplesOf(bytes: Uint8Array, start: number, isText: boolean, isWide: boolean): () => number {
  let at = start;
  if (!isText) return () => (isWide ? 256 * bytes[at++] + bytes[at++] : Number(bytes[at++]));
  return () => {
    for (let isComment = false; at < bytes.length && (isComment || bytes[at] <= 32 || bytes[at] === 35); at++)
      isComment = bytes[at] === 35 || (isComment && bytes[at] !== 10);
    let value = at < bytes.length ? 0 : NaN;
    for (; bytes[at] > 32; at++)
      value = bytes[at] >= 48 && bytes[at] <= 57 ? 10 * value + bytes[at] - 48 : Infinity;
    return value;
  };
}

export function* readPgm(content: FileContent, options: ReadOptions): Work<Parsed> {
  const bytes = bytesOf(content);
  checkFileSize(bytes.length);
  const [written, ...numbers] = header.exec(topOf(bytes)) ?? [""];
  const [kind, width, height, white] = numbers.map(Number);
  if (!(width > 0 && height > 0 && white > 0 && white < 2 ** 16)) throw inputError("pgm-header");
  if (Math.max(width, height) > limits.gridSide)
    throw inputError("grid-over-limit", {
      count: Math.max(width, height),
      things: "rows or columns",
      limit: limits.gridSide,
    });
  const {
    free_thresh,
    occupied_thresh,
    negate = 0,
    mode,
    image: _,
    ...others
  } = yield* rosSettings(options.ros);
  const isNegated = /^(1|true)$/.test(nameOf(negate));
  const next = samplesOf(bytes, written.length, kind === 2, white > 255);

  let [free, occupied, keptOut] = [0, 0, 0];
  const rows: string[] = [];
  const [row, decoder] = [new Uint8Array(width), new TextDecoder()];
  const [floor, wall] = bytesOf(".#");
  const addRow = (y: number): void => {
    for (let x = 0; x < width; x++) {
      const sample = next();
      if (!(sample <= white)) throw inputError("pgm-pixel", { x, y, white, isMissing: Number.isNaN(sample) });
      const darkness = isNegated ? sample / white : (white - sample) / white;
      // A raw map holds percentages, and more than 100 for unknown.
      const occupancy = mode === "raw" ? (sample > 100 ? NaN : sample / 100) : darkness;
      // ROS 2 saves a threshold by which its own grey for unknown space would be free.
      const isUnknown =
        occupancy < free_thresh && white === 255 && sample === unknownGrey && mode !== "scale";
      const isFree = occupancy < free_thresh && !isUnknown;
      row[x] = isFree ? floor : wall;
      if (isFree) free++;
      else if (isUnknown) keptOut++;
      else if (occupancy > occupied_thresh) occupied++;
    }
    rows.push(decoder.decode(row));
  };
  yield* inRuns(height, addRow, 1);

  const unknown = width * height - free - occupied;
  const { resolution, ...unused } = others;
  return {
    scene: { version: 1, grid: { rows } },
    remarks: [
      `${thousands(free)} free, ${thousands(occupied)} occupied and ${thousands(unknown)} unknown, which are walls too`,
      options.ros === undefined ? "the thresholds are ROS's usual ones" : "the thresholds are from the .yaml",
      ...(typeof resolution === "number" ? [`a cell is ${resolution} m wide`] : []),
    ],
    warnings: keptOut
      ? [`The grey ${unknownGrey} was read as unknown, though free_thresh would make it free.`]
      : [],
    leftOut: [
      ...(Number.isNaN(next()) ? [] : ["what follows the last pixel"]),
      ...Object.keys(unused).map((key) => `the key ${quote(key)}`),
    ].map((what) => ({ what })),
  };
}
