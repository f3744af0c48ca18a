import { css, html, type TemplateResult } from "lit";
import { ChevronDown, Columns2, Plus, Redo2, Undo2 } from "lucide";
import { descriptions, titleOf } from "../../explain/index.ts";
import { limits } from "../../scene/limits.ts";
import { defaults } from "../../scene/table.ts";
import type { Algorithm } from "../../scene/types.ts";
import { shows } from "../element/parts.ts";
import { iconButton, segments } from "../kit/controls.ts";
import { icon } from "../kit/icon.ts";
import { menu, menuItem } from "../kit/menu.ts";
import { define, Panel } from "../kit/panel.ts";
import { sharedStyles } from "../kit/styles.ts";
import type { Topic } from "../session.ts";
import { addSearch, toggleComparison } from "./comparing.ts";
import { layersMenu } from "./layers.ts";
import { toolPicker } from "./tools.ts";

const mainButtons = 5;

/** The one row of controls over the map. */
class Toolbar extends Panel {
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
      @container (width < 62em) { .word { display: none; } }
      @container (width < 55em) and (width >= 42em) {
        .tools > button span { position: absolute; clip-path: inset(50%); }
      }
      
      @container (width < 28em) {
        .group, .segmented { flex: 1 1 auto; }
        .segmented > button { padding-inline: 0.35em; }
        .tools > button:not(.more) > .icon, .algorithms .icon { display: none; }
      }
    `,
  ];

  protected override readonly topics: readonly Topic[] = ["scene", "view"];

  protected override render(): TemplateResult {
    const { session } = this;
    const { history, view } = session;
    const editing = html`${toolPicker(session)}
      ${iconButton("Undo", Undo2, () => session.undo(), history.previous !== undefined)}
      ${iconButton("Redo", Redo2, () => session.redo(), history.next !== undefined)}`;
    return html`<div class="row bar">
      <div class="row group">
        ${shows(session, "algorithms") ? this.#algorithms() : null}
        ${shows(session, "compare") ? this.#compare() : null}
      </div>
      <div class="row group">
        ${shows(session, "tools") && !view.locked ? editing : null}
        ${shows(session, "layers") ? layersMenu(session) : null}
      </div>
    </div>`;
  }

  #algorithms(): TemplateResult {
    const { session } = this;
    const { algorithm = defaults.algorithm, bidirectional = defaults.bidirectional } = session.settings;
    const offered = (Object.keys(descriptions) as Algorithm[]).filter((name) =>
      session.view.algorithms.includes(name),
    );
    const isTwoWay = bidirectional && descriptions[algorithm].uses.includes("bidirectional");
    const choose = (name: Algorithm, twoWay = false): void =>
      session.changeSettings({ algorithm: name, bidirectional: twoWay || undefined, mistake: undefined });

    const main = offered.slice(0, mainButtons);
    const buttons = segments<Algorithm | null>(
      main.map((value) => ({
        value,
        label: descriptions[value].shortName,
        hint: descriptions[value].summary,
      })),
      isTwoWay ? null : algorithm,
      (name) => name && choose(name),
    );
    const rest = offered.slice(mainButtons).map((name) => {
      const { name: label, summary: hint } = descriptions[name];
      return menuItem({ label, hint, chosen: name === algorithm }, () => choose(name));
    });
    const twoWay = offered
      .filter((name) => descriptions[name].uses.includes("bidirectional"))
      .map((name) => {
        const label = titleOf({ algorithm: name, bidirectional: true });
        return menuItem({ label, chosen: isTwoWay && name === algorithm }, () => choose(name, true));
      });
    const isInMenu = isTwoWay || !main.includes(algorithm);
    const word = isInMenu ? `${isTwoWay ? "Bi-" : ""}${descriptions[algorithm].shortName}` : "More";
    const face = html`${word}${icon(ChevronDown)}`;
    return html`<div class="segmented algorithms" role="group" aria-label="Algorithm">
      ${buttons}
      ${rest.length > 0 ? menu({ id: "algorithms", face, class: isInMenu ? "chosen" : "" }, html`${rest}<hr>${twoWay}`) : null}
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
