// A search that a student runs by hand, marked by the core.

import type { PracticeHandle } from "#core";
import { withoutMap } from "../kinds/index.ts";
import { type Marking, markings } from "../scene/table.ts";
import type { Assignment, Options, Scene } from "../scene/types.ts";
import type { NodeIndex, Timeline, World } from "./contract.ts";
import { takeDraftLike } from "./draft.ts";
import { checked, throwIfError } from "./handles.ts";
import { inCore } from "./world.ts";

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
  const { start, goal, goals, ...rest } = withoutMap(world.scene);
  const personal = rest.practice?.personal;
  if (!personal) return world.scene;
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

  /** Gives a code's answers again, before any other. Throws `InputError` if it is damaged or someone else's. */
  replay(code: string): void {
    throwIfError(this.#handle.replay(code));
  }

  /** The search as the student has led it, and by its own rules from there. The world must be alive. */
  record(): Timeline {
    return inCore(this.#world).record(this.options, () => this.#handle.timeline());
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
