// The messages between the page in an iframe and the page that holds it.
import { inputError } from "../../scene/input-error.ts";
import { heightEvent } from "../frame/fit.ts";
import { problemText } from "../session/problems.ts";
import type { Session } from "../session.ts";
import type { Controls } from "./controls.ts";

const prefix = "wayfront.";

/** The element's methods check what a message brings. */
interface Message {
  position: number;
  source: Parameters<Controls["load"]>[0];
  options?: Parameters<Controls["load"]>[1];
}

/** Any page may hold the frame, so its origin is unknown. Nothing sent is private. */
function send(subject: string, fields: object): void {
  parent.postMessage({ subject, ...fields }, "*");
}

export class Parent {
  readonly #playground: Controls;
  #session: Session | null = null;

  readonly #commands: Record<string, (message: Message) => Promise<unknown>> = {
    play: () => this.#playground.play(),
    pause: () => this.#playground.pause(),
    step: () => this.#playground.step(),
    seek: ({ position }) => this.#playground.seek(position),
    load: ({ source, options }) => this.#playground.load(source, options),
    getState: () => this.#loaded(),
    getScene: async () => {
      await this.#loaded();
      // The full page shows the visitor's own saved maps, which are not for a stranger who frames it.
      if (this.#session?.storage.lasting) throw inputError("not-an-embed");
    },
  };

  constructor(playground: Controls) {
    this.#playground = playground;
  }

  listen(signal: AbortSignal): void {
    const playground = this.#playground;
    addEventListener("message", (event) => void this.#answer(event), { signal });
    playground.addEventListener(
      "wayfront-step",
      ({ detail }) => send(`${prefix}stepped`, { state: detail }),
      { signal },
    );
    playground.addEventListener(
      "wayfront-finish",
      ({ detail }) => send(`${prefix}finished`, { state: detail }),
      { signal },
    );
    this.tellOf(playground.ready);
  }

  /** Says how the opening of the frame's link went. */
  tellOf(opening: Promise<void>): void {
    opening.then(
      () => send(`${prefix}ready`, { state: this.#playground.state }),
      (error) => send(`${prefix}error`, { error: problemText(error) }),
    );
  }

  /** Reports an embed's height. The full page fills whatever frame it has. Returns the way to stop. */
  keep(session: Session): () => void {
    this.#session = session;
    let reported = 0;
    const report = (event: Event): void => {
      const height = (event as CustomEvent<number>).detail;
      // The Share dialog's preview is an embed too.
      const isOwn = event.composedPath()[0] === this.#playground.shadowRoot?.querySelector("wayfront-frame");
      if (!isOwn || height === reported) return;
      send("lti.frameResize", { height });
      reported = height;
    };
    const showTheme = (): void => {
      const { theme } = session.view;
      document.documentElement.style.colorScheme = theme === "auto" ? "" : theme;
    };
    showTheme();
    this.#playground.addEventListener(heightEvent, report);
    const unsubscribe = session.subscribe((topic) => topic === "view" && showTheme());
    return () => {
      this.#playground.removeEventListener(heightEvent, report);
      unsubscribe();
    };
  }

  async #loaded(): Promise<void> {
    if (!this.#playground.state) await this.#playground.ready;
  }

  async #answer({ source, data }: MessageEvent): Promise<void> {
    const subject: unknown = data?.subject;
    if (source !== parent || typeof subject !== "string" || !subject.startsWith(prefix)) return;
    if (subject.endsWith(".response")) return;
    const name = subject.slice(prefix.length);
    const reply = (fields: object): void =>
      send(`${subject}.response`, { message_id: data.message_id, ...fields });
    try {
      const names = Object.keys(this.#commands);
      if (!names.includes(name)) throw inputError("unknown-message", { found: name, known: names });
      await this.#commands[name](data);
      const { state, scene } = this.#playground;
      reply(name === "getScene" ? { state, scene } : { state });
    } catch (error) {
      reply({ error: problemText(error) });
    }
  }
}
