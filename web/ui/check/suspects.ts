// The mistakes that give exactly someone's run, with their fixes and the map that tells them apart.
import { css, html, type PropertyDeclarations, type TemplateResult } from "lit";
import { fixOf, type Language, languages } from "../../check/fixes.ts";
import { adviceFor, type Judged, suspectsHeading } from "../../check/judge.ts";
import { type Findings, tellingApart } from "../../engine/check.ts";
import type { Plan } from "../../engine/contract.ts";
import { kindOf } from "../../kinds/index.ts";
import type { Scene } from "../../scene/types.ts";
import { segmented, status } from "../kit/controls.ts";
import { define, Panel } from "../kit/panel.ts";
import { PanelJob } from "../kit/panel-job.ts";
import { sharedStyles } from "../kit/styles.ts";
import { openScene } from "../opening/open.ts";
import { withSettings } from "../session/searches.ts";
import type { Topic } from "../session.ts";
import { checkerOf } from "./checker.ts";

const choices = Object.entries(languages).map(([value, label]) => ({ value: value as Language, label }));
/** It outlasts a result, since the program's language does. */
let language: Language = "python";

/** Make a new one for each result. */
class Suspects extends Panel {
  static override properties: PropertyDeclarations = { judged: { attribute: false } };
  static override styles = [
    sharedStyles,
    css`
      :host { display: flex; flex-direction: column; gap: 0.25em; }
      h3 { color: var(--accent); }
      summary { cursor: pointer; min-height: max(24px, var(--touch, 0px)); align-content: center; }
      details > .stack { gap: 0.5em; margin: 0.2em 0 0.6em; }
      .segmented, button.link { align-self: flex-start; }
      button.link { min-height: max(24px, var(--touch, 0px)); }
      h4 { margin: 0; font-size: 0.93em; font-weight: 650; }
      pre { margin: 0; padding: 0.5em 0.6em; border-radius: 6px; background: var(--sunken); font-size: 0.84em; white-space: pre-wrap; overflow-wrap: anywhere; }
    `,
  ];

  declare judged: Judged & { plan: Plan };
  protected override readonly topics: readonly Topic[] = [];
  readonly #hunt = new PanelJob(this);
  #areAlike = false;

  protected override sessionChanged(topic: Topic): void {
    if (topic === "scene") this.#hunt.stop();
  }

  protected override render(): TemplateResult {
    const { suspects } = this.judged.findings;
    return html`<h3>${suspectsHeading(this.judged, this.session.scene)}</h3>
      ${suspects.length === 0 ? html`<p>${adviceFor(this.judged)}</p>` : null}
      ${suspects.map((suspect) => this.#suspect(suspect, suspects.length === 1))}
      ${suspects.length > 1 && !this.session.view.locked && !kindOf(this.session.scene).makesStates ? this.#tellApart() : null}`;
  }

  #suspect({ name, title, message }: Findings["suspects"][number], isOpen: boolean): TemplateResult {
    const [faulty, fixed] = fixOf(name, language, this.judged.plan);
    const choose = (chosen: Language): void => {
      language = chosen;
      this.requestUpdate();
    };
    return html`<details ?open=${isOpen}><summary>${title}</summary>
      <div class="stack">
        <p>${message.replace(`${title}. `, "")}</p>
        ${segmented("Language", choices, language, choose)}
        <div class="field"><h4 class="bad">Look for a line like this</h4><pre>${faulty}</pre></div>
        <div class="field"><h4 class="good">Fixed</h4><pre>${fixed}</pre></div>
      </div>
    </details>`;
  }

  #tellApart(): TemplateResult {
    const { session } = this;
    const names = this.judged.findings.suspects.map(({ name }) => name);
    const hunt = (): void =>
      this.#hunt.start("Looking for a small map", {
        work: () => tellingApart(session.world, names, checkerOf(session).options),
        done: (scene) => this.#open(scene),
        failed: (error) => session.report(error),
      });
    if (this.#areAlike)
      return html`<div role="status">${status("muted", "No small map turned up that tells them apart. Look for each in your code.")}</div>`;
    return (
      this.#hunt.render() ??
      html`<button type="button" class="link" @click=${hunt}>Open a map that tells them apart</button>`
    );
  }

  #open(map: Scene | null): void {
    const { session } = this;
    this.#areAlike = map === null;
    this.requestUpdate();
    if (!map) return;
    const { cells, countFrom } = this.judged.read.convention ?? {};
    const scene = withSettings({ ...map, rules: undefined, searches: undefined }, 0, session.settings);
    openScene(session, { ...scene, title: "Which mistake is it?" });
    // The same program will print the next run, and a small map may not show how it numbers cells.
    session.setView({ work: cells ? { cells, countFrom } : {} });
    session.notify({
      text: "Run your program on this map, and paste what it prints. The mistakes give different runs here.",
      actions: [{ label: "Back to my map", act: () => session.undo() }],
    });
  }
}

define("wayfront-suspects", Suspects);
