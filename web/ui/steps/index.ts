import { html } from "lit";
import { canBecomeGraph } from "../../kinds/grid/to-graph.ts";
import { isKind } from "../../kinds/index.ts";
import { answerTabs } from "../answers/index.ts";
import type { Tab } from "../kit/panel.ts";
import { showsProgram } from "./steps-tab.ts";
import "../storage/storage-tab.ts";

export const stepTabs: readonly Tab[] = [
  {
    id: "steps",
    label: "Steps",
    wide: (session) => showsProgram.has(session),
    render: (session) => html`<wayfront-steps .session=${session}></wayfront-steps>`,
  },
  ...answerTabs,
  {
    id: "storage",
    label: "Storage",
    wide: () => true,
    suits: ({ scene }) => isKind(scene, "graph") || canBecomeGraph(scene),
    render: (session) => html`<wayfront-storage .session=${session}></wayfront-storage>`,
  },
];
