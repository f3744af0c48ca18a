import { css, html, LitElement } from "lit";
import type { Source } from "../engine/read.ts";
import type { SearchState } from "../engine/results.ts";
import { createWorld } from "../engine/world.ts";
import { Cancelled, type Job } from "../jobs/job.ts";
import { Jobs } from "../jobs/jobs.ts";
import { publicCopy } from "../scene/copy.ts";
import { inputError } from "../scene/input-error.ts";
import type { LinkView } from "../scene/link-view.ts";
import type { ReadOptions } from "../scene/reading.ts";
import type { Scene } from "../scene/types.ts";
import { sendEvents } from "./element/events.ts";
import { restorePreferences } from "./element/preferences.ts";
import {
  presentFrame,
  presentPlayback,
  presentPreferences,
  viewAttributes,
  viewOfAttributes,
  withOfferedAlgorithm,
} from "./element/presentation.ts";
import { exampleOf, type Found, fallbackOf, type Opening, sourceOf } from "./element/sources.ts";
import { loadingView, problemView, waitingStyles } from "./element/waiting.ts";
import { Attempt } from "./opening/unfinished.ts";
import type { Notice } from "./session/view.ts";
import "./frame/frame.ts";
import { isLink } from "../scene/link.ts";
import { connectCheck } from "./check/index.ts";
import { stepBy } from "./frame/stepping.ts";
import { sharedStyles } from "./kit/styles.ts";
import { theme } from "./kit/theme.ts";
import { connectLab } from "./lab/index.ts";
import { keepMaps } from "./maps/keeper.ts";
import { openSaved } from "./maps/saved.ts";
import { isSuperseded, type Prepared, prepare, show, stopIfSuperseded, turnOf } from "./opening/open.ts";
import { offerPreview } from "./session/ahead.ts";
import { ownMap } from "./session/identity.ts";
import { problemText } from "./session/problems.ts";
import { browserData, nothingSaved } from "./session/storage.ts";
import { Session } from "./session.ts";
import { entryState } from "./share/history-entry.ts";
import { OwnWindow } from "./share/own-window.ts";

type Finder = (opening: Opening) => Found | Promise<Found>;

/** `<wayfront-playground>`. With the attribute `page` it is the full page, and otherwise a guest in another's. */
export class Playground extends LitElement {
  static override styles = [
    theme,
    sharedStyles,
    waitingStyles,
    css`
      :host { display: flex; flex-direction: column; min-width: 0; }
      :host([page]) { display: block; --window-height: 100dvh; }
      /* A width to ask for, in a box that shrinks to fit. Its parts have none, because they follow the element's. */
      :host(:not([page])) { --window-height: none; }
      :host(:not([page]))::after { content: ""; display: grid; grid-template-columns: minmax(0, 720px); }
      :host([hidden]) { display: none; }
    `,
  ];

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares the class on which this getter is called.
    return [...super.observedAttributes, "src", ...viewAttributes];
  }

  #session: Session | null = null;
  /** What a removed element showed, for when it comes back. */
  #parked: { session: Session; state: SearchState | null; position: number; playing: boolean } | null = null;
  #problem: Notice | null = null;
  /** Those that run before there is a session. */
  readonly #jobs = new Jobs();
  #linkView: LinkView = {};
  #started = false;
  #loading: Promise<void> | null = null;
  #begin: (loading: Promise<void>) => void = () => {};
  #ready: Promise<void> = new Promise((resolve) => {
    this.#begin = resolve;
  });
  #stops: (() => void)[] = [];
  readonly #window = new OwnWindow(this);

  /** The address of a scene or map file, or a Wayfront link. */
  get src(): string {
    return this.getAttribute("src") ?? "";
  }

  set src(src: string) {
    this.setAttribute("src", src);
  }

  /** Settles when the scene is on show, and rejects if it cannot be loaded. A new `src` makes a new promise. */
  get ready(): Promise<void> {
    return this.#ready;
  }

  /** The state of the search, or in a comparison of the selected one. `null` when there is none. */
  get state(): SearchState | null {
    return this.#session?.timeline?.state ?? this.#parked?.state ?? null;
  }

  /** A copy of the scene on show, with the user's edits. To show a changed one, pass it to `load`. */
  get scene(): Scene | null {
    const scene = (this.#session ?? this.#parked?.session)?.scene;
    return scene ? publicCopy(scene) : null;
  }

  /** Shows file text or bytes, a scene object or a link. On bad input it rejects, and the map stays. */
  load(source: Source, options: ReadOptions = {}): Promise<void> {
    // A page that frames this one must not fill the visitor's list of maps.
    const isOwn =
      parent === window && !(source instanceof URL || (typeof source === "string" && isLink(source)));
    const loading = this.#load((opening) =>
      this.#isPage && source === location.href && (isLink(location.hash) || entryState())
        ? sourceOf(this, true, { ...opening, isAskedFor: true })
        : { source, options, arrival: isOwn ? ownMap(options?.name) : undefined },
    );
    // Before the element is in a page, this takes the place of its first scene.
    if (!this.#started) this.#await(loading);
    return loading;
  }

  play(): Promise<SearchState | null> {
    return this.#command((session) => session.player.play());
  }

  pause(): Promise<SearchState | null> {
    return this.#command((session) => session.player.pause());
  }

  step(): Promise<SearchState | null> {
    return this.#command((session) => stepBy(session, 1));
  }

  /** Goes to the moment after `position` expansions. Clamps, and searches on where it must. */
  async seek(position: number): Promise<SearchState | null> {
    if (typeof position !== "number" || Number.isNaN(position)) throw inputError("bad-step");
    return this.#command((session) => session.seek(position));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#parked) this.#await(this.#revive().then(() => this.#parkIfRemoved()));
    else if (!this.#started) this.#await(this.#load((opening) => sourceOf(this, this.#isPage, opening)));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A move within the DOM connects it again before this runs.
    queueMicrotask(() => this.#parkIfRemoved());
  }

  override attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    super.attributeChangedCallback(name, before, now);
    if (!this.#started || before === now) return;
    const session = this.#session;
    if (name === "src") this.#await(this.#load((opening) => sourceOf(this, false, opening)));
    else if (session) {
      const view = this.#present(session);
      if (name === "theme") session.setView({ theme: view.theme ?? "auto" });
      if (name === "step" || name === "autoplay") void presentPlayback(session, view);
    }
  }

  protected override render(): unknown {
    if (this.#session) return html`<wayfront-frame .session=${this.#session}></wayfront-frame>`;
    return this.#problem ? problemView(this.#problem) : loadingView(this.#jobs);
  }

  get #isPage(): boolean {
    return this.hasAttribute("page");
  }

  #await(loading: Promise<void>): void {
    this.#started = true;
    this.#begin(loading);
    // The failure is on show, so a host need not listen for it.
    for (const promise of [this.#ready, loading]) promise.catch(() => {});
    this.#ready = loading;
  }

  /** Waits for the latest load. Otherwise acts at once, so that `state` is current even for a caller who does not wait. */
  async #command(act: (session: Session) => unknown): Promise<SearchState | null> {
    if (this.#loading) await this.#loading.catch(() => {});
    if (!this.#session && !this.#parked) await this.#ready;
    if (this.#parked) await this.#revive();
    if (this.#session) await act(this.#session);
    this.#parkIfRemoved();
    return this.state;
  }

  #load(find: Finder): Promise<void> {
    const loading = this.#show(find);
    const settled = (): void => {
      if (this.#loading === loading) this.#loading = null;
    };
    this.#loading = loading;
    loading.then(settled, settled);
    return loading;
  }

  async #show(find: Finder): Promise<void> {
    const turn = turnOf();
    const began = performance.now();
    let attempt: Attempt | undefined;
    const begin = (key: string): void => {
      attempt = new Attempt(key, began);
    };
    this.#problem = null;
    this.requestUpdate();
    try {
      const view = await (this.#session?.jobs ?? this.#jobs).run("Opening the map", async (job) => {
        if (this.#session) stopIfSuperseded(this.#session, job, turn);
        return this.#open(await find({ job, begin }), job, turn);
      });
      const session = this.#session;
      await session?.started;
      attempt?.shown();
      if (!view || !session || isSuperseded(session, turn)) return;
      await presentPlayback(session, view);
      if (this.isConnected) await this.updateComplete;
    } catch (error) {
      // Bad input has finished, with a message. What was cancelled has not.
      if (!(error instanceof Cancelled)) attempt?.clear();
      const isLate = this.#session !== null && isSuperseded(this.#session, turn);
      if (isLate && error instanceof Cancelled) return;
      if (!isLate) this.#session?.report(error);
      this.#problem = this.#problemOf(error, find);
      this.requestUpdate();
      throw error;
    } finally {
      this.#parkIfRemoved();
    }
  }

  /** `null` if a later load is on show already. */
  async #open(found: Found, job: Job, turn: number): Promise<LinkView | null> {
    const { source, options, arrival, instead } = found;
    const isSaved = arrival?.identity.version !== undefined;
    const prepared = withOfferedAlgorithm(await prepare(source, options ?? {}, job, isSaved), this);
    try {
      const session = this.#session ?? this.#firstSession(prepared);
      if (!show(session, { ...prepared, arrival }, turn)) return null;
      const { embed, panels, algorithms, locked } = this.#linkView;
      // An iframe stays the embed that its link made it, whatever file its parent loads.
      const keepsFrame = this.#isPage && prepared.reading.format !== "link";
      this.#linkView = keepsFrame ? { embed, panels, algorithms, locked } : (prepared.view ?? {});
      if (found.view) this.#linkView = { ...prepared.view, step: undefined, ...found.view };
      // What a link or a host gives may be a question, so its path shows ahead only if it names that layer.
      offerPreview(session, found.isUnprompted === true && parent === window);
      const view = this.#present(session);
      this.#attend(session);
      if (instead) {
        const { text, passedOver } = instead;
        const actions = passedOver && [{ label: "Open it", act: () => void openSaved(session, passedOver) }];
        session.notify({ tone: "warning", text, actions });
      }
      return view;
    } finally {
      prepared.world.dispose();
    }
  }

  /** What shows in place of a first scene, with the ways on. */
  #problemOf(error: unknown, find: Finder): Notice {
    const isCancelled = error instanceof Cancelled;
    const again = (): void => this.#await(this.#load((opening) => find({ ...opening, isAskedFor: true })));
    const carryOn = (): void =>
      this.#await(
        this.#load((opening) => fallbackOf(true, opening)).catch(() => this.#load(() => exampleOf(true))),
      );
    const ownsWindow = this.#isPage && window.parent === window;
    return {
      text: problemText(error),
      tone: isCancelled ? "warning" : "bad",
      actions: [
        ...(isCancelled ? [{ label: "Open it", act: again }] : []),
        ...(ownsWindow ? [{ label: "Go to the playground", act: carryOn }] : []),
      ],
    };
  }

  #firstSession({ scene, view, world }: Prepared): Session {
    const refused = (): void =>
      this.#session?.notify({
        tone: "warning",
        text: "The browser's storage is full or off, so this will not survive a reload.",
      });
    const session = new Session(
      world.withScene(scene),
      this.#isPage && !view?.embed ? browserData(refused) : nothingSaved,
    );
    restorePreferences(session);
    this.#session = session;
    this.#parked = null;
    return session;
  }

  async #revive(): Promise<void> {
    const parked = this.#parked;
    if (!parked) return;
    const { scene, storage, history, view, player } = parked.session;
    const world = await this.#jobs.run("Opening the map", (job) => createWorld(scene, job));
    if (this.#parked !== parked) return world.dispose();
    const session = new Session(world, storage, history);
    session.setView({ ...view, overlay: null, picker: null, concealed: false });
    session.player.setSpeed(player.speed);
    this.#session = session;
    this.#parked = null;
    this.#attend(session);
    await session.seek(parked.position);
    if (parked.playing) session.player.play();
  }

  /** Attributes win over a link's choices. */
  #chosenView(session: Session): LinkView {
    let view = this.#linkView;
    session.attempt(() => {
      view = { ...view, ...viewOfAttributes(this) };
    });
    return view;
  }

  #present(session: Session): LinkView {
    const view = this.#chosenView(session);
    presentFrame(session, view, this.#isPage);
    presentPreferences(session, view);
    return view;
  }

  /** Connects a new session to the world outside, once. */
  #attend(session: Session): void {
    if (this.#stops.length > 0) return;
    const sight = new IntersectionObserver((entries) => session.player.rest(!entries.at(-1)?.isIntersecting));
    sight.observe(this);
    sendEvents(this, session);
    session.subscribe((topic) => {
      // What a link locked or hid goes with its map.
      if (topic !== "open" || session.view.guest) return;
      this.#linkView = {};
      presentFrame(session, this.#chosenView(session), this.#isPage);
    });
    this.#stops.push(() => sight.disconnect(), connectLab(session), connectCheck(session));
    if (session.storage.lasting) this.#stops.push(keepMaps(session));
    if (this.#isPage) this.#stops.push(this.#window.keep(session));
    this.requestUpdate();
  }

  #parkIfRemoved(): void {
    const session = this.#session;
    if (this.isConnected || !session) return;
    this.#parked = {
      session,
      state: this.state,
      position: session.cursor.position,
      playing: session.player.playing,
    };
    for (const stop of this.#stops.splice(0)) stop();
    session.dispose();
    this.#session = null;
    this.#problem = null;
    this.requestUpdate();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "wayfront-playground": Playground;
  }
}
