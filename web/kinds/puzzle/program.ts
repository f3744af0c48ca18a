// A puzzle in a Python or a C++ program.
import type { Plan } from "../../engine/contract.ts";
import { braces, ends as cppEnds } from "../../explain/cpp/map.ts";
import { code, type Language, type MapText } from "../../explain/listing.ts";
import { ends as pythonEnds } from "../../explain/python/map.ts";
import type { Direction, Puzzle, PuzzleScene, Tiles } from "../../scene/types.ts";
import type { WorldOf } from "../kind.ts";
import { blankSteps } from "./tiles.ts";

type Writer = (
  puzzle: Puzzle,
  plan: Plan,
  steps: (readonly number[])[],
  tilesOf: (node: number) => Tiles,
  withHeuristic: boolean,
) => string;

const conflictsRule = "In a line, all but a longest run of tiles that are in order must step aside and back.";

const inPython: Writer = ({ width, height }, plan, steps, tilesOf, withHeuristic) => {
  const tuple = (items: readonly number[]): string => `(${items.join(", ")})`;
  const hasConflicts = plan.estimate === "conflicts";
  const heuristic = code(
    hasConflicts &&
      `# ${conflictsRule}
def conflicts(n, goal, line):
    homes = [goal.index(n[at]) for at in line if n[at] and goal.index(n[at]) in line]
    runs = []
    for home in homes:
        runs.append(1 + max((run for run, before in zip(runs, homes) if before < home), default=0))
    return 2 * (len(homes) - max(runs, default=0))

`,
    `def distance(n, goal):
    total = 0
    for at, tile in enumerate(n):
        home = goal.index(tile)
        if tile:
            total += ${plan.estimate === "misplaced" ? "at != home" : "abs(at % W - home % W) + abs(at // W - home // W)"}`,
    hasConflicts &&
      `    total += sum(conflicts(n, goal, range(y * W, y * W + W)) for y in range(H))
    total += sum(conflicts(n, goal, range(x, W * H, W)) for x in range(W))`,
    `    return total


def h(n):
    return min(distance(n, goal) for goal in GOALS)`,
  );
  return code(
    `# A board is its tiles row by row, with 0 for the blank.
W, H = ${width}, ${height}
${pythonEnds(plan, (node) => tuple(tilesOf(node)))}
STEPS = [${steps.map(tuple).join(", ")}]


def neighbours(n):
    blank, found = n.index(0), []
    for dx, dy in STEPS:
        x, y = blank % W + dx, blank // W + dy
        if 0 <= x < W and 0 <= y < H:
            m = list(n)
            m[blank], m[y * W + x] = m[y * W + x], 0
            found.append(tuple(m))
    return found


def cost(a, b):
    return 1`,
    withHeuristic && `\n\n${plan.estimate === "zero" ? "def h(n):\n    return 0" : heuristic}`,
  );
};

const inCpp: Writer = ({ width, height }, plan, steps, tilesOf, withHeuristic) => {
  const hasConflicts = plan.estimate === "conflicts";
  const heuristic = code(
    hasConflicts &&
      `// ${conflictsRule}
int conflicts(const Board& board, const Board& goal, int first, int stride, int length) {
  vector<int> runs(length);
  int members = 0;
  for (int at = 0; at < length; at++) {
    int tile = board[first + at * stride];
    for (int home = 0, longest = 0; home < length; longest = max(longest, runs[home++]))
      if (tile && tile == goal[first + home * stride]) runs[home] = longest + 1, members++;
  }
  return 2 * (members - *max_element(runs.begin(), runs.end()));
}
`,
    `double h(int n, const vector<int>& targets = GOALS) {
  double least = INF;
  for (int t : targets) {
    double total = 0;
    for (int at = 0; at < W * H; at++) {
      int tile = boards[n][at], home = square_of(tile, boards[t]);
      if (tile) total += ${plan.estimate === "misplaced" ? "at != home" : "abs(at % W - home % W) + abs(at / W - home / W)"};
    }`,
    hasConflicts &&
      `    for (int y = 0; y < H; y++) total += conflicts(boards[n], boards[t], y * W, 1, W);
    for (int x = 0; x < W; x++) total += conflicts(boards[n], boards[t], x, W, H);`,
    `    least = min(least, total);
  }
  return least;
}`,
  );
  return code(
    `#include <cstdlib>
#include <map>
// A board is its tiles row by row, with 0 for the blank. Up to N are numbered, as they are met.
using Board = vector<int>;
const int W = ${width}, H = ${height};
const int N = 4000000;
vector<Board> boards;
map<Board, int> numbers;

int node_of(const Board& board) {
  auto [entry, is_new] = numbers.emplace(board, int(boards.size()));
  if (is_new) boards.push_back(board);
  if (entry->second == N) puts("too many boards"), exit(1);
  return entry->second;
}

${cppEnds(plan, (node) => `node_of(${braces(tilesOf(node))})`)}
const int STEPS[][2] = ${braces(steps.map(braces))};

int square_of(int tile, const Board& board) { return int(find(board.begin(), board.end(), tile) - board.begin()); }
double cost(int, int) { return 1; }

string name(int n) {
  string text;
  for (int tile : boards[n]) text += (text.empty() ? "(" : ", ") + to_string(tile);
  return text + ")";
}

vector<int> neighbours(int n) {
  vector<int> found;
  int blank = square_of(0, boards[n]);
  for (auto [dx, dy] : STEPS) {
    int x = blank % W + dx, y = blank / W + dy;
    if (x < 0 || x >= W || y < 0 || y >= H) continue;
    Board board = boards[n];
    swap(board[blank], board[y * W + x]);
    found.push_back(node_of(board));
  }
  return found;
}`,
    withHeuristic && `\n${plan.estimate === "zero" ? "double h(int) { return 0; }" : heuristic}`,
  );
};

export function puzzleProgram(
  world: WorldOf<PuzzleScene>,
  plan: Plan,
  language: Language,
  withHeuristic: boolean,
): MapText {
  const steps = (plan.neighbours as readonly Direction[])
    .map((way) => blankSteps[way])
    .filter((step) => !!step);
  const write = { cpp: inCpp, python: inPython }[language];
  const text = write(world.scene.puzzle, plan, steps, (node) => world.placeOf(node) as Tiles, withHeuristic);
  return { text, plan, isStandIn: false, leftOut: [] };
}
