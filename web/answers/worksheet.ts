// Questions with their answer sheets, as one page to print.
import { escapeXml as escaped } from "../canvas/paint/svg-surface.ts";
import { pictureSvg } from "../canvas/picture-svg.ts";
import { answerHtml, type Paper } from "../export/paper.ts";
import { asPart, type Work } from "../jobs/work.ts";
import { kindOf } from "../kinds/index.ts";
import { boardOf } from "../kinds/outputs.ts";
import { inputError } from "../scene/input-error.ts";
import type { Options } from "../scene/types.ts";
import { type Answer, type Asked, pictureFor } from "./answer.ts";
import { outcomeOf, questionOf, rulesOf } from "./question.ts";
import { mapsOf, type WorksheetSet } from "./sets.ts";
import { answerTitle } from "./steps.ts";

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

type Source = Omit<Asked, "timeline">;
type Sheet = { question: string; answers: string; title: string };

function* sheetOf(answer: Answer, source: Source, options: Options, name: string): Work<Sheet> {
  const { world } = source;
  const { bounds, isBounded } = boardOf(world.scene);
  const { makesStates } = kindOf(world.scene);
  const isLarge = isBounded
    ? Math.max(bounds.right, bounds.bottom) > most.side
    : world.nodeCount > most.nodes;
  if (isLarge && !makesStates) throw inputError("too-large-for-worksheet", most);
  const isSmall =
    makesStates || (isBounded ? bounds.right <= 24 && bounds.bottom <= 10 : world.nodeCount <= 14);
  const paper = { ...mapSizes[isSmall ? "small" : "large"], coordinates: source.coordinates };
  const timeline = world.record(options);
  try {
    const asked = { ...source, timeline };
    const { filled, blank } = yield* answerHtml(answer, asked);
    timeline.seek(Infinity);
    const map = (solved: boolean): string =>
      pictureFor(answer, asked)?.showsMap
        ? ""
        : `<div class="map">${pictureSvg(world, solved && !makesStates ? timeline : null, { legend: false, paper })}</div>`;
    const title = answerTitle(asked);
    const heading = escaped(title + name);
    const rules = rulesOf(asked, options).map((rule) => `<li>${escaped(rule)}</li>`);
    return {
      title,
      question: `<section class="question blank"><h1><span>${heading}</span><small>Name</small></h1>
<p>${escaped(`${questionOf(asked)} ${answer.task(asked)}`)}</p>
<ul>${rules.join("")}</ul>${map(false)}${yield* blank()}
${timeline.plan.goals.length > 0 ? '<p class="ruled last">Path and cost</p>' : ""}</section>`,
      answers: `<section class="answers"><h1>Answers. ${heading}</h1>
<p>${escaped(outcomeOf(asked))}</p>${map(true)}${filled}</section>`,
    };
  } finally {
    timeline.dispose();
  }
}

/** Each question on a page of its own, and then all the answers. It records searches of its own. */
export function* worksheets(answer: Answer, source: Source, request: WorksheetRequest): Work<Paper> {
  const { options, withAnswers, set } = request;
  if (source.world.plan(options).mistake) throw inputError("worksheet-of-mistake");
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
