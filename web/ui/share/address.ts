// The full page's address: it follows the scene, and the scene follows it.
import { isLink } from "../../scene/link.ts";
import type { Scene } from "../../scene/types.ts";
import { openScene } from "../opening/open.ts";
import type { Session } from "../session.ts";
import type { Controls } from "./controls.ts";
import { entryMark, markEntry, writeEntry } from "./history-entry.ts";
import { frameView } from "./link-views.ts";
import { editPause, readyLink } from "./ready-link.ts";

/** Each map gets a history entry, and its edits replace that entry. */
export class AddressBar {
  readonly #playground: Controls;
  #session: Session | null = null;
  /** The scenes of marked entries. Undo keeps them alive. */
  readonly #marked = new Map<number | undefined, WeakRef<Scene>>();
  /** What the page showed at an address with no link. */
  #first: Scene | null = null;
  #following = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(playground: Controls) {
    this.#playground = playground;
  }

  /** Shows the scene of the present entry, after Back, Forward or a pasted link. Rejects on a bad link. */
  async follow(): Promise<void> {
    this.#cancelWrite();
    const session = this.#session;
    const hasLink = isLink(location.hash);
    const scene = this.#marked.get(entryMark())?.deref() ?? (location.hash ? null : this.#first);
    this.#following++;
    try {
      if (scene && session) openScene(session, scene);
      else if (hasLink) await this.#playground.load(location.href);
    } finally {
      this.#following--;
    }
    if (this.#session && (entryMark() !== undefined || !(hasLink || scene))) this.#writeSoon(this.#session);
  }

  /** Keeps the address current. Returns the way to stop. */
  keep(session: Session): () => void {
    const pageTitle = document.title;
    const showTitle = (): void => {
      const { title } = session.scene;
      document.title = title && title !== pageTitle ? `${title} · ${pageTitle}` : pageTitle;
    };
    let seen = session.scene;
    this.#session = session;
    this.#first = isLink(location.hash) ? null : seen;
    showTitle();
    if (entryMark() !== undefined) this.#writeSoon(session);

    const unsubscribe = session.subscribe((topic) => {
      const isOwn = this.#following === 0 && !session.view.guest;
      if (topic === "open" && isOwn) writeEntry("pushState", null);
      if (topic !== "scene" || session.scene === seen) return;
      seen = session.scene;
      showTitle();
      if (isOwn) this.#writeSoon(session);
    });
    return () => {
      unsubscribe();
      this.#cancelWrite();
      this.#session = null;
      document.title = pageTitle;
    };
  }

  #cancelWrite(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #writeSoon(session: Session): void {
    const { scene } = session;
    const mark = markEntry();
    this.#marked.set(mark, new WeakRef(scene));
    this.#cancelWrite();
    const timer = setTimeout(async () => {
      const [page] = location.href.split("#");
      const link = await readyLink(scene, page, frameView(session));
      if (timer === this.#timer) writeEntry("replaceState", link ? null : mark, link ?? page);
    }, editPause);
    this.#timer = timer;
  }
}
