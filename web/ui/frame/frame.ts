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
import { frameStyles, schemeStyles } from "./frame-styles.ts";
import "./guarantee.ts";
import "./header.ts";
import { helpStyles } from "./help.ts";
import { introView } from "./intro.ts";
import "./messages.ts";
import "./presenting.ts";
import "./results.ts";
import "./scenario-bar.ts";
import { isTyping, runShortcut } from "./shortcuts.ts";
import { isSheetUp } from "./side.ts";
import "./stage.ts";
import "./toolbar.ts";
import "./transport.ts";

/** In CSS pixels. Below the width, the tabs go under the map. Below the height, the page scrolls. */
const roomy = { width: 860, height: 500 };

/** Below either, the map shares its column with as little as it can. */
const ample = { width: 1000, height: 680 };

interface Layout {
  /** The full page at a phone's width. */
  compact: boolean;
  /** It takes the window's height, and no more. */
  fills: boolean;
  /** The full page keeps room for its header, tabs and guarantee, so the map need not wait for them. */
  isMapOnly: boolean;
}

/** Lays out the panels, and takes the keys, drops and pastes that are meant for the whole playground. */
class Frame extends Panel {
  static override styles = [sharedStyles, frameStyles, schemeStyles, helpStyles];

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
  #isUnderWay = false;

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
    const isUnderWay = this.session.cursor.position > 0;
    if (topic === "cursor" && isUnderWay !== this.#isUnderWay) {
      this.#isUnderWay = isUnderWay;
      this.requestUpdate();
    }
    super.sessionChanged(topic);
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { guest, theme, presenting } = session.view;
    const tab = presenting ? undefined : chosenView(session);
    const narrow = this.offsetWidth < roomy.width && !presenting;
    const compact = narrow && !guest;
    const fills = presenting || (!guest && innerHeight >= roomy.height);
    const isMapOnly = !guest && !this.#hasPainted;
    const hasSheet = compact && fills;
    const classes = {
      guest,
      page: !guest,
      narrow,
      compact,
      fills,
      presenting,
      comparing: session.lanes.length > 1,
      "under-way": this.#isUnderWay,
      "sheet-up": hasSheet && !!tab && isSheetUp(session),
      [theme]: true,
      "wide-side": !!tab?.wide?.(session),
      "works-in-side": ["practice", "check"].includes(tab?.id ?? "") || !shows(session, "controls"),
      dropping: this.#isDropping,
    };
    const hasHeader = !guest || ["title", "files", "share"].some((name) => shows(session, name));
    // A guest adds no landmarks to its host's page.
    const role = (landmark: string): string => (guest ? "none" : landmark);
    // More than two maps, or two in a small window, need all the height that there is.
    const isSmall = this.offsetWidth < ample.width || innerHeight < ample.height;
    const resultsAside = fills && !narrow && tab && (session.lanes.length > 2 || isSmall);
    const results =
      session.lanes.length > 1 && shows(session, "results") && !presenting
        ? html`<wayfront-results class=${guest || resultsAside ? "" : "card"} .session=${session}></wayfront-results>`
        : null;
    const header = isMapOnly
      ? html`<div class="header awaited"></div>`
      : html`<wayfront-header class="header" role=${role("banner")} .session=${session} ?compact=${compact} ?hidden=${presenting}></wayfront-header>`;
    const side = isMapOnly
      ? null
      : html`<wayfront-side .session=${session} ?sheet=${hasSheet}></wayfront-side>`;
    return html`<div class="frame ${classMap(classes)}">
      ${hasHeader ? header : null}
      <div class="main" role=${role("main")}>${this.#main({ compact, fills, isMapOnly }, resultsAside ? null : results)}</div>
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

  #main({ compact, fills, isMapOnly }: Layout, results: TemplateResult | null): TemplateResult {
    const { session } = this;
    const { guest, presenting, scenarios, locked } = session.view;
    const any = (...names: string[]): boolean => !presenting && names.some((name) => shows(session, name));
    const isTight = !guest && this.offsetWidth < ample.width;
    const hasToolbar = compact ? any("tools") && !locked : any("algorithms", "compare", "tools", "layers");
    // It was part of the Steps panel, so an embed without that has none.
    const guarantee = html`<div class="promise">${
      isMapOnly ? null : html`<wayfront-guarantee .session=${session}></wayfront-guarantee>`
    }</div>`;
    const transport = html`<wayfront-transport class=${guest || presenting ? "" : "card"} .session=${session} ?compact=${isTight}>
      </wayfront-transport>`;
    const hasTransport = presenting || any("narration", "controls");
    const toolbar = hasToolbar
      ? html`<wayfront-toolbar .session=${session} ?compact=${compact}></wayfront-toolbar>`
      : null;
    return html`${compact ? null : toolbar}
      ${introView(session, isTight)}
      ${any("title") ? captionView(session) : null}
      ${scenarios && !presenting ? html`<wayfront-scenario-bar .session=${session}></wayfront-scenario-bar>` : null}
      <div class="stage">
        <wayfront-stage .session=${session} ?fills=${fills} ?stretched=${compact || presenting}>
          ${any("steps") ? guarantee : null}</wayfront-stage>
      </div>
      ${compact ? toolbar : null}${results}
      <div class="dock ${hasTransport ? "" : "empty"}">
        ${hasTransport ? transport : null}<wayfront-messages .session=${session}></wayfront-messages>
      </div>
      ${presenting ? html`<wayfront-remote .session=${session}></wayfront-remote>` : null}`;
  }

  /** A notice has done its job once the user goes on with something else. A warning stays until they play. */
  #dropOldNotice(event: Event): void {
    const { notice, view } = this.session;
    const isReaching = event instanceof KeyboardEvent && ["Tab", "Shift"].includes(event.key);
    const isOn = (part: string): boolean =>
      event.composedPath().includes(this.renderRoot.querySelector(part) as Element);
    const stays = notice?.tone === "warning" && !isOn("wayfront-transport");
    if (notice && !stays && !view.picker && !isReaching && !isOn("wayfront-messages"))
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
