// The full page's address: it follows the scene, and the scene follows it.
import { isLink } from "../../scene/link.ts";
import type { LinkView } from "../../scene/link-view.ts";
import type { Scene } from "../../scene/types.ts";
import { presentFrame, presentPlayback, presentPreferences } from "../element/presentation.ts";
import { openScene, turnOf } from "../opening/open.ts";
import { type MapIdentity, newId } from "../session/identity.ts";
import type { Session, Topic } from "../session.ts";
import type { Controls } from "./controls.ts";
import { type EntryState, entryState, keepView, keptView, leaveSpare, writeEntry } from "./history-entry.ts";
import { frameView, mapView } from "./link-views.ts";
import { editPause, readyLink } from "./ready-link.ts";

/** The present entry of the browser's history. */
interface Visit {
  state: EntryState;
  identity: MapIdentity;
  /** The scene that the address stands for, or soon will. */
  scene: Scene;
  isLinked: boolean;
  view?: LinkView;
}

/** How cells are named is the reader's choice for all maps, so it is left out. Pasted work stays, whatever the tab. */
function viewOf(session: Session): LinkView {
  const { coordinates: _coordinates, ...view } = mapView(session, true);
  return { ...frameView(session), ...view, work: session.view.work };
}

/** Each map gets a history entry, and its edits replace that entry. */
export class AddressBar {
  readonly #playground: Controls;
  #session: Session | null = null;
  /** `null` while the address is not that of the map on show, as after a bad link. */
  #visit: Visit | null = null;
  #following: object | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(playground: Controls) {
    this.#playground = playground;
  }

  /** Shows the scene of the present entry, after Back, Forward or a pasted link. Rejects on a bad link. */
  async follow(): Promise<void> {
    this.#leave();
    const session = this.#session;
    const state = entryState();
    const known = state && session?.history.find(state.map);
    const following = {};
    this.#following = following;
    try {
      if (session && state && known) {
        openScene(session, known.scene, turnOf(), undefined, { identity: known.identity, isReturn: true });
        const view = keptView(state.mark) ?? {};
        presentFrame(session, view, true);
        presentPreferences(session, view);
        void presentPlayback(session, view);
      } else if (state || isLink(location.hash)) await this.#playground.load(location.href);
      if (this.#following === following && this.#session) this.#adopt(this.#session);
    } finally {
      if (this.#following === following) this.#following = null;
    }
  }

  /** Keeps the address current. Returns the way to stop. */
  keep(session: Session): () => void {
    const pageTitle = document.title;
    let seen = session.scene;
    const showTitle = (): void => {
      const { title } = session.scene;
      document.title = title && title !== pageTitle ? `${title} · ${pageTitle}` : pageTitle;
    };
    this.#session = session;
    showTitle();
    this.#adopt(session);

    const unsubscribe = session.subscribe((topic) => {
      const hasChanged = session.scene !== seen;
      seen = session.scene;
      if (hasChanged) showTitle();
      if (!this.#following && !session.view.guest) this.#update(session, topic, hasChanged);
    });
    const listening = new AbortController();
    const { signal } = listening;
    const hide = (): void => {
      this.#keepView();
      if (this.#visit?.identity.version) leaveSpare(this.#visit.state);
    };
    addEventListener("pagehide", hide, { signal });
    // A hidden tab may be discarded with no further event.
    document.addEventListener("visibilitychange", () => this.#keepView(), { signal });
    return () => {
      unsubscribe();
      listening.abort();
      this.#leave();
      this.#session = null;
      document.title = pageTitle;
    };
  }

  #update(session: Session, topic: Topic, hasChanged: boolean): void {
    const { identity } = session.history;
    const isOther = this.#visit ? this.#visit.identity !== identity : hasChanged;
    // Between "open" and "scene" the session is half one map and half the other.
    if (isOther && topic !== "scene") return;
    if (isOther) {
      this.#leave();
      this.#begin(session, { mark: newId(), map: identity.id, linkedAt: 0 }, "pushState");
    }
    const visit = this.#visit;
    if (!visit || topic === "hover") return;
    if (isOther || visit.scene !== session.scene) this.#linkSoon(session, visit);
    visit.view = viewOf(session);
    this.#write(visit);
  }

  /** Takes the present entry for the map on show. */
  #adopt(session: Session): void {
    if (session.view.guest) return;
    const { id, version, changedAt } = session.history.identity;
    const found = entryState();
    const state = found?.map === id ? found : { mark: newId(), map: id, linkedAt: 0 };
    const hasLink = isLink(location.hash);
    const isLinked = hasLink && (!found || state.linkedAt >= changedAt);
    const isFirst = !hasLink && !version;
    const visit = this.#begin(session, { ...state, ...(isFirst && { isFirst }) }, "replaceState");
    visit.isLinked = isLinked;
    this.#write(visit);
    if (!isLinked && !isFirst) this.#linkSoon(session, visit);
  }

  #begin(session: Session, state: EntryState, how: "pushState" | "replaceState"): Visit {
    writeEntry(how, state);
    const { scene, history } = session;
    this.#visit = { state, identity: history.identity, scene, isLinked: false, view: viewOf(session) };
    return this.#visit;
  }

  /** Browsers ration changes of an entry, so it is written only when it is wrong. */
  #write(visit: Visit, address?: string): void {
    const { state, identity, isLinked } = visit;
    const linkedAt = isLinked ? identity.changedAt : address ? 0 : state.linkedAt;
    if (!address && state.map === identity.id && state.linkedAt === linkedAt) return;
    visit.state = { ...state, map: identity.id, linkedAt };
    writeEntry("replaceState", visit.state, address);
  }

  #linkSoon(session: Session, visit: Visit): void {
    const { scene } = session;
    Object.assign(visit, { scene, isLinked: false });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      const [page] = location.href.split("#");
      const link = await readyLink(scene, page, frameView(session));
      if (this.#visit !== visit || visit.scene !== scene) return;
      visit.isLinked = link !== null;
      this.#write(visit, link ?? page);
    }, editPause);
  }

  #keepView(): void {
    if (this.#visit?.view) keepView(this.#visit.state.mark, this.#visit.view);
  }

  #leave(): void {
    clearTimeout(this.#timer);
    this.#keepView();
    this.#visit = null;
  }
}
