import {
  type CSSResultGroup,
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import type { Session, Topic } from "../session.ts";
import { sharedStyles } from "./styles.ts";

/** Milliseconds between renders during fast play. Nobody reads faster, and the map needs the time. */
const readablePace = 80;

/** A part of the playground that renders again when its session changes. */
export class Panel extends LitElement {
  static override properties: PropertyDeclarations = {
    session: { attribute: false },
  };
  static override styles: CSSResultGroup = sharedStyles;

  declare session: Session;
  /** The changes that it renders for. */
  protected readonly topics: readonly Topic[] = ["scene", "cursor", "progress", "view"];
  #unsubscribe: (() => void) | undefined;
  #isBehind = false;
  #askedAt = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  /** Hears every change at once, before rendering. */
  protected sessionChanged(topic: Topic): void {
    const { playing, speed } = this.session.player;
    this.#isBehind ||= this.topics.includes(topic);
    const isRushing = playing && speed > 1000 / readablePace && (topic === "cursor" || topic === "progress");
    if (!this.#isBehind || (isRushing && performance.now() < this.#askedAt + readablePace)) return;
    this.#isBehind = false;
    this.#askedAt = performance.now();
    this.requestUpdate();
  }

  protected override shouldUpdate(changed: PropertyValues): boolean {
    if (!this.isConnected || this.session.disposed) return false;
    if (changed.has("session") || !this.#unsubscribe) {
      this.#unsubscribe?.();
      this.#unsubscribe = this.session.subscribe((topic) => this.sessionChanged(topic));
    }
    return true;
  }
}

/** A view in one of the tabs beside the map. Only the chosen view is in the DOM. */
export interface Tab {
  /** Its name in the `panels` attribute, and in `view.tab`. */
  id: string;
  label: string;
  /** Whether it suits the present scene. The default is always. */
  suits?(session: Session): boolean;
  /** Asks for a wider side panel. */
  wide?(session: Session): boolean;
  render(session: Session): TemplateResult;
}

/** A page may include the script twice, and a second definition would throw. */
export function define(name: `wayfront-${string}`, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}
