// Questions with their answer sheets, as one page to print.
import { escapeXml as escaped } from "../canvas/paint/svg-surface.ts";
import { pictureSvg } from "../canvas/picture-svg.ts";
import type { World } from "../engine/contract.ts";
import { problemFor } from "../engine/practice.ts";
import { descriptions } from "../explain/algorithms/index.ts";
import { answerHtml, type Paper } from "../export/paper.ts";
import { asPart, type Work } from "../jobs/work.ts";
import { withHills } from "../kinds/graph/hills.ts";
import { hasNegativeCost, isKind, kindOf, mapOf } from "../kinds/index.ts";
import { boardOf } from "../kinds/outputs.ts";
import { inputError } from "../scene/input-error.ts";
import { personalSteps } from "../scene/practice.ts";
import type { Options, Scene } from "../scene/types.ts";
import { type Answer, type Asked, pictureFor } from "./answer.ts";
import { outcomeOf, questionOf, rulesOf } from "./question.ts";
import { answerTitle } from "./steps.ts";

/** Sheets that each have a small map of their own, of the scene's kind. */
export interface WorksheetSet {
  versions: number;
  seed: number;
  /** About how many expansions each search takes. */
  steps: number;
}

export const usualSet: WorksheetSet = { versions: 30, seed: 1, steps: 7 };
export const setRanges = {
  versions: { least: 1, most: 100 },
  seed: { least: 0, most: 2 ** 32 - 1 },
  steps: personalSteps,
};

export interface WorksheetRequest {
  /** Those of the search that is asked about. */
  options: Options;
  withAnswers: boolean;
  set?: WorksheetSet;
}

/** The largest graph and grid whose every name and cost can be read on a page. */
const most = { nodes: 60, side: 40 };
/** In pixels. A larger map gets most of a page, and is printed smaller than it is drawn. */
const mapSizes = { small: { width: 680, height: 330 }, large: { width: 1000, height: 1000 } };
/** Tries for each sheet at a map that no earlier one has, and on which the search changes its mind. */
const mostTries = 40;

type Source = Omit<Asked, "timeline">;
type Sheet = { question: string; answers: string; title: string };

function* sheetOf(answer: Answer, source: Source, options: Options, name: string): Work<Sheet> {
  const { world } = source;
  const { bounds, isBounded } = boardOf(world.scene);
  if (isBounded ? Math.max(bounds.right, bounds.bottom) > most.side : world.nodeCount > most.nodes)
    throw inputError("too-large-for-worksheet", most);
  const isSmall = isBounded ? bounds.right <= 24 && bounds.bottom <= 10 : world.nodeCount <= 14;
  const paper = { ...mapSizes[isSmall ? "small" : "large"], coordinates: source.coordinates };
  const timeline = world.record(options);
  try {
    const asked = { ...source, timeline };
    const { filled, blank } = yield* answerHtml(answer, asked);
    timeline.seek(Infinity);
    const map = (solved: boolean): string =>
      pictureFor(answer, asked)?.showsMap
        ? ""
        : `<div class="map">${pictureSvg(world, solved ? timeline : null, { legend: false, paper })}</div>`;
    const title = answerTitle(asked);
    const heading = escaped(title + name);
    const rules = rulesOf(asked, options).map((rule) => `<li>${escaped(rule)}</li>`);
    return {
      title,
      question: `<section class="question blank"><h1><span>${heading}</span><small>Name</small></h1>
<p>${escaped(`${questionOf(asked)} ${answer.task(asked)}`)}</p>
<ul>${rules.join("")}</ul>${map(false)}${yield* blank()}
${timeline.plan.goals.length > 0 ? '<h2>Path and cost</h2><p class="ruled"></p>' : ""}</section>`,
      answers: `<section class="answers"><h1>Answers. ${heading}</h1>
<p>${escaped(outcomeOf(asked))}</p>${map(true)}${filled}</section>`,
    };
  } finally {
    timeline.dispose();
  }
}

/** A search on a graph that could replace a route by a cheaper one, and never does, asks little. */
function isDull(model: World, scene: Scene): boolean {
  const world = model.withScene(scene);
  const timeline = world.record();
  timeline.record(2 * personalSteps.most);
  const { algorithm, tree } = timeline.plan;
  const steps = Array.from({ length: timeline.recorded }, (_, step) => step + 1);
  const improves = steps.some((step) => timeline.eventNodes(step, { kinds: ["improve"] }).length > 0);
  timeline.dispose();
  world.dispose();
  return (
    !improves &&
    !tree &&
    descriptions[algorithm].finds === "cheapest" &&
    descriptions[algorithm].canBePractised === true &&
    kindOf(scene).hasNames
  );
}

/** Sheet n has the same map however many sheets follow it. */
function* mapsOf(world: World, options: Options, { versions, seed, steps }: WorksheetSet): Work<Scene[]> {
  const { title: _ofThatMap, ...scene } = world.scene;
  const model = world.withScene({
    ...scene,
    searches: [options],
    practice: { version: 1, personal: { seed, steps } },
  });
  // Undirected, every sheet's answer would be the same negative cycle.
  const isNegative = isKind(scene, "graph") && scene.graph.directed && hasNegativeCost(scene);
  const maps = new Map<string, Scene>();
  try {
    while (maps.size < versions) {
      let chosen: [string, Scene] | undefined;
      for (let tried = 0; tried < mostTries; tried++) {
        const plain = problemFor(model, `sheet ${maps.size + 1}, try ${tried + 1}`);
        const made = isNegative && isKind(plain, "graph") ? withHills(plain) : plain;
        const key = JSON.stringify([mapOf(made), made.start, made.goal]);
        yield maps.size / versions;
        if (maps.has(key) || (isNegative && !hasNegativeCost(made))) continue;
        chosen = [key, made];
        if (!isDull(model, made)) break;
      }
      if (!chosen) throw inputError("too-few-maps", { found: maps.size });
      maps.set(...chosen);
    }
  } finally {
    model.dispose();
  }
  return [...maps.values()];
}

/** Each question on a page of its own, and then all the answers. It records searches of its own. */
export function* worksheets(answer: Answer, source: Source, request: WorksheetRequest): Work<Paper> {
  const { options, withAnswers, set } = request;
  const sheets: Sheet[] = [];
  if (!set) sheets.push(yield* sheetOf(answer, source, options, ""));
  for (const scene of set ? yield* asPart(0, 0.7, mapsOf(source.world, options, set)) : []) {
    const world = source.world.withScene(scene);
    try {
      sheets.push(
        yield* sheetOf(answer, { ...source, world }, {}, `, sheet ${sheets.length + 1} (seed ${set?.seed})`),
      );
    } finally {
      world.dispose();
    }
    yield 0.7 + (0.3 * sheets.length) / (set?.versions ?? 1);
  }
  const pages = [
    ...sheets.map(({ question }) => question),
    ...(withAnswers ? sheets.map(({ answers }) => answers) : []),
  ];
  return { title: `${sheets[0].title} worksheet${set ? "s" : ""}`, body: pages.join("\n") };
}
