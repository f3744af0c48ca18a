// The terms that a beginner meets, for the page's tips and the manual alike. Each meaning holds for every setting.

export interface Term {
  /** Its heading in the glossary. */
  name: string;
  /** Plain text. */
  meaning: string;
  /** The forms by which it is noticed in a sentence, in lower case. With none, it is too common to mark. */
  words: readonly string[];
}

/** In the order of learning. */
export const glossary = {
  node: {
    name: "Node",
    meaning: "A place that a search can visit. On a grid, each open cell is a node.",
    words: [],
  },
  neighbour: {
    name: "Neighbour",
    meaning: "A node that is one move away.",
    words: [],
  },
  cost: {
    name: "Cost",
    meaning:
      "The price of a move, such as its length or the time it takes. A path costs the sum of its moves, so the cheapest path need not have the fewest.",
    words: [],
  },
  frontier: {
    name: "Frontier",
    meaning:
      "The places that the search has found and that wait for their turn. Each step takes one out. Some books call it the open list.",
    words: ["frontier"],
  },
  expand: {
    name: "Expand",
    meaning:
      "To take a place from those that wait, and look at each of its neighbours. It then counts as explored.",
    words: ["expand", "expands", "expanded", "expansion", "expansions"],
  },
  queue: {
    name: "Queue",
    meaning: "A waiting line: first in, first out. Whatever has waited longest goes next.",
    words: ["queue", "queues"],
  },
  stack: {
    name: "Stack",
    meaning: "A pile: last in, first out. Whatever is on top goes next.",
    words: ["stack"],
  },
  parent: {
    name: "Parent",
    meaning:
      "The place just before this one on its route. Following parents back from the goal gives the path.",
    words: ["parent", "predecessor"],
  },
  g: {
    name: "g",
    meaning: "The cost so far: what it costs to get here along the route that the search has found.",
    words: ["g"],
  },
  h: {
    name: "h",
    meaning: "The cost to go: a guess at what it costs from here to the goal. The heuristic makes the guess.",
    words: ["h"],
  },
  f: {
    name: "f",
    meaning:
      "The total, g + h: a guess at what the whole trip costs by way of here. If a weight is set, h is multiplied by it first.",
    words: ["f"],
  },
  heuristic: {
    name: "Heuristic",
    meaning:
      "A quick rule for guessing the cost from a place to the goal, such as the distance if there were no walls. Its guess is called h.",
    words: ["heuristic", "heuristics"],
  },
  "true-cost": {
    name: "True cost",
    meaning: "What the cheapest path from a place to the goal really costs. It is what h tries to guess.",
    words: ["true cost", "true costs"],
  },
  overestimate: {
    name: "Overestimate",
    meaning: "To guess more than the true cost. It can make A* pass over the cheapest path.",
    words: ["overestimate", "overestimates"],
  },
  admissible: {
    name: "Admissible",
    meaning:
      "A heuristic is admissible if it never guesses more than the true cost. A* relies on this to be sure of a cheapest path.",
    words: ["admissible", "inadmissible"],
  },
  consistent: {
    name: "Consistent",
    meaning:
      "A heuristic is consistent if it is 0 at the goal and no move lowers it by more than the move costs. Plain A* then never expands a place twice.",
    words: ["consistent", "inconsistent"],
  },
  manhattan: {
    name: "Manhattan distance",
    meaning:
      "The distance across plus the distance up or down, as if there were no walls. 4 across and 3 down make 7. A puzzle adds this up over its tiles.",
    words: ["manhattan distance", "manhattan"],
  },
  octile: {
    name: "Octile distance",
    meaning:
      "The distance in 8 directions, as if there were no walls: diagonally as far as that helps, then straight. 4 across and 3 down make 3 diagonal moves and 1 straight one.",
    words: ["octile distance", "octile"],
  },
  euclidean: {
    name: "Straight-line distance",
    meaning: "The distance as a ruler measures it, also called Euclidean. 4 across and 3 down make 5.",
    words: ["straight-line distance", "euclidean"],
  },
  chebyshev: {
    name: "Chebyshev distance",
    meaning:
      "The distance across or the distance up or down, whichever is greater, as a chess king moves. 4 across and 3 down make 4.",
    words: ["chebyshev distance", "chebyshev"],
  },
  landmarks: {
    name: "Landmark",
    meaning:
      "A node whose true cost to and from every other is worked out in advance. If it is 20 from here and 8 from the goal, the goal is at least 12 away.",
    words: ["landmarks", "landmark"],
  },
  weight: {
    name: "Weight",
    meaning:
      "A number by which h is multiplied. Above 1, the search often ends sooner, but its path may cost more.",
    words: ["weight"],
  },
  tie: {
    name: "Tie",
    meaning:
      "Two waiting places look equally good. The tie rule, one of the settings, says which goes first.",
    words: ["tie rule", "tied"],
  },
  "uniform-cost": {
    name: "Uniform-cost search",
    meaning: "Another name for Dijkstra's algorithm, used in courses on artificial intelligence.",
    words: ["uniform-cost search"],
  },
  "negative-cycle": {
    name: "Negative cycle",
    meaning:
      "A route that comes back to where it began, and whose costs add up to less than 0. Each lap makes a path cheaper, so no path through it is the cheapest.",
    words: ["negative cycle"],
  },
  reopen: {
    name: "Reopen",
    meaning: "To make an expanded place wait again, because a cheaper route to it has turned up.",
    words: ["reopen", "reopens", "reopened", "reopening"],
  },
  stale: {
    name: "Stale",
    meaning:
      "An old entry for a place that has since been given a newer one. It should be thrown away when its turn comes.",
    words: ["stale"],
  },
  "tree-search": {
    name: "Tree search",
    meaning:
      "A search that keeps whole paths and does not remember where it has been, so it may reach one place many times.",
    words: ["tree search"],
  },
  bidirectional: {
    name: "Bidirectional search",
    meaning: "Two searches that take turns, one from the start and one back from the goal, and meet between.",
    words: ["bidirectional"],
  },
  bound: {
    name: "Bound",
    meaning:
      "The f past which a search gives a route up. IDA* raises it with each round, and branch and bound lowers it with each better path.",
    words: ["bound"],
  },
  prune: {
    name: "Prune",
    meaning: "To give up on a route because its f is too high for the bound.",
    words: ["prune", "pruned"],
  },
  cutoff: {
    name: "Cutoff",
    meaning:
      "The end of a search that found no goal, but whose depth limit hid a move. A path may lie deeper.",
    words: ["cutoff"],
  },
  level: {
    name: "Level",
    meaning:
      "The entries whose routes have the same number of moves. Beam search keeps only a few of each level.",
    words: ["level"],
  },
  "jump-point": {
    name: "Jump point",
    meaning:
      "The goal, or a cell where a cheapest path may have to turn. Jump Point Search skips the cells in between.",
    words: ["jump point", "jump points"],
  },
  "any-angle": {
    name: "Any-angle path",
    meaning: "A path of straight lines in any direction, not only along the grid's 4 or 8.",
    words: ["any-angle"],
  },
  "adjacency-list": {
    name: "Adjacency list",
    meaning:
      "A way to store a graph: each node has a list of its neighbours and what the moves to them cost.",
    words: ["adjacency list"],
  },
  "adjacency-matrix": {
    name: "Adjacency matrix",
    meaning:
      "A way to store a graph: a table with a row and a column for each node. An entry is the cost from its row to its column.",
    words: ["adjacency matrix"],
  },
} as const satisfies Record<string, Term>;

export type TermId = keyof typeof glossary;
