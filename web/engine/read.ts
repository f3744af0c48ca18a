// From whatever a user gives to a checked scene.

import type { ErrorPlace } from "../errors/fault.ts";
import { atOnce, type Pace } from "../jobs/work.ts";
import { isKind, kindOf } from "../kinds/index.ts";
import { isFileContent, textOf } from "../scene/decode.ts";
import { formatNames } from "../scene/formats.ts";
import { InputError, inputError, withPlace } from "../scene/input-error.ts";
import { withoutLines } from "../scene/line-ranges.ts";
import { decodeLink, isAddress, isLink } from "../scene/link.ts";
import type { LinkView } from "../scene/link-view.ts";
import { choiceOf } from "../scene/readers/detect.ts";
import { looksLikeHeuristics, withHeuristics } from "../scene/readers/heuristics.ts";
import { evenlySpelt, type Parsed } from "../scene/readers/parsed.ts";
import { looksLikePgm, readPgm, rosImageOf } from "../scene/readers/pgm.ts";
import { detect, readers } from "../scene/readers/registry.ts";
import { companionFormat } from "../scene/readers/signatures.ts";
import {
  checkReadOptions,
  type FileContent,
  type Format,
  type Reading,
  type ReadOptions,
  type Source,
} from "../scene/reading.ts";
import type { Scenario } from "../scene/scenarios.ts";
import { checkingScene } from "../scene/schema.ts";
import { readingOf } from "../scene/summary.ts";
import type { Scene } from "../scene/types.ts";
import { counted } from "../scene/wording.ts";
import { loadCore } from "./core.ts";
import { orThrow, withCoordinates } from "./read-core.ts";
import { withWorkingChoices, workingAlternatives } from "./suggestions.ts";

export type { Source };

export interface Opened {
  scene: Scene;
  reading: Reading;
  /** Only from a link. */
  view?: LinkView;
  /** Other names for some nodes, each with the node's id: a DOT file has both ids and labels. */
  aliases?: ReadonlyMap<string, string>;
}

export type Companion = "scenarios" | "coordinates" | "heuristics";

/** Adds the file to the place of an `InputError`. */
async function about<Value>(file: ErrorPlace, read: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof InputError ? withPlace(error, file) : error;
  }
}

function named(file: string | undefined): ErrorPlace {
  return file ? { file } : {};
}

type Found = Omit<Parsed, "format"> & { format: Reading["format"]; view?: LinkView };

async function parse(source: Source, options: ReadOptions, pace: Pace): Promise<Found> {
  if (typeof Blob !== "undefined" && source instanceof Blob) {
    throw inputError("blob-given");
  }
  if (!(source instanceof URL) && !isFileContent(source))
    return { format: "scene", scene: await pace.run(checkingScene(source), "Checking"), warnings: [] };
  if (!(source instanceof URL)) {
    // The only format that may not be text.
    if (looksLikePgm(source) && (options.format ?? "pgm") === "pgm" && !options.skip)
      return { format: "pgm", ...(await pace.run(readPgm(source, options), "Reading")) };
    const image = rosImageOf(source);
    if (image) throw inputError("ros-alone", { image });
  }
  const text = source instanceof URL ? source.href : textOf(source);
  await pace.rest();
  if (isAddress(text) ? !/\n\s*\w+:\/\//.test(text.slice(0, 2000)) : isLink(text)) {
    return { format: "link", ...(await decodeLink(text, pace)), warnings: [] };
  }
  if (
    /^[^\s#]{0,200}\w\.(map|txt|json|csv|tsv|dot|gv|gr|lay|graphml|gml|net|osm|geojson|tmx|tmj|pgm)$/i.test(
      text,
    )
  ) {
    throw inputError("name-given", { name: text });
  }
  const companion = companionFormat(text);
  if (companion) throw inputError(`${companion}-alone`);

  return readChecked(text, options, pace);
}

async function readText(whole: string, options: ReadOptions, pace: Pace): Promise<Found> {
  const text = withoutLines(whole, options.skip);
  if (!/\S/.test(text)) throw inputError("empty-file");
  const [format, ...others] = options.format ? [options.format] : detect(text, options);
  try {
    const reading = readers[format].read(text, options, await loadCore());
    const parsed = "scene" in reading ? reading : await pace.run(reading, "Reading");
    if (format === "edges" && others.includes("matrix") && options.counts === undefined)
      parsed.warnings.push(`This square table could also be ${formatNames.matrix} or a grid.`);
    return { format, ...parsed, alternatives: [...(parsed.alternatives ?? []), ...others.map(choiceOf)] };
  } catch (error) {
    if (error instanceof InputError) triedFormats.set(error, format);
    throw error;
  }
}

const triedFormats = new WeakMap<InputError, Format>();

/** Reads a text, and tries what it suggests. */
async function readChecked(text: string, options: ReadOptions, pace: Pace): Promise<Found> {
  const attempt = (other: ReadOptions) => readText(text, other, pace);
  let found: Found;
  try {
    found = await attempt(options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const format = triedFormats.get(error);
    const inSameFormat = async (other: ReadOptions): Promise<void> => {
      if ((await attempt(other)).format !== format) throw inputError("table-without-rows");
    };
    const hasLines = format === "edges" || format === "list" || format === "matrix";
    throw await withWorkingChoices(error, text, attempt, options, hasLines ? inSameFormat : undefined);
  }
  return {
    ...found,
    alternatives: await workingAlternatives(found.alternatives ?? [], text, attempt, options),
  };
}

/** Throws `InputError`, or its subclass `ChoiceError` where the file can be read in more than one way. */
export async function readScene(source: Source, given: ReadOptions = {}, pace = atOnce): Promise<Opened> {
  const options = checkReadOptions(given);
  const found = await about(named(options.name), () => parse(source, options, pace));
  const { format, view, aliases, warnings } = found;
  const used = format === "link" ? [] : (readers[format].uses ?? []);
  for (const option of new Set(Object.values(readers).flatMap(({ uses = [] }) => uses))) {
    if (options[option] !== undefined && !used.includes(option))
      warnings.push(`The option ${option} does not apply to this format, and was not used.`);
  }
  for (const kind of ["coordinates", "heuristics"] as const) {
    const content = options[kind];
    if (content === undefined) continue;
    const added = await about({ companion: kind }, () => applyCompanion(found.scene, kind, content));
    found.scene = added.scene;
    warnings.push(...added.warnings);
  }
  return {
    scene: found.scene,
    reading: readingOf(format, found),
    ...(view && { view }),
    ...(aliases && { aliases }),
  };
}

export function readScenarios(content: FileContent, name?: string): Promise<Scenario[]> {
  return about(named(name), async () => orThrow((await loadCore()).readScenarios(textOf(content))));
}

/** What a file adds to the open scene, or `null` for a file to open by itself. */
export function companionKind(content: FileContent, scene: Scene | null | undefined): Companion | null {
  let text: string;
  try {
    text = textOf(content);
  } catch {
    // Opening it gives the message.
    return null;
  }
  return (
    companionFormat(text) ??
    (scene && isKind(scene, "graph") && looksLikeHeuristics(evenlySpelt(text), scene.graph)
      ? "heuristics"
      : null)
  );
}

export function applyCompanion(
  scene: Scene,
  kind: "coordinates" | "heuristics",
  content: FileContent,
  name?: string,
): Promise<{ scene: Scene; summary: string; warnings: string[] }> {
  return about(named(name), async () => {
    if (!isKind(scene, "graph"))
      throw inputError("companion-needs-graph", { companion: kind, kind: kindOf(scene).name });
    const text = textOf(content);
    if (kind === "coordinates") {
      const graph = withCoordinates(await loadCore(), scene.graph, text);
      return {
        scene: { ...scene, graph },
        summary: `Read positions for ${counted(graph.nodes.length, "node")}.`,
        warnings: [],
      };
    }
    const { graph, count, warnings } = withHeuristics(scene.graph, evenlySpelt(text));
    return { scene: { ...scene, graph }, summary: `Read h for ${counted(count, "node")}.`, warnings };
  });
}
