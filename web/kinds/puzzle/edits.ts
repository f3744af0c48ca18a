import { createWorld } from "../../engine/world.ts";
import type { Puzzle, PuzzleScene } from "../../scene/types.ts";
import { boardsOf } from "./core.ts";
import { solvedBoard } from "./tiles.ts";

/** With the usual goal, and a start that is shuffled from it. */
export async function newPuzzle(
  { width, height }: Puzzle,
  { depth, seed }: { depth: number; seed: number },
): Promise<PuzzleScene> {
  const puzzle = { width, height };
  const goal = solvedBoard(puzzle);
  const world = await createWorld({ version: 1, puzzle });
  const start = boardsOf(world).shuffled(goal, depth, seed);
  world.dispose();
  return { version: 1, puzzle, start, goal };
}
