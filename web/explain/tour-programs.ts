// Turns a program's map into the states of a search that visits every goal. The search itself stays as it is.
import type { Plan } from "../engine/contract.ts";
import type { Language } from "./listing.ts";

/** The C++ program has arrays for all states. */
export const mostGoalsIn = { python: 30, cpp: 10 };

function inPython(map: string, { estimate, estimateScale }: Plan, withHeuristic: boolean): string {
  const distance = `def distance(place, goal):
    if place not in KNOWN:
        best, waiting = {}, [(0, place)]
        while waiting:
            so_far, n = heappop(waiting)
            if n not in best:
                best[n] = so_far
                for m in places_beside(n):
                    heappush(waiting, (so_far + move_cost(n, m), m))
        KNOWN[place] = best
    return KNOWN[place].get(goal, inf)


KNOWN = {}


def h(n):
    place, left = n`;
  const estimates: Partial<Record<Plan["estimate"], string>> = {
    "spanning-tree": `${distance}
    total = min((distance(place, goal) for goal in left), default=0)
    # Prim's algorithm adds a minimum spanning tree.
    tree, rest = list(left)[:1], list(left)[1:]
    while rest:
        link, goal = min((min(distance(a, b), distance(b, a)), b)
                         for a in tree for b in rest)
        total += link
        tree.append(goal)
        rest.remove(goal)
    return total`,
    farthest: `${distance}\n    return max((distance(place, goal) for goal in left), default=0)`,
    "goals-left": `def h(n):\n    return ${estimateScale} * len(n[1])`,
  };
  const places = map
    .replace(/^START/m, "FIRST")
    .replace(/^GOALS/m, "TO_VISIT")
    .replace(/^def neighbours/m, "def places_beside")
    .replace(/^def cost/m, "def move_cost");
  return `${places}


# A state is a place and the goals that are left.
START = (FIRST, frozenset(TO_VISIT) - {FIRST})
GOALS = [(goal, frozenset()) for goal in TO_VISIT]


def neighbours(n):
    place, left = n
    return [(m, left - {m}) for m in places_beside(place)]


def cost(a, b):
    return move_cost(a[0], b[0])${withHeuristic ? `\n\n\n${estimates[estimate] ?? "def h(n):\n    return 0"}` : ""}`;
}

function inCpp(map: string, { estimate, estimateScale }: Plan, withHeuristic: boolean): string {
  const distance = `// The true cost, by relaxing moves until none improves.
double distance(int place, int goal) {
  static vector<vector<double>> known(PLACES);
  vector<double>& best = known[place];
  if (best.empty()) {
    best.assign(PLACES, INF);
    best[place] = 0;
    vector<int> changed = {place};
    for (size_t i = 0; i < changed.size(); i++)
      for (int m : places::neighbours(changed[i]))
        if (double route = best[changed[i]] + places::cost(changed[i], m); route < best[m]) {
          best[m] = route;
          changed.push_back(m);
        }
  }
  return best[goal];
}

`;
  const bodies: Partial<Record<Plan["estimate"], string>> = {
    "spanning-tree": `  if (left.empty()) return 0;
  double total = INF;
  for (int goal : left) total = min(total, distance(n % PLACES, goal));
  // Prim's algorithm adds a minimum spanning tree. The first k goals are in it.
  for (size_t k = 1; k < left.size(); k++) {
    double link = INF;
    for (size_t a = 0; a < k; a++)
      for (size_t b = k; b < left.size(); b++)
        if (double d = min(distance(left[a], left[b]), distance(left[b], left[a])); d < link) {
          link = d;
          swap(left[k], left[b]);
        }
    total += link;
  }
  return total;`,
    farthest: `  double most = 0;
  for (int goal : left) most = max(most, distance(n % PLACES, goal));
  return most;`,
    "goals-left": `  return ${estimateScale} * left.size();`,
  };
  const body = bodies[estimate];
  const h = body
    ? `${body.includes("distance") ? distance : ""}double h(int n) {
  vector<int> left;
  for (int i = 0; i < K; i++)
    if (n / PLACES >> i & 1) left.push_back(places::GOALS[i]);
${body}
}`
    : "double h(int) { return 0; }";
  return `namespace places {
${map}
}

// A state is a place and the goals that are left, one bit each: left * PLACES + place.
const int PLACES = places::N, K = places::GOALS.size();
[[maybe_unused]] const int N = PLACES << K;

int arrive(int place, int left) {
  for (int i = 0; i < K; i++)
    if (places::GOALS[i] == place) left &= ~(1 << i);
  return left * PLACES + place;
}

const int START = arrive(places::START, (1 << K) - 1);
const vector<int> GOALS = places::GOALS;  // With none left.

string name(int n) { return places::name(n % PLACES); }
double cost(int a, int b) { return places::cost(a % PLACES, b % PLACES); }

vector<int> neighbours(int n) {
  vector<int> found;
  for (int m : places::neighbours(n % PLACES)) found.push_back(arrive(m, n / PLACES));
  return found;
}${withHeuristic ? `\n\n${h}` : ""}`;
}

export const overStates: Record<Language, typeof inPython> = { python: inPython, cpp: inCpp };
