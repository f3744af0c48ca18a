// What a caller asks for. `make_plan` checks it.
#pragma once

#include "world/graph.hpp"
#include "world/grid_moves.hpp"

#include <optional>

namespace wayfront {

enum class Ties : std::uint8_t { deepest, oldest, newest, name };
enum class GoalTest : std::uint8_t { expand, generate };
enum class Storage : std::uint8_t { list, matrix };

struct Options {
  Node start = no_node;
  /// The search ends at the first one taken. With none, BFS and Dijkstra reach all they can.
  std::vector<Node> goals;
  /// Whether a graph's h values are estimates for these goals, so that `auto` may use them.
  bool goals_fit_given_h = true;

  std::string algorithm = "astar";
  bool bidirectional = false;
  /// "auto", one of `estimate_names`, or a formula.
  std::string heuristic = "auto";
  double weight = 1;
  Rules rules;
  NodeOrder node_order = NodeOrder::nodes;
  Ties ties = Ties::deepest;
  GoalTest goal_test = GoalTest::expand;
  bool reopen = true;
  bool tree = false;
  bool count_goal = true;
  /// The most expansions.
  std::optional<std::uint64_t> limit;
  Storage storage = Storage::list;
  /// Whether a timeline shows replaced entries until they come out. The search is the same.
  bool show_stale = false;
};

} // namespace wayfront
