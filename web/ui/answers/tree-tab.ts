// The Tree view of the Answers tab.
import { css, html, nothing, type TemplateResult } from "lit";
import type { Asked } from "../../answers/answer.ts";
import { kindOf } from "../../kinds/index.ts";
import { checkbox } from "../kit/controls.ts";
import { define } from "../kit/panel.ts";
import { withTerms } from "../kit/sentence.ts";
import { AnswerPanel } from "./panel.ts";
import { treeView } from "./tree-place.ts";

class TreeTab extends AnswerPanel {
  static override styles = [AnswerPanel.styles, css`wayfront-tree { height: clamp(15em, 50vh, 34em); }`];

  protected override shown(asked: Asked): TemplateResult {
    const { session, answer } = this;
    const { makesStates } = kindOf(session.scene);
    const isLarge = makesStates || session.view.picture === "tree";
    const choose = (isOn: boolean): void => session.setView({ picture: isOn ? "tree" : "map" });
    return html`${isLarge ? nothing : treeView(session, asked.timeline)}
      <div class="small" ?hidden=${makesStates}>${checkbox("Show it in the map’s place", isLarge, choose)}</div>
      <p class="muted small">${withTerms(`${answer.key?.(asked)} A fold says how many nodes it hides, and opens on a click.`)}</p>`;
  }
}

define("wayfront-tree-tab", TreeTab);
