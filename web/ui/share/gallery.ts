import { css, html, type TemplateResult } from "lit";
import { firstExample, firstExamples } from "../../examples/first.ts";
import { type Example, exampleGroups } from "../../examples/index.ts";
import { summaries } from "../../examples/summaries.ts";
import type { Scene } from "../../scene/types.ts";
import { define, Panel } from "../kit/panel.ts";
import { sharedStyles } from "../kit/styles.ts";
import "../kit/thumbnail.ts";
import { openScene } from "../opening/open.ts";
import type { Session, Topic } from "../session.ts";

function sceneOf({ scene }: Example): Scene {
  return scene === firstExamples.wide ? firstExample() : scene;
}

function openExample(session: Session, example: Example): void {
  const { tab, layers, work = {} } = example;
  openScene(session, sceneOf(example));
  const { view } = session;
  session.setView({
    layers: { preview: view.layers.preview ?? !view.guest, ...layers },
    work,
    // Storage has little to say of any example but its own.
    tab: tab ?? (view.tab === "storage" ? "steps" : view.tab),
    // A finger cannot hover, so a tap is how an example is read.
    ...(matchMedia("(pointer: coarse)").matches && { tool: "pan" }),
  });
}

/** The examples in the order of learning, each with a picture and a line. It closes the menu that holds it. */
class Gallery extends Panel {
  static override styles = [
    sharedStyles,
    css`
      :host { display: block; container-type: inline-size; }
      h3 { padding: 0.7em 0.5em 0.25em; }
      .cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(12.5em, 1fr)); gap: 0.2em; }
      .example {
        display: grid; grid-template: auto auto 1fr / minmax(0, 1fr); gap: 0.1em 0.8em; align-items: start;
        position: relative; padding: 0.5em; border-radius: var(--radius); line-height: 1.3;
      }
      .example:is(:hover, .chosen) { background: var(--sunken); }
      .example button {
        display: block; min-width: 0; min-height: 0; height: auto; padding: 0; border: 0; background: none;
        font-weight: 600; line-height: inherit; text-align: start; white-space: normal;
      }
      .chosen button { color: var(--accent); }
      /* The whole card is the button's target. */
      .example button::after { content: ""; position: absolute; inset: 0; }
      wayfront-thumbnail { margin-bottom: 0.3em; border: 1px solid var(--border); }
      @container (width < 28em) {
        .cards { grid-template-columns: 1fr; }
        .example { grid-template: auto 1fr / 7.5em minmax(0, 1fr); }
        wayfront-thumbnail { grid-row: span 2; margin: 0; }
      }
    `,
  ];

  protected override readonly topics: readonly Topic[] = ["scene"];

  protected override render(): TemplateResult {
    return html`<div @keydown=${this.#onKey}>${exampleGroups.map(
      ({ heading, examples }, group) => html`<h3>${heading}</h3>
        <div class="cards">${examples.map((example, at) => this.#card(example, `about-${group}-${at}`))}</div>`,
    )}</div>`;
  }

  #card(example: Example, id: string): TemplateResult {
    const { session } = this;
    const { title = "" } = example.scene;
    const choose = (): void => {
      this.closest<HTMLElement>("[popover]")?.hidePopover();
      session.attempt(() => openExample(session, example));
    };
    return html`<div class="example ${title === session.scene.title ? "chosen" : ""}">
      <wayfront-thumbnail .source=${sceneOf(example)}></wayfront-thumbnail>
      <button type="button" aria-describedby=${id} aria-current=${title === session.scene.title} @click=${choose}>${title}</button>
      <span id=${id} class="muted small">${summaries[title]}</span></div>`;
  }

  /** For the menu's arrow keys. */
  override focus(): void {
    this.renderRoot.querySelector("button")?.focus();
  }

  #onKey(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    const cards = [...this.renderRoot.querySelectorAll("button")];
    cards.at((cards.indexOf(event.target as HTMLButtonElement) + by) % cards.length)?.focus();
  }
}

define("wayfront-gallery", Gallery);
