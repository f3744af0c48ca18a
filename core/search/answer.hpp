// The result of a search that has ended.
#pragma once

#include "search/search.hpp"

namespace wayfront {

/// When a depth-first search came to a node, and when it backed up from it. One clock counts both from 1.
struct Times {
  std::uint32_t discovered = 0;
  std::uint32_t finished = 0;
};

struct Answer {
  Status status = Status::running;
  /// Includes both ends. Empty unless the status is `found`.
  std::vector<Node> path;
  /// The path's real cost under the rules, with √2 not rounded to units.
  double cost = 0;
  std::uint64_t expanded = 0;
  /// With no goal: each node that was taken, once, and the real cost of its route.
  std::vector<Branch> reached;
  std::vector<double> reached_costs;
  /// With `negative_cycle`: its nodes in order, each once.
  std::vector<Node> cycle;
  /// Where no path can visit every goal: `Tour::obstacle`.
  std::vector<Node> obstacle;
  /// Floyd-Warshall: the costs between all nodes, row by row, and infinite where there is no path.
  std::vector<double> distances;
  /// Only for a DFS that is complete and is no tree search.
  std::vector<Times> reached_times;
};

/// The real cost of a legal path.
double cost_of(std::span<const Node> path, const Plan& plan);

Answer answer_of(const Search& search, const Plan& plan);

/// Runs a search to its end.
Answer solve(const Plan& plan, Workspace& workspace);
Result<Answer> solve(const Map& map, Options options);

} // namespace wayfront
