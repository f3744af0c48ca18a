// Programs that read a problem and print a path, with the search left to write.
import { titleOf } from "../../explain/titles.ts";
import { algorithmTable, defaults } from "../../scene/table.ts";
import type { Task } from "./task.ts";

const cornerRules = {
  never: "It needs both cells beside it to be open.",
  "one-wall": "It needs one of the cells beside it to be open.",
  always: "It may pass between two walls.",
};

/** The comment above the function that is left to write. */
function brief({ settings, isOnGraphs, hasTerrain, hasEstimates }: Task, margin: string): string {
  const { algorithm, moves, corners = defaults.corners } = settings;
  const wanted: Record<string, string> = { cheapest: "a cheapest path", "fewest-moves": "a shortest path" };
  const lines = isOnGraphs
    ? [
        "edges[u] lists the edges from node u, each with the node it leads to and its cost.",
        hasEstimates && "h[u] never overestimates the cost from u to the goal, but it may be inconsistent.",
      ]
    : [
        `grid[y][x] is the cell (x, y). '#' is a wall. Entering ${hasTerrain ? "a digit costs that much, and " : ""}any other cell costs 1.`,
        `A move goes up, down, left or right${moves === 8 ? ", or diagonally" : ""}.`,
        moves === 8 && `A diagonal move costs sqrt(2) times as much. ${cornerRules[corners]}`,
      ];
  return [
    `Write ${titleOf(settings)} here. Return ${wanted[algorithmTable[algorithm].finds] ?? "a path"} with both ends, or an empty list if there is none.`,
    ...lines.filter(Boolean),
  ]
    .map((line) => margin + line)
    .join("\n");
}

/** The two numbers of a cell, in the order in which they are printed. */
const printed = ({ cells }: Task): string[] => (cells === "xy" ? ["x", "y"] : ["y", "x"]);

const pythonGrid = (task: Task): string => `def search(grid, start, goal):
${brief(task, "    # ")}
    return []


height, width = map(int, input().split())
grid = [input() for _ in range(height)]
where = {grid[y][x]: (x, y) for y in range(height) for x in range(width)}

path = search(grid, where["S"], where["G"])
if not path:
    print("no path")
else:
    for x, y in path:
        print(${printed(task).join(", ")})
`;

function pythonGraph(task: Task): string {
  const call = `search(edges, ${task.hasEstimates ? "h, " : ""}start, goal)`;
  return `def ${call}:
${brief(task, "    # ")}
    return []


n, m, start, goal = map(int, input().split())
edges = [[] for _ in range(n)]
for _ in range(m):
    u, v, cost = map(int, input().split())
    edges[u].append((v, cost))
${task.hasEstimates ? "h = list(map(int, input().split()))\n" : ""}
path = ${call}
if not path:
    print("no path")
else:
    for node in path:
        print(node)
`;
}

const cppGrid = (task: Task): string => `#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Cell {
  int x, y;
};

vector<Cell> findPath(const vector<string>& grid, Cell start, Cell goal) {
${brief(task, "  // ")}
  return {};
}

int main() {
  int height, width;
  cin >> height >> width;
  vector<string> grid(height);
  Cell start{}, goal{};
  for (int y = 0; y < height; y++) {
    cin >> grid[y];
    for (int x = 0; x < width; x++) {
      if (grid[y][x] == 'S') start = {x, y};
      if (grid[y][x] == 'G') goal = {x, y};
    }
  }

  vector<Cell> path = findPath(grid, start, goal);
  if (path.empty()) cout << "no path\\n";
  for (Cell cell : path) cout << cell.${printed(task).join(" << ' ' << cell.")} << '\\n';
}
`;

const cppGraph = (task: Task): string => `#include <iostream>
#include <vector>
using namespace std;

struct Edge {
  int to, cost;
};

vector<int> findPath(const vector<vector<Edge>>& edges, ${task.hasEstimates ? "const vector<int>& h, " : ""}int start, int goal) {
${brief(task, "  // ")}
  return {};
}

int main() {
  int n, m, start, goal;
  cin >> n >> m >> start >> goal;
  vector<vector<Edge>> edges(n);
  for (int i = 0; i < m; i++) {
    int from, to, cost;
    cin >> from >> to >> cost;
    edges[from].push_back({to, cost});
  }
${task.hasEstimates ? "  vector<int> h(n);\n  for (int& value : h) cin >> value;\n" : ""}
  vector<int> path = findPath(edges, ${task.hasEstimates ? "h, " : ""}start, goal);
  if (path.empty()) cout << "no path\\n";
  for (int node : path) cout << node << '\\n';
}
`;

const javaGrid = (task: Task): string => `import java.util.*;

class Main {
  record Cell(int x, int y) {}

  static List<Cell> search(String[] grid, Cell start, Cell goal) {
${brief(task, "    // ")}
    return List.of();
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int height = in.nextInt(), width = in.nextInt();
    String[] grid = new String[height];
    Cell start = null, goal = null;
    for (int y = 0; y < height; y++) {
      grid[y] = in.next();
      for (int x = 0; x < width; x++) {
        if (grid[y].charAt(x) == 'S') start = new Cell(x, y);
        if (grid[y].charAt(x) == 'G') goal = new Cell(x, y);
      }
    }

    List<Cell> path = search(grid, start, goal);
    if (path.isEmpty()) System.out.println("no path");
    for (Cell cell : path) System.out.println(cell.${printed(task).join('() + " " + cell.')}());
  }
}
`;

const javaGraph = (task: Task): string => `import java.util.*;

class Main {
  record Edge(int to, int cost) {}

  static List<Integer> search(List<List<Edge>> edges, ${task.hasEstimates ? "int[] h, " : ""}int start, int goal) {
${brief(task, "    // ")}
    return List.of();
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt(), start = in.nextInt(), goal = in.nextInt();
    List<List<Edge>> edges = new ArrayList<>();
    for (int i = 0; i < n; i++) edges.add(new ArrayList<>());
    for (int i = 0; i < m; i++) {
      int from = in.nextInt(), to = in.nextInt(), cost = in.nextInt();
      edges.get(from).add(new Edge(to, cost));
    }
${task.hasEstimates ? "    int[] h = new int[n];\n    for (int i = 0; i < n; i++) h[i] = in.nextInt();\n" : ""}
    List<Integer> path = search(edges, ${task.hasEstimates ? "h, " : ""}start, goal);
    if (path.isEmpty()) System.out.println("no path");
    for (int node : path) System.out.println(node);
  }
}
`;

export const starters = new Map<string, (task: Task) => string>([
  ["python", (task) => (task.isOnGraphs ? pythonGraph : pythonGrid)(task)],
  ["cpp", (task) => (task.isOnGraphs ? cppGraph : cppGrid)(task)],
  ["java", (task) => (task.isOnGraphs ? javaGraph : javaGrid)(task)],
]);
