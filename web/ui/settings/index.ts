import { css, html, type TemplateResult } from "lit";
import type { Coordinates } from "../../canvas/types.ts";
import { isKind, kindOf } from "../../kinds/index.ts";
import { savePreferences } from "../element/preferences.ts";
import { laneTitle } from "../frame/outcome.ts";
import { type Choice, selectField } from "../kit/controls.ts";
import { define, Panel, type Tab } from "../kit/panel.ts";
import { sharedStyles } from "../kit/styles.ts";
import type { Theme, View } from "../session/view.ts";
import type { Topic } from "../session.ts";
import { endFields } from "./ends.ts";
import { mapFields } from "./map.ts";
import { optionFields } from "./search.ts";

const themes: readonly Choice<Theme>[] = [
  { value: "auto", label: "As the system's" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];
const cellLabels: readonly Choice<Coordinates>[] = [
  { value: "xy", label: "(x, y)" },
  { value: "row-column", label: "(row, column)" },
];

function section(title: string, fields: TemplateResult, open = false): TemplateResult {
  return html`<details ?open=${open}><summary>${title}</summary><div class="stack">${fields}</div></details>`;
}

class SettingsPanel extends Panel {
  static override styles = [
    sharedStyles,
    css`
      :host { display: block; margin-top: -0.6em; }
      details + details { border-top: 1px solid var(--border); }
      summary { padding-block: 0.65em; font-weight: 650; cursor: pointer; }
      details > .stack { padding-bottom: 1em; }
      .pair { align-items: end; }
      .pair > .field { flex: 1; }
    `,
  ];

  protected override readonly topics: readonly Topic[] = ["scene", "view"];

  protected override render(): TemplateResult {
    const { session } = this;
    const { scene, view } = session;
    const prefer = (patch: Partial<View>): void => {
      session.setView(patch);
      savePreferences(session);
    };
    const display = html`${selectField("Theme", themes, view.theme, (theme) => prefer({ theme }))}
      ${isKind(scene, "grid") ? selectField("Label cells as", cellLabels, view.coordinates, (coordinates) => prefer({ coordinates })) : null}`;
    const moving = html`${session.lanes.length > 1 ? html`<p class="hint">A change here applies to all the searches.</p>` : null}
      ${optionFields(session, "movement")}`;
    return html`${section(laneTitle(session, session.lane), optionFields(session, "search"), true)}
      ${kindOf(scene).hasMoveRules ? section("Moving", moving, true) : null}
      ${section("Textbook conventions", optionFields(session, "conventions"))}
      ${view.locked ? null : html`${section("Start and goals", endFields(session))}${section("Map", mapFields(session))}`}
      ${section("Display", display)}`;
  }
}

define("wayfront-settings", SettingsPanel);

export const settingsTab: Tab = {
  id: "settings",
  label: "Settings",
  render: (session) => html`<wayfront-settings .session=${session}></wayfront-settings>`,
};
