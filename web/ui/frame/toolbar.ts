import { css, html, type PropertyDeclarations, type TemplateResult } from "lit";
import { Columns2, Plus, Redo2, Undo2 } from "lucide";
import { kindOf } from "../../kinds/index.ts";
import { limits } from "../../scene/limits.ts";
import { shows } from "../element/parts.ts";
import { iconButton } from "../kit/controls.ts";
import { icon } from "../kit/icon.ts";
import { define, Panel } from "../kit/panel.ts";
import { sharedStyles } from "../kit/styles.ts";
import type { Topic } from "../session.ts";
import { algorithmButtons } from "./algorithms.ts";
import { addSearch, toggleComparison } from "./comparing.ts";
import { layersMenu } from "./layers.ts";
import { toolPicker } from "./tools.ts";

/** The one row of controls over the map. */
class Toolbar extends Panel {
  static override properties: PropertyDeclarations = { compact: { type: Boolean } };
  static override styles = [
    sharedStyles,
    css`
      :host { display: block; container-type: inline-size; }
      .bar { flex-wrap: wrap; justify-content: space-between; gap: 0.45em; }
      .group { gap: 0.15em; }
      .segmented { margin-inline-end: 0.3em; }
      .segmented > button { padding-inline: 0.7em; }
      .segmented > .more { padding-inline: 0.35em; }
      @container (width < 68em) {
        .segmented > button, .group > button { padding-inline: 0.5em; gap: 0.3em; }
        .group > .square { width: 2.2em; }
      }
      @container (width < 76em) { .tools > button:not(.more) > .icon { display: none; } }
      @container (width < 58em) { .group > button:has(.word) > .icon { display: none; } }
      @container (width < 28em) {
        .group, .segmented { flex: 1 1 auto; }
        .group { flex-wrap: wrap; }
        .segmented > button { padding-inline: 0.3em; }
        .algorithms .icon { display: none; }
      }
      .alone { gap: 0; }
      .alone .segmented { flex: 0 1 30em; margin-inline-end: auto; }
    `,
  ];

  /** As on a phone, whose header has all but the tools. */
  declare compact: boolean;
  protected override readonly topics: readonly Topic[] = ["scene", "view"];

  protected override render(): TemplateResult {
    const { session } = this;
    const { history, view } = session;
    const editing = html`${toolPicker(session, this.compact)}
      ${iconButton("Undo", Undo2, () => session.undo(), history.previous !== undefined)}
      ${iconButton("Redo", Redo2, () => session.redo(), history.next !== undefined)}`;
    if (this.compact) return html`<div class="row alone">${editing}</div>`;
    return html`<div class="row bar">
      <div class="row group">
        ${shows(session, "algorithms") ? algorithmButtons(session) : null}
        ${shows(session, "compare") ? this.#compare() : null}
      </div>
      <div class="row group">
        ${shows(session, "tools") && !view.locked ? editing : null}
        ${shows(session, "layers") && !kindOf(session.scene).makesStates ? layersMenu(session) : null}
      </div>
    </div>`;
  }

  #compare(): TemplateResult {
    const { session } = this;
    const count = session.scene.searches?.length ?? 1;
    return html`<button type="button" aria-label="Compare" title="Compare searches side by side" aria-pressed=${count > 1}
        @click=${() => toggleComparison(session)}>${icon(Columns2)}<span class="word">Compare</span></button>
      ${count > 1 ? iconButton("Add a search", Plus, () => addSearch(session), count < limits.searches) : null}`;
  }
}

define("wayfront-toolbar", Toolbar);
