// A puzzle's boards inside wasm, where they are numbered as they are met, and what the core can tell of them.
import type { MapHandle } from "#core";
import type { NodeIndex, Plan, World } from "../../engine/contract.ts";
import type { Core } from "../../engine/core.ts";
import type { Places } from "../../engine/places.ts";
import { estimates } from "../../scene/table.ts";
import type { Place, Puzzle, Tiles } from "../../scene/types.ts";
import { isBoard, notABoard } from "./tiles.ts";

export interface Parity {
  /** The pairs of tiles that the two boards have in opposite orders. */
  inversions: number;
  /** How far apart the blanks' rows are. */
  rows: number;
  isReachable: boolean;
}

/** For each square, what its tile adds to h for being there, and for linear conflicts. */
export type Terms = [own: number, conflicts: number][];

export class BoardPlaces implements Places {
  readonly #puzzle: Puzzle;
  #core!: Core;
  #map!: MapHandle;

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
  }

  /** Comes before all else. */
  load(core: Core): MapHandle {
    this.#core = core;
    this.#map = core.makePuzzle(this.#puzzle.width, this.#puzzle.height);
    return this.#map;
  }

  get nodeCount(): number {
    return this.#map.isDeleted() ? 0 : this.#core.boardCount(this.#map);
  }

  placeOf(node: NodeIndex): Tiles {
    return this.#map.isDeleted() ? [] : [...this.#core.tilesAt(this.#map, node >>> 0)];
  }

  readonly nodeOf = (place: Place): NodeIndex =>
    isBoard(this.#puzzle, place) && !this.#map.isDeleted()
      ? this.#core.nodeOfBoard(this.#map, Int32Array.from(place))
      : -1;

  whyMissing(end: string, found: Place): ReturnType<typeof notABoard> {
    return notABoard(this.#puzzle, end, found);
  }

  forgetFrom(first: NodeIndex): void {
    this.#core.forgetBoards(this.#map, first);
  }

  parity(start: NodeIndex, goal: NodeIndex): Parity {
    const [inversions, rows, isReachable] = this.#core.boardParity(this.#map, start, goal);
    return { inversions, rows, isReachable: isReachable === 1 };
  }

  /** See `Puzzle::shuffled` in the core. */
  shuffled(goal: Tiles, depth: number, seed: number): Tiles {
    return this.placeOf(this.#core.shuffledBoard(this.#map, this.nodeOf(goal), depth, seed));
  }

  /** To the goal with the lowest sum, which is h. The estimate must count tiles. */
  terms(node: NodeIndex, { goals, estimate }: Pick<Plan, "goals" | "estimate">): Terms {
    const all = goals.map((goal): Terms => {
      const numbers = this.#core.tileTerms(this.#map, node, goal, estimates.indexOf(estimate));
      return Array.from({ length: numbers.length / 2 }, (_, at) => [numbers[2 * at], numbers[2 * at + 1]]);
    });
    return all.reduce((least, terms) => (sumOf(terms.flat()) < sumOf(least.flat()) ? terms : least));
  }
}

export function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** The world must be a puzzle. */
export function boardsOf(world: World): BoardPlaces {
  return world.places as BoardPlaces;
}
