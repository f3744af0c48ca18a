import { html, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import { chosenView } from "../element/panels.ts";
import { shows } from "../element/parts.ts";
import { define, Panel } from "../kit/panel.ts";
import { sharedStyles } from "../kit/styles.ts";
import { openFiles, openText } from "../opening/files.ts";
import type { Topic } from "../session.ts";
import { captionView } from "./caption.ts";
import { openDialog } from "./dialogs.ts";
import { Fit } from "./fit.ts";
import { frameStyles } from "./frame-styles.ts";
import "./header.ts";
import { helpStyles } from "./help.ts";
import "./messages.ts";
import "./results.ts";
import "./scenario-bar.ts";
import { isTyping, runShortcut } from "./shortcuts.ts";
import "./side.ts";
import "./stage.ts";
import "./toolbar.ts";
import "./transport.ts";

/** In CSS pixels. Below the width, the tabs go under the map. Below the height, the page scrolls. */
const roomy = { width: 860, height: 520 };

/** Lays out the panels, and takes the keys, drops and pastes that are meant for the whole playground. */
class Frame extends Panel {
  static override styles = [sharedStyles, frameStyles, helpStyles];

  protected override readonly topics: readonly Topic[] = ["scene", "view"];
  /** It first reports in the frame that paints the map. */
  readonly #sizes = new ResizeObserver(() =>
    requestAnimationFrame(() => {
      this.#hasPainted = true;
      this.requestUpdate();
    }),
  );
  #listening: { target: EventTarget; stop: AbortController } | null = null;
  readonly #fit = new Fit(this);
  #isDropping = false;
  #hasPainted = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sizes.disconnect();
    this.#listening?.stop.abort();
    this.#listening = null;
  }

  protected override sessionChanged(topic: Topic): void {
    if (this.session.view.guest) this.#fit.sessionChanged(topic);
    super.sessionChanged(topic);
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { guest, theme } = session.view;
    const tab = chosenView(session);
    const narrow = this.offsetWidth < roomy.width;
    const fills = !guest && !narrow && innerHeight >= roomy.height;
    const classes = {
      guest,
      page: !guest,
      narrow,
      fills,
      [theme]: true,
      "wide-side": !!tab?.wide?.(session),
      "works-in-side": tab?.id === "practice" || !shows(session, "controls"),
      dropping: this.#isDropping,
    };
    const hasHeader = !guest || ["title", "files", "share"].some((name) => shows(session, name));
    // A guest adds no landmarks to its host's page.
    const role = (landmark: string): string => (guest ? "none" : landmark);
    // More than two maps need all the height that there is.
    const resultsAside = fills && tab && session.lanes.length > 2;
    const results =
      session.lanes.length > 1 && shows(session, "results")
        ? html`<wayfront-results class=${guest || resultsAside ? "" : "card"} .session=${session}></wayfront-results>`
        : null;
    // The full page keeps room for its header and tabs, so the map need not wait for them.
    const isMapOnly = !guest && !this.#hasPainted;
    const header = isMapOnly
      ? html`<div class="header awaited"></div>`
      : html`<wayfront-header class="header" role=${role("banner")} .session=${session}></wayfront-header>`;
    const side = isMapOnly ? null : html`<wayfront-side .session=${session}></wayfront-side>`;
    return html`<div class="frame ${classMap(classes)}">
      ${hasHeader ? header : null}
      <div class="main" role=${role("main")}>${this.#main(fills, resultsAside ? null : results)}</div>
      ${
        tab &&
        html`<div class="side" role=${role("complementary")}>
        ${resultsAside ? results : null}${side}</div>`
      }
      ${keyed(session.view.dialog, openDialog(session))}
    </div>`;
  }

  /** The full page listens everywhere, and a guest only inside itself. */
  protected override updated(): void {
    const target: EventTarget = this.session.view.guest ? this : document;
    if (this.#listening?.target === target) return;
    this.#listening?.stop.abort();
    const stop = new AbortController();
    this.#listening = { target, stop };
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ): void => target.addEventListener(type, listener as EventListener, { signal: stop.signal });
    const onInput = (event: Event): void => this.#dropOldNotice(event);
    for (const type of ["pointerdown", "keydown"])
      this.addEventListener(type, onInput, { signal: stop.signal, capture: true });
    on("keydown", (event) => runShortcut(this.session, event));
    on("paste", (event) => this.#receive(event, event.clipboardData));
    on("drop", (event) => this.#receive(event, event.dataTransfer));
    on("dragover", (event) => this.#offerDrop(event));
    on("dragleave", () => this.#showDropping(false));
  }

  #main(fills: boolean, results: TemplateResult | null): TemplateResult {
    const { session } = this;
    const { view } = session;
    const any = (...names: string[]): boolean => names.some((name) => shows(session, name));
    const card = view.guest ? "" : "card";

    const hasTransport = any("narration", "controls");
    return html`${any("algorithms", "compare", "tools", "layers") ? html`<wayfront-toolbar .session=${session}></wayfront-toolbar>` : null}
      ${any("title") ? captionView(session) : null}
      ${view.scenarios && html`<wayfront-scenario-bar .session=${session}></wayfront-scenario-bar>`}
      <div class="stage">
        <wayfront-stage .session=${session} ?fills=${fills}></wayfront-stage>
        <wayfront-messages .session=${session}></wayfront-messages>
      </div>
      ${results}
      ${hasTransport ? html`<wayfront-transport class=${card} .session=${session}></wayfront-transport>` : null}`;
  }

  /** A notice has done its job once the user goes on with something else. Warnings stay. */
  #dropOldNotice(event: Event): void {
    const { notice, view } = this.session;
    const isReaching = event instanceof KeyboardEvent && ["Tab", "Shift"].includes(event.key);
    const isOnNotice = event
      .composedPath()
      .includes(this.renderRoot.querySelector("wayfront-messages") as Element);
    if (notice && notice.tone !== "warning" && !view.picker && !isReaching && !isOnNotice)
      this.session.notify(null);
  }

  /** A dropped file that nobody takes would make the browser leave the page. */
  #takes(event: Event): boolean {
    const dropsFile = event instanceof DragEvent && event.dataTransfer?.types.includes("Files");
    return shows(this.session, "files") && (dropsFile || !isTyping(event));
  }

  #offerDrop(event: DragEvent): void {
    if (!this.#takes(event)) return;
    event.preventDefault();
    this.#showDropping(true);
  }

  #showDropping(isDropping: boolean): void {
    if (isDropping !== this.#isDropping) this.requestUpdate();
    this.#isDropping = isDropping;
  }

  #receive(event: Event, data: DataTransfer | null): void {
    this.#showDropping(false);
    if (!data || !this.#takes(event)) return;
    event.preventDefault();
    const text = data.getData("text/plain");
    // Cells copied from a spreadsheet come as text and as a picture of them.
    const prefersText = event.type === "paste" && /[\t\n]./.test(text);
    if (data.files.length > 0 && !prefersText) void openFiles(this.session, [...data.files]);
    else if (text.trim()) void openText(this.session, text);
  }
}

define("wayfront-frame", Frame);
