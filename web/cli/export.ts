// wayfront export
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Layers } from "../canvas/types.ts";
import { createWorld } from "../engine/world.ts";
import { type ExportKind, exportKinds } from "../export/kinds.ts";
import { type LinkView, linkViewSchema } from "../scene/link-view.ts";
import { checked } from "../scene/shapes.ts";
import type { Scene } from "../scene/types.ts";
import { listed } from "../scene/wording.ts";
import { type Command, exitCodes, type Flags } from "./command.ts";
import { inputError } from "./errors.ts";
import { answerFlags, answerKind, answerOnlyKinds } from "./export-answer.ts";
import { distFolder } from "./files.ts";
import { endFlags, optionsOf, sceneWith, settingFlags } from "./options.ts";
import { note, writeCode, writeText } from "./output.ts";
import { describeReading, openSource, readingFlags } from "./source.ts";

const kindNames = [...Object.keys(exportKinds), ...answerOnlyKinds];
const layerNames: string[] = ["numbers", "arrows", "order", "contours", "flow"] satisfies (keyof Layers)[];

export const exportCommand: Command = {
  summary: "Prints the scene, an answer, worksheets, a picture, a trace or an offline page.",
  operands: ["FILE|LINK"],
  groups: [
    {
      title: "Options",
      flags: {
        as: { value: "KIND", about: `${listed(kindNames, "or")}.` },
        blank: { alias: "worksheet", about: "Leave the answer empty, for a student to fill in." },
        step: {
          value: "N",
          about: "The step that svg shows and html opens at. A picture's default is the end.",
        },
        search: { value: "N", about: "Which search of a comparison to use, from 1." },
        layers: { value: "A,B", about: `What the picture adds: ${listed(layerNames, "or")}.` },
        theme: { value: "NAME", about: "light or dark." },
        cells: { value: "NAME", about: "How cells are named: xy or row-column." },
      },
    },
    answerFlags,
    endFlags,
    settingFlags,
    readingFlags,
  ],
  examples: [
    "export exam.dot --as latex --algorithm dijkstra --blank > worksheet.tex",
    "export exam.dot --view lists --closed --as markdown",
    "export exam.dot --view boxes --algorithm dijkstra --as worksheet --versions 30 > class.html",
    "export maze.txt --as svg --step 20 --layers numbers > step-20.svg",
    "export maze.txt --as html > maze.html",
  ],

  async run([operand], flags) {
    const kind = kindOf(flags);
    const opened = await openSource(operand, flags);
    note(describeReading(opened.reading));
    const scene = sceneWith(withChosenSearch(opened.scene, flags), optionsOf(flags, opened));
    const view = viewOf(flags, opened.view);
    const world = await createWorld(scene);
    // A search that cannot run should fail the course's build, not the student's page.
    if (scene.start !== undefined && (scene.goal ?? scene.goals) !== undefined) world.plan();

    const { content, lost = [] } = kind.write({
      world,
      view,
      blank: flags.on("blank") ?? false,
      picture: {
        theme: view.theme === "dark" ? "dark" : "light",
        layers: Object.fromEntries((view.layers ?? []).map((name) => [name, true])),
      },
      script: () => readFileSync(path.join(distFolder, "wayfront.js"), "utf8"),
      timeline() {
        const count = scene.searches?.length ?? 1;
        if (count > 1) note(`This is the first of ${count} searches. Choose another with --search.`);
        const timeline = world.record();
        if (kind.of === "picture") timeline.seek(view.step ?? Number.POSITIVE_INFINITY);
        return timeline;
      },
    });
    for (const sentence of lost) note(`Warning: ${sentence}`);
    await (kind.of === "page" || kind.mediaType === "application/json" ? writeCode : writeText)(content);
    return exitCodes.answered;
  },
};

function kindOf(flags: Flags): Pick<ExportKind, "of" | "mediaType" | "write"> {
  const name = flags.text("as");
  if (name === undefined) throw inputError("export-kind-missing", { known: kindNames });
  const kind = answerKind(name, flags) ?? Object.entries(exportKinds).find(([key]) => key === name)?.[1];
  if (name === "png") throw inputError("png-needs-page");
  if (!kind) throw inputError("unknown-export-kind", { found: name, known: kindNames });
  if (flags.on("blank") && kind.of !== "table") {
    throw inputError("blank-needs-table");
  }
  if (flags.text("step") !== undefined && kind.of !== "picture" && kind.of !== "page") {
    throw inputError("step-needs-picture");
  }
  return kind;
}

function withChosenSearch(scene: Scene, flags: Flags): Scene {
  const number = flags.number("search");
  if (number === undefined) return scene;
  const searches = scene.searches?.length ? scene.searches : [{}];
  const search = searches[number - 1];
  if (!search)
    throw inputError("flag-out-of-range", {
      flag: "--search",
      least: 1,
      most: searches.length,
      found: number,
    });
  return { ...scene, searches: [search] };
}

function viewOf(flags: Flags, inherited: LinkView = {}): LinkView {
  const layers = flags.list("layers");
  const unknown = layers?.find((name) => !layerNames.includes(name));
  if (unknown) throw inputError("unknown-layer", { found: unknown, known: layerNames });
  const cells = flags.text("cells");
  if (cells !== undefined && cells !== "xy" && cells !== "row-column") {
    throw inputError("bad-cells", { found: cells });
  }
  const given = {
    layers,
    step: flags.number("step"),
    theme: flags.text("theme"),
    coordinates: cells,
  };
  return { ...inherited, ...checked(linkViewSchema, given, "command") };
}
