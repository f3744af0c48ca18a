// Every kind of export that the page and the command share.

import { tableFor } from "../answers/index.ts";
import type { PictureOptions } from "../canvas/picture.ts";
import { pictureSvg } from "../canvas/picture-svg.ts";
import type { Timeline, World } from "../engine/contract.ts";
import type { RecordedSearch } from "../explain/index.ts";
import { finish } from "../jobs/work.ts";
import type { LinkView } from "../scene/link-view.ts";
import type { WorldKind } from "../scene/table.ts";
import type { Scene } from "../scene/types.ts";
import { writeScene } from "../scene/write.ts";
import { type AnswerFormat, writeAnswer } from "./answer.ts";
import { offlinePage } from "./html.ts";
import { writePosthoc } from "./posthoc.ts";

/** What is being exported. A kind asks only for the parts that it needs. */
export interface ExportJob {
  world: World;
  /** The search, with its cursor at the step to show. Throws `InputError` if it cannot run. */
  timeline(): Timeline;
  /** The text of wayfront.js. */
  script(): string;
  view: LinkView;
  picture: PictureOptions;
  /** Leaves a step table's cells for a student to fill in. */
  blank: boolean;
}

export interface Exported<Content = string> {
  content: Content;
  /** A sentence for each thing that the format cannot hold, or that would surprise. */
  lost?: readonly string[];
}

export interface ExportKind<Content = string> {
  label: string;
  hint?: string;
  /** What the file holds. */
  of: "scene" | "table" | "picture" | "trace" | "page";
  /** The only kind of map that it can hold. */
  needs?: WorldKind;
  extension: string;
  mediaType: string;
  /** Throws `InputError` if the format cannot hold the job at all. */
  write(job: ExportJob): Exported<Content>;
}

function sceneFile(format: Parameters<typeof writeScene>[1]): Pick<ExportKind, "of" | "write"> {
  return {
    of: "scene",
    write({ world }) {
      const { text, lost } = writeScene(world.scene, format);
      return { content: text, lost };
    },
  };
}

export function searchOf({ world, timeline, view }: ExportJob): RecordedSearch {
  return { world, timeline: timeline(), coordinates: view.coordinates ?? "xy" };
}

function tableFile(format: AnswerFormat): Pick<ExportKind, "of" | "write"> {
  return {
    of: "table",
    write(job) {
      const search = searchOf(job);
      return finish(writeAnswer(tableFor(search), search, format, job.blank));
    },
  };
}

/** A map with no start has no search, and its picture is the bare map. */
export function pictureTimeline({ world, timeline }: ExportJob): Timeline | null {
  return world.scene.start === undefined ? null : timeline();
}

const kinds = {
  scene: {
    label: "Scene",
    hint: "JSON that holds everything",
    extension: "json",
    mediaType: "application/json",
    ...sceneFile("scene"),
  },
  grid: {
    label: "Text grid",
    needs: "grid",
    extension: "txt",
    mediaType: "text/plain",
    ...sceneFile("grid"),
  },
  movingai: {
    label: "Moving AI map",
    needs: "grid",
    extension: "map",
    mediaType: "application/octet-stream",
    ...sceneFile("movingai"),
  },
  dot: {
    label: "Graphviz DOT",
    needs: "graph",
    extension: "dot",
    mediaType: "text/vnd.graphviz",
    ...sceneFile("dot"),
  },
  "node-link": {
    label: "Node-link JSON",
    hint: "For NetworkX and D3",
    needs: "graph",
    extension: "node-link.json",
    mediaType: "application/json",
    ...sceneFile("node-link"),
  },
  graphml: {
    label: "GraphML",
    hint: "For Gephi, yEd and NetworkX",
    needs: "graph",
    extension: "graphml",
    mediaType: "application/graphml+xml",
    ...sceneFile("graphml"),
  },
  svg: {
    label: "SVG",
    of: "picture",
    extension: "svg",
    mediaType: "image/svg+xml",
    write: (job) => ({ content: pictureSvg(job.world, pictureTimeline(job), job.picture) }),
  },
  csv: { label: "CSV", extension: "csv", mediaType: "text/csv", ...tableFile("csv") },
  markdown: { label: "Markdown", extension: "md", mediaType: "text/markdown", ...tableFile("markdown") },
  latex: { label: "LaTeX", extension: "tex", mediaType: "application/x-tex", ...tableFile("latex") },
  posthoc: {
    label: "Posthoc trace",
    of: "trace",
    extension: "trace.json",
    mediaType: "application/json",
    write: (job) => ({ content: writePosthoc(searchOf(job)) }),
  },
  html: {
    label: "Offline page",
    hint: "The playground and this scene in one file",
    of: "page",
    extension: "html",
    mediaType: "text/html",
    write: ({ world, view, script }) => ({ content: offlinePage(world.scene, view, script()) }),
  },
} satisfies Record<string, ExportKind>;

export const exportKinds: Readonly<Record<keyof typeof kinds, ExportKind>> = kinds;

/** A name that every file system takes, without its extension. */
export function fileStem({ title = "" }: Pick<Scene, "title">): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["wayfront"];
  return [...words.join("-")].slice(0, 60).join("");
}
