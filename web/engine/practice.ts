// A search that a student runs by hand, marked by the core.

import type { PracticeHandle } from "#core";
import { examined } from "../explain/line.ts";
import { kindOf, withoutMap } from "../kinds/index.ts";
import { inputError } from "../scene/input-error.ts";
import { type Marking, markings } from "../scene/table.ts";
import type { Assignment, Options, Scene } from "../scene/types.ts";
import type { NodeIndex, StepEvent, Timeline, World } from "./contract.ts";
import { takeDraftLike } from "./draft.ts";
import { checked, throwIfError } from "./handles.ts";
import { inCore, requireAnyGoal } from "./world.ts";

export type { Marking };

export interface Progress {
  finished: boolean;
  /** How many nodes the student has expanded. */
  position: number;
  /** The node whose g is asked for, or -1 if the question is which node comes next. */
  neighbour: NodeIndex;
  answered: number;
  /** Right at the first try. */
  correct: number;
  /** The unanswered ones too. */
  questions: number;
  /** The first try at the present question was wrong. */
  missed: boolean;
}

/** Whether one piece of work has got further than another. A wrong try counts, so that none is wiped out. */
export function isFurther(one: Progress, other: Progress): boolean {
  if (one.finished || other.finished) return !other.finished;
  return one.answered === other.answered ? one.missed && !other.missed : one.answered > other.answered;
}

/**
 * One spelling for all the ways in which a student, a form and a spreadsheet may write a name or id.
 * Part of version 1 of assignments.
 */
export function studentKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^0+(?=\d+$)/, "");
}

/** The scene that one student works on. It is still the same assignment, and gives every student the same map. */
export function problemFor(world: World, student: string): Scene {
  const { start, goal, goals, landmarksAt, ...rest } = withoutMap(world.scene);
  const personal = rest.practice?.personal;
  if (!personal) return world.scene;
  if (kindOf(world.scene).makesStates) throw inputError("no-personal-puzzles");
  requireAnyGoal(world);
  const { core } = inCore(world);
  const { plan, handle } = inCore(world).planned();
  const draft = core.personalProblem(handle, personal.seed, personal.steps, studentKey(student));
  const map = takeDraftLike(world.scene, draft, core);
  if (plan.goals.length === 0) delete map.goal;
  return { ...rest, ...map };
}

export class Practice {
  readonly #world: World;
  readonly options: Options;
  readonly #handle: PracticeHandle;

  /** Throws `InputError` if the search cannot be practised. */
  constructor(world: World, { level, fixedTies = false }: Assignment, student = "", options: Options = {}) {
    requireAnyGoal(world, options);
    this.#world = world;
    this.options = { ...options, duplicates: "update" };
    const { handle } = inCore(world).planned(this.options);
    this.#handle = checked(
      new (inCore(world).core.PracticeHandle)(handle, level === "costs", fixedTies, studentKey(student)),
    );
  }

  get progress(): Progress {
    return this.#handle.progress();
  }

  /** All the work so far. */
  get code(): string {
    return this.#handle.code();
  }

  /** The same for the same student, level and trace. */
  get identity(): string {
    return this.#handle.identity();
  }

  /** A node or a cost, whichever `progress` asks for. */
  answer(value: number): Marking {
    const { finished, neighbour } = this.progress;
    if (finished) throw new Error("This practice has no more questions.");
    return markings[neighbour < 0 ? this.#handle.pick(value >>> 0) : this.#handle.giveCost(value)];
  }

  /** Answers which node comes next with one entry of the frontier, which in a tree search is one path. */
  pickEntry(visitId: number): Marking {
    const { finished, neighbour } = this.progress;
    if (finished || neighbour >= 0) throw new Error("This practice is not asking for a node.");
    return markings[this.#handle.pickEntry(visitId)];
  }

  /** The entry ties with the first on paper, so that rounding and not the fixed tie rule puts it behind. */
  isBehindByRounding(visitId: number): boolean {
    return this.#handle.isBehindByRounding(visitId);
  }

  isWall(node: NodeIndex): boolean {
    return this.#handle.isWall(node);
  }

  /** Gives a code's answers again, before any other. Throws `InputError` if it is damaged or someone else's. */
  replay(code: string): void {
    throwIfError(this.#handle.replay(code));
  }

  /** The search as the student has led it, and by its own rules from there. The world must be alive. */
  record(): Timeline {
    return inCore(this.#world).record(this.options, () => this.#handle.timeline());
  }

  /** The move whose cost is asked for, and how many events of its step come before it. Seeks this practice's timeline. */
  offerIn(timeline: Timeline): { event: StepEvent; eventCount: number } | null {
    const { position, neighbour: node } = this.progress;
    if (node < 0) return null;
    timeline.seek(position);
    const events = timeline.events(position);
    const recorded = events.find((event) => examined.includes(event.kind) && event.node === node);
    if (recorded) return { event: recorded, eventCount: events.indexOf(recorded) };

    // A recording ends when a goal is queued, but version 1 still asks about the step's other waiting neighbours.
    const [taken] = events;
    const [waiting] = timeline.inspect([node]);
    const move = this.#world.moves(taken.node, this.options).find((move) => move.node === node);
    if (!waiting || !move) throw new Error("The neighbour that is asked about is not waiting.");
    const g = taken.g + move.cost;
    const kind = timeline.plan.algorithm === "bfs" ? "ignore" : "keep";
    const before = { g: waiting.g, parent: waiting.parent };
    const event: StepEvent = {
      ...taken,
      kind,
      node,
      from: taken.node,
      cost: move.cost,
      g,
      h: waiting.h,
      f: waiting.f,
      before,
      visit: -1,
    };
    return { event, eventCount: events.length - 1 };
  }

  dispose(): void {
    this.#handle.delete();
  }
}

/** Replays a student's code on their own problem. Throws `InputError` for a code that does not fit. */
export function markCode(assignment: World, student: string, code: string): Progress {
  const world = assignment.withScene(problemFor(assignment, student));
  let practice: Practice | undefined;
  try {
    practice = new Practice(world, world.scene.practice ?? { version: 1 }, student);
    practice.replay(code);
    return practice.progress;
  } finally {
    practice?.dispose();
    world.dispose();
  }
}
