import { html, type TemplateResult } from "lit";
import type { PuzzleScene } from "../../../scene/types.ts";
import { segmented } from "../../../ui/kit/controls.ts";
import { menu } from "../../../ui/kit/menu.ts";
import type { Session } from "../../../ui/session.ts";
import type { KindPage } from "../../page.ts";
import { compared } from "../depths.ts";
import "./card.ts";
import "./editor.ts";
import { limitAdvice, swapAdvice } from "./advice.ts";
import { heuristicNames } from "./depths.ts";
import type { Way } from "./editor.ts";

const ways = ["Slide", "Type", "Shuffle"] as const;

const editor = (session: Session, way: Way): TemplateResult =>
  html`<wayfront-boards .session=${session} .way=${way}></wayfront-boards>`;
const no = (): false => false;
const none = (): null => null;

export const puzzlePage: KindPage<PuzzleScene> = {
  tools: [],
  hint: () => "",
  toolbar: (session) =>
    html`<div class="segmented tools" role="group" aria-label="Set the boards">
      ${ways.map((way) => menu({ id: way, face: way }, editor(session, way)))}</div>`,
  endFields: (session) => editor(session, "Type"),
  mapFields: (session) => editor(session, "Size"),
  treeCard: (session, timeline) =>
    html`<wayfront-board-card .session=${session} .timeline=${timeline}></wayfront-board-card>`,
  heuristicLab(session, verdicts) {
    const choices = compared.map((value: string, at) => ({ value, label: heuristicNames[at] }));
    const { heuristic = "auto" } = session.settings;
    const choose = (heuristic: string): void => session.changeSettings({ heuristic });
    return html`<div class="stack">${session.view.locked ? null : segmented("Heuristic", choices, heuristic === "auto" ? "manhattan" : heuristic, choose)}
      ${verdicts}<wayfront-depths .session=${session}></wayfront-depths></div>`;
  },
  limitAdvice,
  hopeAdvice: swapAdvice,
  keys: {
    moving: [
      { keys: ["←", "↑", "→", "↓"], action: "Pan the tree, or in Slide move a tile" },
      { keys: ["Page Up", "Page Down"], action: "Point at the previous or next board" },
      { keys: ["+", "−", "0"], action: "Zoom in, zoom out, show the whole tree" },
    ],
    editing: [],
  },
  // The picture of the two ends is only to look at.
  input: () => ({
    ...{ badgeReach: () => -1, tappedNode: () => -1, endPlace: () => undefined, drag: none, tap: none },
    ...{ pressArrow: no, pressEnter: no, pressToEdit: no },
  }),
};
