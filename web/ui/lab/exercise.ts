// Practice in one playground: it hides what would give answers away, takes the answers, and keeps the work.

import type { Overlay } from "../../canvas/types.ts";
import type { NodeIndex, Timeline } from "../../engine/contract.ts";
import { isFurther, Practice, type Progress, problemFor, studentKey } from "../../engine/practice.ts";
import { tellCost, tellPick } from "../../explain/practice.ts";
import { formatPlace } from "../../kinds/index.ts";
import { InputError } from "../../scene/input-error.ts";
import type { Assignment, Scene } from "../../scene/types.ts";
import type { LineStop } from "../session/lockstep.ts";
import { problemText } from "../session/problems.ts";
import type { Session } from "../session.ts";
import { closeWork, reportWork, requestWork, storedWork, storeWork, type Work } from "./saved-practice.ts";

const free = "free";

export interface Attempt {
  practice: Practice;
  assignment: Assignment;
  student: string;
  progress: Progress;
  /** Stands at the moment of the present question. */
  timeline: Timeline;
  /** The move whose cost is asked for, and the moment just before it. */
  offer: LineStop | null;
}

const exercises = new WeakMap<Session, Exercise>();

export function exerciseOf(session: Session): Exercise {
  const exercise = exercises.get(session) ?? new Exercise(session);
  exercises.set(session, exercise);
  return exercise;
}

export class Exercise {
  attempt: Attempt | null = null;
  /** `muted` is for what was not marked. */
  feedback: { tone: "good" | "bad" | "muted"; text: string; node: NodeIndex } | null = null;
  /** Why practice could not start. */
  problem = "";

  readonly #session: Session;
  /** The scene that all the above is about. */
  #scene: Scene | null = null;
  #id = free;
  #isConcealing = false;
  /** Whether the map was locked before a finished assignment locked it. */
  #wasLocked: boolean | null = null;
  #isSeeking = false;
  #hasAnswered = false;
  /** An embed has no storage, and signing in again must not wipe the slate. */
  #lastWork: Work | null = null;
  /** `null` until the platform has been asked about this scene. */
  #stopWaiting: (() => void) | null = null;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Follows the session's scene. Returns the way to stop. */
  connect(): () => void {
    const stop = this.#session.subscribe((topic) => {
      if (topic === "scene") this.#follow();
      if (topic === "cursor" && this.#isConcealing) this.#holdCursor();
    });
    this.#follow();
    return () => {
      stop();
      this.#release();
    };
  }

  readonly name = (node: NodeIndex): string =>
    formatPlace(this.#session.world.scene, this.#session.world.placeOf(node), this.#session.view.coordinates);

  /** Starts, or goes on with this student's stored work. */
  begin(assignment: Assignment, student = ""): void {
    const last =
      this.#lastWork && studentKey(this.#lastWork.student) === studentKey(student) ? this.#lastWork : null;
    const work = student ? (storedWork(this.#session.storage, this.#id, student) ?? last) : null;
    this.#start(assignment, student, work?.code);
    this.#takeUp(last);
    if (this.attempt) storeWork(this.#session.storage, this.#work(this.attempt));
  }

  /** Back to before the start. */
  stop(): void {
    closeWork(this.#session.storage, this.#id);
    const { attempt } = this;
    this.attempt = null;
    this.#session.showTimelines(null);
    this.#release(attempt);
    this.#present();
  }

  /** Asks a course platform for earlier work, which is taken up unless the student has moved on. */
  askPlatform(): void {
    this.#stopWaiting ??= requestWork(this.#session.storage, this.#id, (work) => {
      if (this.#hasAnswered || this.attempt?.progress.answered) this.#takeUp(work);
      else this.#resume(work);
    });
  }

  /** Looks for further work from another tab, in the browser's storage and on a course platform. */
  catchUp(): void {
    if (!this.attempt || this.#takeUpStored()) return;
    this.#stopWaiting?.();
    this.#stopWaiting = requestWork(this.#session.storage, this.#id, (work) => this.#takeUp(work));
  }

  /** A node on the map, or with `visitId` one entry of the list. What cannot be meant as an answer is not marked. */
  pick(node: NodeIndex, visitId?: number): void {
    const { attempt, name } = this;
    if (!attempt || attempt.progress.finished || attempt.offer || node < 0 || this.#takeUpStored()) return;
    const { practice, timeline, progress } = attempt;
    const entries = timeline
      .frontier(timeline.waiting)
      .filter((visit) => (visitId === undefined ? visit.node === node : visit.id === visitId));
    const [entry] = entries;
    const wasJustTaken =
      this.feedback?.tone === "good" && timeline.choice(progress.position)?.taken.node === node;
    // The second half of a double click.
    if (!entry && wasJustTaken) return;

    if (practice.isWall(node)) {
      this.#advise(`${name(node)} is a wall.`);
    } else if (entries.length > 1) {
      this.#advise(`${entries.length} paths to ${name(node)} are waiting, so pick one in the list.`);
    } else if (entry && practice.isBehindByRounding(entry.id)) {
      this.#advise(`${name(node)} is in a tie on paper, but rounding puts another first. Pick that one.`);
    } else {
      const marking = entry ? practice.pickEntry(entry.id) : practice.answer(node);
      const text = tellPick(marking, entry ?? { node }, timeline, name, this.#session.scene);
      this.#answered(attempt, marking.startsWith("right"), text, node);
    }
  }

  giveCost(g: number): void {
    const { attempt } = this;
    if (!attempt?.offer || this.#takeUpStored()) return;
    const isRight = attempt.practice.answer(g) === "right";
    const reason = tellCost(attempt.offer.event, attempt.timeline.plan, this.name);
    this.#answered(
      attempt,
      isRight,
      `${isRight ? "Right" : `Not ${g}`}. ${reason}`,
      attempt.offer.event.node,
    );
  }

  #advise(text: string): void {
    this.feedback = { tone: "muted", text: `${text} No mark is lost.`, node: -1 };
    this.#present();
  }

  /** Every answer waits for this, so that an older tab never writes over further work. */
  #takeUpStored(): boolean {
    return this.#takeUp(storedWork(this.#session.storage, this.#id, this.attempt?.student || undefined));
  }

  /** Goes on from other work, if it is this student's on this problem and has got further. */
  #takeUp(work: Work | null): boolean {
    const { attempt } = this;
    if (!attempt || !work || work.code === attempt.practice.code) return false;
    const practice = new Practice(
      this.#session.world,
      attempt.assignment,
      attempt.student,
      attempt.practice.options,
    );
    try {
      practice.replay(work.code);
      if (isFurther(practice.progress, attempt.progress)) {
        this.feedback = {
          tone: "muted",
          text: "You got further in another tab, so that work is here now.",
          node: -1,
        };
        this.#advance({ ...attempt, practice });
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    const isTaken = this.attempt?.practice === practice;
    if (!isTaken) practice.dispose();
    return isTaken;
  }

  #follow(): void {
    const session = this.#session;
    if (session.scene === this.#scene) return;
    const isFirst = this.#scene === null;
    this.#scene = session.scene;
    this.#release();
    this.#stopWaiting = this.#lastWork = null;
    this.#id = free;
    const assignment = session.scene.practice;
    if (assignment) this.#identify(assignment);
    this.#present();
    if (!assignment && !isFirst) return;
    // The session is still telling others of this scene, and resuming may change it.
    const scene = session.scene;
    queueMicrotask(() => {
      if (session.disposed || session.scene !== scene) return;
      const work = storedWork(session.storage, this.#id);
      if (work) this.#resume(work);
      if (assignment) this.askPlatform();
    });
  }

  /** By what the search does, so that a link and a file of one assignment share their work. */
  #identify(assignment: Assignment): void {
    const { world } = this.#session;
    try {
      const nameless = world.withScene(problemFor(world, ""));
      try {
        const practice = new Practice(nameless, assignment);
        this.#id = practice.identity;
        practice.dispose();
      } finally {
        nameless.dispose();
      }
    } catch (error) {
      this.problem = problemText(error);
    }
  }

  #resume({ assignment, student, code }: Work): void {
    this.#start(this.#session.scene.practice ?? assignment, student, code);
    // Free practice that was left on another map is simply over.
    if (!this.#session.scene.practice) this.problem = "";
  }

  #start(assignment: Assignment, student: string, code?: string): void {
    const session = this.#session;
    let practice: Practice | undefined;
    try {
      const scene = problemFor(session.world, student);
      this.#scene = scene;
      // As an edit, since opening would add an entry that Back could never pass.
      session.edit(scene);
      practice = new Practice(
        session.world,
        assignment,
        student,
        session.scene.practice ? {} : session.options,
      );
      if (code) practice.replay(code);
      this.problem = "";
      this.feedback = null;
      this.#advance({ practice, assignment, student });
    } catch (error) {
      practice?.dispose();
      this.problem = problemText(error);
      this.#present();
    }
  }

  #answered(attempt: Attempt, isRight: boolean, text: string, node: NodeIndex): void {
    this.#hasAnswered = true;
    this.feedback = { tone: isRight ? "good" : "bad", text, node };
    this.#session.hover(-1);
    const { progress } = this.#advance(attempt);
    const work = this.#work(attempt);
    storeWork(this.#session.storage, work);
    reportWork(this.#session.storage, work, progress.correct / progress.questions);
  }

  #work({ assignment, student, practice }: Attempt): Work {
    return { version: 1, exercise: this.#id, assignment, student, code: practice.code };
  }

  /** Records the search anew, since a choice among ties changes all that follows. */
  #advance({ practice, assignment, student }: Pick<Attempt, "practice" | "assignment" | "student">): Attempt {
    const session = this.#session;
    const former = this.attempt;
    const { progress } = practice;
    const timeline = practice.record();
    timeline.record(Number.POSITIVE_INFINITY);
    const asked = practice.offerIn(timeline);
    const offer = asked && { index: 0, ...asked };
    const attempt = { practice, assignment, student, progress, timeline, offer };
    this.attempt = attempt;
    this.#lastWork = this.#work(attempt);
    session.showTimelines([{ timeline, options: practice.options }], progress.position);
    this.#holdCursor();
    former?.timeline.dispose();
    if (former?.practice !== practice) former?.practice.dispose();
    this.#present();
    return attempt;
  }

  /** Keeps the search at the present question, whatever a link's step or a host page asks for. */
  #holdCursor(): void {
    const { cursor } = this.#session;
    const position = this.attempt?.progress.position ?? 0;
    const stop = this.attempt?.offer ?? null;
    if (this.#isSeeking || (cursor.position === position && cursor.stop === stop)) return;
    this.#isSeeking = true;
    void this.#session.seek(position, stop);
    this.#isSeeking = false;
  }

  /** A change to a finished assignment would silently make it another one. */
  #lock(isLocked: boolean): void {
    const session = this.#session;
    if (isLocked === (this.#wasLocked !== null)) return;
    const locked = isLocked || this.#wasLocked === true;
    this.#wasLocked = isLocked ? session.view.locked : null;
    session.setView({ locked });
  }

  #present(): void {
    const session = this.#session;
    const { attempt, feedback } = this;
    this.#lock(attempt !== null && session.scene.practice !== undefined);
    const concealed = attempt ? !attempt.progress.finished : session.scene.practice !== undefined;
    // With nothing to hide or to show again, the overlay is another tab's.
    if (!concealed && !this.#isConcealing) {
      session.setView({});
      return;
    }
    const marks: NonNullable<Overlay["marks"]>[number][] = [];
    if (attempt?.offer) marks.push({ node: attempt.offer.event.node, kind: "chosen" });
    else if (feedback && feedback.tone !== "muted")
      marks.push({ node: feedback.node, kind: feedback.tone === "good" ? "right" : "wrong" });
    this.#isConcealing = concealed;
    session.setView({
      concealed,
      overlay: concealed ? { hideNumbers: true, marks } : null,
      picker: concealed ? (node) => this.pick(node) : null,
      ...(concealed && { tab: "practice" }),
    });
    if (concealed) this.#holdCursor();
  }

  #release(attempt = this.attempt): void {
    this.#stopWaiting?.();
    attempt?.timeline.dispose();
    attempt?.practice.dispose();
    this.attempt = this.feedback = null;
    this.problem = "";
    this.#hasAnswered = false;
  }
}
