import { inputError } from "../../scene/input-error.ts";
import { limits } from "../../scene/limits.ts";
import { keyed, whole } from "../../scene/shapes.ts";
import type { PuzzleScene, Tiles } from "../../scene/types.ts";
import { counted } from "../../scene/wording.ts";
import type { Kind } from "../kind.ts";
import { BoardPlaces, boardsOf } from "./core.ts";
import { formatBoard, isBoard, notABoard, readTiles, solvedBoard, swapped } from "./tiles.ts";

const side = whole(2, limits.puzzleSide);

/** For a step that takes no time. */
function* ready<Value>(value: Value): Generator<undefined, Value> {
  yield;
  return value;
}

export const puzzleKind: Kind<PuzzleScene> = {
  name: "puzzle",
  words: {
    place: "board",
    costs: "costs",
    firstByName: "",
    winnerByName: "",
    argument: "TILES",
    moves:
      "A board is written row by row. A move takes the blank one square, and costs 1. No heuristic counts the blank.",
  },
  hasNames: false,
  hasDirections: true,
  hasMoveRules: false,
  hasOneWayMoves: false,
  makesStates: true,
  withAllStates({ puzzle }, goals) {
    if (puzzle.width * puzzle.height > 9) throw inputError("too-many-boards");
    // A swap leads to the half of the boards that no move does.
    const goal = goals[0] as Tiles;
    return {
      version: 1,
      puzzle: { ...puzzle },
      start: swapped(goal, goal.indexOf(1), goal.indexOf(2)),
      goals,
    };
  },

  schema: keyed({ width: side, height: side }),
  *check(scene) {
    const { puzzle, start, goals = [] } = scene;
    if (!scene.goals) scene.goal ??= solvedBoard(puzzle);
    for (const place of [start, scene.goal, ...goals])
      if (place !== undefined && !isBoard(puzzle, place))
        throw notABoard(puzzle, place === start ? "start" : "goal", place);
    yield;
  },

  places: ({ puzzle }) => new BoardPlaces(puzzle),
  load: (core, _, places) => ready((places as BoardPlaces).load(core)),
  readDraft() {
    throw inputError("needs-map");
  },

  whyHopeless(world, { start, goals }) {
    const parities = goals.map((goal) => boardsOf(world).parity(start, goal));
    if (goals.length === 0 || parities.some(({ isReachable }) => isReachable)) return undefined;
    const [{ inversions, rows }] = parities;
    const pairs = `${counted(inversions, "pair")} of tiles ${inversions === 1 ? "is" : "are"} in the opposite order to ${goals.length > 1 ? "the first" : "the"} goal’s`;
    const why =
      world.scene.puzzle.width % 2 === 1
        ? ". Each move changes that count by an even number"
        : `, and the blank is ${counted(rows, "row")} from its own. Each move keeps the sum of the two odd`;
    return `No solution, by parity: read row by row, ${pairs}${why}, so it never gets to 0.`;
  },

  measure: ({ puzzle }) => ({ counts: { ...puzzle }, text: `${puzzle.width} × ${puzzle.height} squares` }),
  untitled: ({ puzzle: { width, height } }) => `Puzzle of ${width} × ${height}`,
  entries: ({ puzzle }) => puzzle.width * puzzle.height,

  pack: ({ puzzle }) => ready({ json: puzzle, parts: [] }),
  unpack: ready,

  anyPlace: ({ puzzle }) => solvedBoard(puzzle),
  chooseStart: async ({ puzzle }, goal) => goal ?? solvedBoard(puzzle),
  impliedGoal: ({ puzzle }) => solvedBoard(puzzle),
  label: (place, _, { puzzle }) => (typeof place === "string" ? place : formatBoard(place as Tiles, puzzle)),
  readLabel({ scene: { puzzle } }, text) {
    const tiles = readTiles(text);
    if (!isBoard(puzzle, tiles)) throw notABoard(puzzle, "board", tiles);
    return tiles;
  },
  readArgument: readTiles,
  longestRoute: 6,
};
