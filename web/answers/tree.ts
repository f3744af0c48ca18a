// The search tree: each route that the search made, under the one that it extends.
import { frameOf } from "../canvas/frame.ts";
import { SvgSurface } from "../canvas/paint/svg-surface.ts";
import { paletteOf } from "../canvas/palette.ts";
import { svgFile } from "../canvas/picture-svg.ts";
import { stateWord } from "../canvas/tree/arrange.ts";
import { paintTree } from "../canvas/tree/paint.ts";
import type { Plan } from "../engine/contract.ts";
import type { TreePart } from "../engine/search-tree.ts";
import { descriptions } from "../explain/algorithms/index.ts";
import { columnFormat, formatNumber } from "../explain/format.ts";
import { nameOf } from "../explain/phrases.ts";
import type { Work } from "../jobs/work.ts";
import { arrangeTree } from "../kinds/outputs.ts";
import { inputError } from "../scene/input-error.ts";
import type { Answer, Asked, Table } from "./answer.ts";
import { answerTitle, eachStep, hasFrontier } from "./steps.ts";

/** In a file or on paper, over all rounds. */
const most = 2000;
const margin = 16;

export function roundHeading({ algorithm }: Plan, { bound }: TreePart, blank = false): string | undefined {
  const { boundName = "bound" } = descriptions[algorithm];
  return bound === undefined
    ? undefined
    : `Round with the ${boundName} ${blank ? "____" : formatNumber(bound)}`;
}

/** The tree as each round left it. */
function* allRounds(asked: Asked): Work<TreePart[]> {
  const { timeline } = asked;
  const rounds: TreePart[] = [];
  let earlier = 0;
  const visit = (step: number): number => {
    if (step > 0 && timeline.eventNodes(step, { kinds: ["bound"] }).length > 0) close(step - 1);
    if (earlier + timeline.tree({ most: 0, position: step }).total > most)
      throw inputError("too-large-for-tree", { most, fitting: Math.max(1, step - 1) });
    return 0;
  };
  const close = (position: number): void => {
    const round = timeline.tree({ most, position });
    rounds.push(round);
    earlier += round.total;
  };
  yield* eachStep(asked, visit, "the search tree");
  close(timeline.recorded);
  return rounds;
}

function tableOf(asked: Asked, round: TreePart): Table {
  const { nodes } = round;
  const { plan } = asked.timeline;
  const { columns } = descriptions[plan.algorithm];
  const format = columnFormat(nodes.flatMap((node) => columns.map(({ key }) => node[key])));
  const numbers = new Map(nodes.map(({ id }, index) => [id, String(index + 1)]));
  return {
    kind: "table",
    heading: roundHeading(plan, round),
    columns: [
      "Entry",
      "Under entry",
      "Node",
      ...columns.map(({ heading }) => heading),
      "Taken at step",
      "State",
    ],
    rows: nodes.map((node, index) => [
      String(index + 1),
      numbers.get(node.parent) ?? "",
      { text: nameOf(asked, node.node), strong: node.isOnPath },
      ...columns.map(({ key }) => format(node[key])),
      String(node.order ?? ""),
      stateWord(plan, node),
    ]),
  };
}

/** A round that did not end the search has no path to show. */
function settled(rounds: TreePart[], isFound: boolean): TreePart[] {
  return rounds.map((round, index) => ({
    ...round,
    nodes: round.nodes.map((node) => ({
      ...node,
      isCurrent: false,
      isOnPath: node.isOnPath && isFound && index === rounds.length - 1,
    })),
  }));
}

function* wholeTree(asked: Asked): Work<TreePart[]> {
  return settled(yield* allRounds(asked), asked.timeline.result?.status === "found");
}

export const tree: Answer = {
  id: "tree",
  label: "Tree",
  suits: hasFrontier,
  task: () =>
    "Fill in the search tree, with each node's children from left to right in the order in which they are tried. " +
    "Write in each circle the step that takes that node, if one does.",
  key: () =>
    "A circle gives the step that took a node, and × marks a branch that was given up. " +
    "A route that is passed over, because its node is reached already, is not drawn.",
  *whole(asked) {
    return (yield* wholeTree(asked)).map((round) => tableOf(asked, round));
  },
  picture: {
    *draw(asked, blank) {
      const surface = new SvgSurface();
      const palette = paletteOf("light");
      const rounds = (yield* wholeTree(asked)).map((round) => ({
        heading: roundHeading(asked.timeline.plan, round, blank),
        arranged: arrangeTree(asked, round, blank ? 56 : 0),
      }));
      const widths = rounds.map(({ arranged: { bounds } }) => bounds.right - bounds.left);
      const heights = rounds.map(
        ({ heading, arranged: { bounds } }) => bounds.bottom - bounds.top + margin + (heading ? 24 : 0),
      );
      const width = Math.ceil(Math.max(220, ...widths) + 2 * margin);
      const size = { width, height: Math.ceil(heights.reduce((sum, height) => sum + height, margin)) };
      surface.fill((pen) => pen.rect(0, 0, width, size.height), palette.floor);
      let top = margin;
      for (const [index, { heading, arranged }] of rounds.entries()) {
        const { left, right, bottom } = arranged.bounds;
        if (heading) surface.text(heading, width / 2, top + 8, { size: 13, colour: palette.ink, bold: true });
        top += heights[index];
        const view = { x: (left + right) / 2, y: size.height / 2 - (top - margin - bottom), scale: 1 };
        paintTree(surface, frameOf(view, size, 1), arranged, palette, blank);
        yield;
      }
      return svgFile(size, `${answerTitle(asked)}, search tree`, surface);
    },
  },
};
