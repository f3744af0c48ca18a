import { html, type TemplateResult } from "lit";
import type { Answer } from "../../answers/answer.ts";
import { answers } from "../../answers/index.ts";
import type { Tab } from "../kit/panel.ts";
import type { Session } from "../session.ts";
import "./panel.ts";
import "./pairs-panel.ts";
import "./tree-tab.ts";
import "../table/table-tab.ts";

type AnswerTemplate = (session: Session, answer: Answer) => TemplateResult;

const usualPanel: AnswerTemplate = (session, answer) =>
  html`<wayfront-answer .session=${session} .answer=${answer}></wayfront-answer>`;

/** The views that a subclass of `AnswerPanel` draws. */
const ownPanels: Readonly<Record<string, AnswerTemplate>> = {
  pairs: (session, answer) => html`<wayfront-pairs .session=${session} .answer=${answer}></wayfront-pairs>`,
  tree: (session, answer) =>
    html`<wayfront-tree-tab .session=${session} .answer=${answer}></wayfront-tree-tab>`,
  table: (session, answer) =>
    html`<wayfront-step-table .session=${session} .answer=${answer}></wayfront-step-table>`,
};

export const answerTabs: readonly Tab[] = answers.map((answer) => ({
  id: answer.id,
  label: answer.label,
  wide: () => true,
  // A search that cannot run yet keeps the chosen view and the table, which say why.
  suits: ({ timeline, scene, view }) =>
    timeline ? answer.suits(timeline.plan, scene) : answer.id === view.tab || answer.id === "table",
  render: (session) => (ownPanels[answer.id] ?? usualPanel)(session, answer),
}));
