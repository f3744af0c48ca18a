import type { Job } from "../../jobs/job.ts";
import { Jobs } from "../../jobs/jobs.ts";
import { perform } from "../../jobs/perform.ts";
import "../kit/jobs.ts";
import { css, html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { Copy } from "lucide";
import { iframeSnippet, scriptSnippet } from "../../export/html.ts";
import { exportKinds } from "../../export/kinds.ts";
import type { LinkView } from "../../scene/link-view.ts";
import { thousands } from "../../scene/wording.ts";
import { titleAndCaptionFields } from "../frame/caption.ts";
import { checkbox, segmented, status } from "../kit/controls.ts";
import { dialog } from "../kit/dialog.ts";
import { icon } from "../kit/icon.ts";
import { define, Panel } from "../kit/panel.ts";
import { sharedStyles } from "../kit/styles.ts";
import { entriesOf } from "../session/history.ts";
import { problemText } from "../session/problems.ts";
import type { Topic } from "../session.ts";
import { Copying } from "./copying.ts";
import { embedChoices } from "./embed-choices.ts";
import { saveExport } from "./export-menu.ts";
import { isLocal } from "./home.ts";
import { frameView, mapView, withoutDefaults } from "./link-views.ts";
import { published, publishedField } from "./published.ts";
import { qrCapacity, qrCode } from "./qr-code.ts";

const ways = [
  { value: "link", label: "Link" },
  { value: "script", label: "Script tag", hint: "For a page whose HTML you write" },
  { value: "iframe", label: "Iframe", hint: "For Canvas, Moodle and others that strip scripts" },
] as const;

/** Chat and mail cut links at about this length. */
const safeLength = 2000;
/** In pixels, as in the styles below. An iframe is no wider, so that the preview's height fits it. */
const previewWidth = 720;
/** From this size a worker is worth its start. */
const largeEntries = 500_000;
/** A browser takes half a second to lay out a million characters. Copy still works for more than this. */
const longestShown = 200_000;

/** What the choices came to. `shown` is for the preview: the same scene with an embed's choices. */
interface Shared {
  link: string;
  shown: string;
  script: string | null;
  view: LinkView;
}
type Made = Shared | { problem: string };

/** Makes a link, a QR code and the two snippets. */
export class ShareDialog extends Panel {
  static override styles = [
    sharedStyles,
    css`
      :host { display: contents; }
      dialog { width: min(50em, 100vw - 16px); margin-top: 4dvh; max-height: 94dvh; }
      :host([previews]) dialog { width: min(32em + 730px, 100vw - 16px); }
      .columns { display: flex; flex-wrap: wrap; align-items: flex-start; gap: 1em 1.3em; }
      .form { flex: 1 1 24em; }
      .toggles { gap: 0.3em; }
      .toggles button { min-height: var(--touch, 2em); padding-inline: 0.6em; font-size: 0.93em; }
      .toggles [aria-pressed="true"] { border-color: var(--accent); font-weight: 650; }
      .options { gap: 0.5em 1.3em; }
      .result { align-items: flex-start; }
      textarea { font: 0.88em / 1.45 var(--mono); padding-block: 0; word-break: break-all; resize: none; }
      .qr { flex-direction: column; margin: auto; padding: 0.3em; color: var(--muted); }
      .qr svg { width: 15em; border-radius: var(--radius); }
      .qr.large { position: fixed; inset: 0; z-index: 1; border-radius: 0; background: #fff; color: #535f73; }
      .qr.large svg { width: 92vmin; }
      .preview { flex: 0 1 720px; min-width: 0; margin-inline: auto; outline: 1px dashed var(--muted); border-radius: 12px; }
    `,
  ];

  protected override readonly topics: readonly Topic[] = [];
  readonly #jobs = new Jobs();
  #isOpen = false;
  #way: (typeof ways)[number]["value"] = "link";
  #withStep = false;
  #choices: LinkView = {};
  #made: Made | null = null;
  #making: Promise<void> = Promise.resolve();
  readonly #copying = new Copying(() => this.requestUpdate());
  #isQrLarge = false;
  #previewHeight = 480;
  readonly #sizes = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.height === 0) return;
    this.#previewHeight = Math.ceil(contentRect.height);
    this.requestUpdate();
  });

  /** Opens, and copies the link. */
  async open(): Promise<void> {
    this.#copying.stop();
    this.session.player.pause();
    [this.#isOpen, this.#isQrLarge, this.#way, this.#made] = [true, false, "link", null];
    this.#make();
    await this.#copy();
  }

  protected override sessionChanged(topic: Topic): void {
    if (this.#isOpen && topic === "scene") this.#make();
  }

  protected override render(): TemplateResult | null {
    if (!this.#isOpen) return null;
    const { session } = this;
    const { cursor, view } = session;
    const closed = (): void => {
      this.#isOpen = false;
      this.#jobs.cancelAll();
      this.requestUpdate();
    };
    const step = checkbox(`Open at step ${thousands(cursor.position)}`, this.#withStep, (isOn) => {
      this.#withStep = isOn;
      this.#make();
    });
    const choose = (patch: LinkView): void => {
      this.#choices = { ...this.#choices, ...patch };
      this.#make();
    };
    const isLink = this.#way === "link";
    const made = this.#made && "link" in this.#made ? this.#made : null;
    return dialog(
      { title: "Share", closed },
      html`<div class="columns ${isLink ? "" : "embed"}">
        <div class="stack form">
          ${segmented("Way to share", ways, this.#way, (way) => {
            [this.#way, this.#made] = [way, null];
            this.#copying.stop();
            this.#make();
          })}
          ${titleAndCaptionFields(session)}
          ${isLink ? null : embedChoices(session, this.#choices, choose)}
          ${cursor.position > 0 && !view.concealed ? step : null}
          <wayfront-jobs .jobs=${this.#jobs}></wayfront-jobs>
          ${this.#result()}
          ${publishedField(this, () => this.#make())}
        </div>
        ${made && (isLink ? this.#qr(made.link) : this.#preview(made))}
      </div>`,
    );
  }

  protected override updated(): void {
    this.toggleAttribute("previews", this.#way !== "link");
    const text = this.renderRoot.querySelector("textarea");
    if (text) void this.#copying.follow(text.value);
  }

  #make(): void {
    this.#jobs.cancelAll();
    const making = this.#jobs
      .run("Making the link", (job) => this.#fromChoices(job))
      .catch((error) => ({ problem: problemText(error) }))
      .then((made) => {
        if (making !== this.#making) return;
        this.#made = made;
        this.requestUpdate();
      });
    this.#making = making;
    this.requestUpdate();
  }

  async #fromChoices(job: Job): Promise<Made> {
    const { session } = this;
    const { home, script } = published(this);
    const { scene } = session;
    const linkTo = async (view?: LinkView): Promise<string> =>
      (await perform("link", { scene, home, view }, job, entriesOf(scene) > largeEntries)).link;
    const looks = mapView(session, this.#withStep);
    if (this.#way === "link") {
      const view = { ...frameView(session), ...looks };
      return { link: await linkTo(view), shown: "", script, view };
    }
    // Pasted work has no attribute, so a script tag has it in its link.
    const { work, ...view } = { ...this.#choices, ...withoutDefaults(looks) };
    const shown = await linkTo({ ...view, work, embed: true });
    return {
      link: this.#way === "iframe" ? shown : await linkTo(work && { work }),
      shown,
      script,
      view,
    };
  }

  #result(): TemplateResult | null {
    const made = this.#made;
    if (!made) return null;
    if ("problem" in made) return html`${status("bad", made.problem)}${this.#fileOffer()}`;
    const { link, script, view } = made;
    if (this.#way === "script" && !script) {
      return status("warning", "This page has no script file that another page could load. Use an iframe.");
    }
    const text = {
      link,
      script: scriptSnippet(script ?? "", link, view),
      iframe: iframeSnippet(link, this.session.scene.title ?? "Wayfront", {
        width: previewWidth,
        height: this.#previewHeight,
      }),
    }[this.#way];
    const select = (event: Event): void => (event.target as HTMLTextAreaElement).select();
    return html`<div class="row result">
        <textarea class="grow" ?hidden=${text.length > longestShown} readonly rows="3" aria-label=${this.#way === "link" ? "Link" : "Snippet"} .value=${text} @focus=${select}></textarea>
        <button type="button" class="primary" @click=${this.#copy}>${icon(Copy)}Copy</button>
      </div>
      <div role="status">${this.#copying.statusOf(text) ?? status("muted", `The whole scene is in the link: ${thousands(link.length)} characters.`)}</div>
      ${link.length > safeLength ? this.#lengthWarning(link) : null}
      ${isLocal(link) ? status("warning", "This works only on this computer. Send a file, or say where the playground is published.") : null}
      ${link.length > safeLength || isLocal(link) ? this.#fileOffer() : null}`;
  }

  #lengthWarning(link: string): TemplateResult {
    const who =
      link.length > 1_000_000
        ? "Browsers refuse links this long"
        : `Chat and mail may cut links longer than ${thousands(safeLength)}`;
    return status(
      "warning",
      `The link has ${thousands(link.length)} characters. ${who}, so a file is safer.`,
    );
  }

  #fileOffer(): TemplateResult {
    const offer = (label: string, kind: typeof exportKinds.scene): TemplateResult =>
      html`<button type="button" class="outlined" @click=${() => saveExport(this.session, kind)}>${label}</button>`;
    return html`<div class="row wrap">
      ${offer("Save the scene", exportKinds.scene)}${offer("Save an offline page", exportKinds.html)}</div>`;
  }

  #qr(link: string): TemplateResult | null {
    if (new Blob([link]).size > qrCapacity) return null;
    const isLarge = this.#isQrLarge;
    const toggle = (): void => {
      this.#isQrLarge = !isLarge;
      this.requestUpdate();
    };
    return html`<button type="button" class="qr small ${isLarge ? "large" : ""}" @click=${toggle}>
      ${guard([link], () => qrCode(link))}${isLarge ? "Shrink" : "Enlarge"} the QR code</button>`;
  }

  #preview({ shown, view: { theme = "auto" } }: Shared): TemplateResult | null {
    if (!shown) return null;
    // The preview's events are not this playground's.
    const keep = (event: Event): void => event.stopPropagation();
    return html`<div class="preview" role="group" aria-label="Preview" ${ref(this.#measure)} @wayfront-step=${keep} @wayfront-finish=${keep}>
        <wayfront-playground theme=${theme} src=${shown}></wayfront-playground>
      </div>`;
  }

  #measure(preview: Element | undefined): void {
    this.#sizes.disconnect();
    if (preview) this.#sizes.observe(preview);
  }

  async #copy(): Promise<void> {
    // The click on Copy may be what ended the typing of a title.
    await this.#making;
    await this.updateComplete;
    const text = this.renderRoot.querySelector("textarea");
    if (text) await this.#copying.copy(text);
  }
}

define("wayfront-share-dialog", ShareDialog);
