// Keeps the check of a session's pasted work true, and on the map, while Check my work is the chosen view.
// It is apart from the panel, which a phone takes out of the page when its sheet is down.
import type { Overlay } from "../../canvas/types.ts";
import type { Question } from "../../check/account.ts";
import { type Judged, judging } from "../../check/judge.ts";
import { hasWork } from "../../check/read.ts";
import { replay } from "../../engine/check.ts";
import type { Plan, Timeline } from "../../engine/contract.ts";
import type { Coordinates } from "../../explain/format.ts";
import type { Pasted } from "../../scene/link-view.ts";
import type { Options } from "../../scene/types.ts";
import { PanelJob } from "../kit/panel-job.ts";
import type { Session, Topic } from "../session.ts";
import { pathsOverlay, retell, wrongStepMarks } from "./drawn.ts";

export type Outcome = (Judged & { plan: Plan }) | Question | { error: unknown };

/** Milliseconds without a key, so that a half-typed cell is not called a slip. */
const typingPause = 500;

export class Checker {
  /** `null` while there is no work, or its check is not done. */
  outcome: Outcome | null = null;
  /** The panel, when there is one. */
  onChange: (() => void) | null = null;
  readonly job = new PanelJob({ addController() {}, requestUpdate: () => this.onChange?.() });

  readonly #session: Session;
  #isChosen = (): boolean => false;
  #seen: readonly unknown[] = [];
  #typed: Pasted | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #timeline: Timeline | null = null;
  #overlays: { usual: Overlay; atWrongStep: Overlay } | null = null;
  #position = 0;
  /** The reader's own choice, while the map names cells as their program does. */
  #coordinates: { own: Coordinates; shown: Coordinates } | null = null;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Checks whenever `isChosen` says that this is the chosen view. Returns the way to stop, once the session is over. */
  connect(isChosen: () => boolean): () => void {
    this.#isChosen = isChosen;
    const stop = this.#session.subscribe((topic) => this.#follow(topic));
    this.#follow("view");
    return () => {
      stop();
      clearTimeout(this.#timer);
      this.job.stop();
      this.#timeline?.dispose();
    };
  }

  /** The search that the work is meant to be. */
  get options(): Options {
    return this.#session.world.optionsOf(this.#session.activeIndex);
  }

  get isReplayed(): boolean {
    return this.#timeline !== null;
  }

  change(work: Pasted, isTyping = false): void {
    this.#typed = isTyping ? work : null;
    this.#session.setView({ work });
  }

  #follow(topic: Topic): void {
    const session = this.#session;
    if (topic === "cursor") this.#followCursor();
    if (topic !== "scene" && topic !== "view") return;
    const now = this.#isChosen() ? [session.world, session.activeIndex, session.view.work] : [];
    if (now.length === this.#seen.length && now.every((part, at) => part === this.#seen[at])) return;
    const isTyping = now[0] === this.#seen[0] && now[2] === this.#typed;
    this.#seen = now;
    this.job.stop();
    clearTimeout(this.#timer);
    if (isTyping) this.#timer = setTimeout(() => this.#check(), typingPause);
    else {
      this.outcome = null;
      // The session is still telling of this change, and must not be changed again until it has.
      queueMicrotask(() => this.#seen === now && !session.disposed && this.#check());
    }
  }

  #check(): void {
    const session = this.#session;
    const { world, view } = session;
    this.#conclude(null);
    if (!this.#isChosen() || !hasWork(view.work)) {
      this.#nameCells(undefined);
      return;
    }
    const { options } = this;
    this.job.start("Checking your work", {
      work: () => judging(world, view.work, options, view.coordinates),
      done: (result) =>
        this.#conclude("question" in result ? result : { ...result, plan: world.plan(options) }),
      failed: (error) => this.#conclude({ error }),
    });
  }

  #conclude(outcome: Outcome | null): void {
    this.#hide();
    this.outcome = outcome;
    if (outcome && "findings" in outcome) this.#show(outcome, outcome.plan);
    this.onChange?.();
  }

  #show(judged: Judged, plan: Plan): void {
    const session = this.#session;
    const { world } = session;
    const { read, findings } = judged;
    if (read.convention) this.#nameCells(read.convention.cells);
    const usual = pathsOverlay(world, judged, plan);
    this.#overlays = { usual, atWrongStep: { ...usual, marks: wrongStepMarks(judged, plan.algorithm) } };
    // The lanes of a comparison are the scene's own searches.
    if (read.attempt.order && session.lanes.length === 1) {
      const timeline = replay(world, findings);
      this.#timeline = timeline;
      session.showTimelines(
        [
          {
            timeline,
            options: this.options,
            retell: (position, told) => retell(world, timeline, judged, position, told),
          },
        ],
        findings.wrongStep?.position ?? findings.followed.nodes.length,
      );
    }
    this.#followCursor();
  }

  #hide(): void {
    const session = this.#session;
    const [timeline, overlays] = [this.#timeline, this.#overlays];
    this.#timeline = null;
    this.#overlays = null;
    if (overlays && Object.values(overlays).includes(session.view.overlay as Overlay))
      session.setView({ overlay: null });
    if (timeline && session.timeline === timeline) session.showTimelines(null);
    timeline?.dispose();
  }

  /** Play stops at the wrong step, and only that step has its marks. */
  #followCursor(): void {
    const session = this.#session;
    const { outcome } = this;
    const [before, { position }] = [this.#position, session.cursor];
    this.#position = position;
    if (!this.#overlays || !outcome || !("findings" in outcome)) return;
    const stop = this.#timeline ? outcome.findings.wrongStep?.position : undefined;
    const overlay = position === stop ? this.#overlays.atWrongStep : this.#overlays.usual;
    if (session.view.overlay !== overlay) session.setView({ overlay });
    if (stop !== undefined && session.player.playing && before < stop && stop <= position)
      void session.seek(stop);
  }

  /** `undefined` goes back to the reader's own choice, unless they have made another since. */
  #nameCells(cells: Coordinates | undefined): void {
    const { coordinates } = this.#session.view;
    const own = this.#coordinates?.shown === coordinates ? this.#coordinates.own : coordinates;
    this.#coordinates = cells ? { own, shown: cells } : null;
    if (coordinates !== (cells ?? own)) this.#session.setView({ coordinates: cells ?? own });
  }
}

const checkers = new WeakMap<Session, Checker>();

export function checkerOf(session: Session): Checker {
  const checker = checkers.get(session) ?? new Checker(session);
  checkers.set(session, checker);
  return checker;
}
