import { html } from "lit";
import type { Answer } from "../../answers/answer.ts";
import { answers } from "../../answers/index.ts";
import { onDemand } from "../kit/on-demand.ts";
import type { Tab } from "../kit/panel.ts";
import type { Session } from "../session.ts";

const usualPanel = onDemand(
  () => import("./panel.ts"),
  (session: Session, answer: Answer) =>
    html`<wayfront-answer .session=${session} .answer=${answer}></wayfront-answer>`,
);

/** The views that a subclass of `AnswerPanel` draws. */
const ownPanels: Readonly<Record<string, typeof usualPanel>> = {
  pairs: onDemand(
    () => import("./pairs-panel.ts"),
    (session, answer) => html`<wayfront-pairs .session=${session} .answer=${answer}></wayfront-pairs>`,
  ),
  tree: onDemand(
    () => import("./tree-tab.ts"),
    (session, answer) => html`<wayfront-tree-tab .session=${session} .answer=${answer}></wayfront-tree-tab>`,
  ),
  table: onDemand(
    () => import("../table/table-tab.ts"),
    (session, answer) =>
      html`<wayfront-step-table .session=${session} .answer=${answer}></wayfront-step-table>`,
  ),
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
