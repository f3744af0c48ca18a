// A program written against the release 3588919, with every option that it had. It must compile as it is.
#include "search/answer.hpp"

#include <cstdio>

int main() {
  using namespace wayfront;
  const Result<Graph> graph =
      Graph::make({.directed = true,
                   .names = {"S", "A", "G"},
                   .edges = {{.from = 0, .to = 1, .cost = 1}, {.from = 1, .to = 2, .cost = 2}}});
  if (!graph) return 1;
  const Map map(*graph);

  Options options{
      .start = 0,
      .goals = {2},
      .goals_fit_given_h = true,
      .algorithm = "dijkstra",
      .bidirectional = false,
      .heuristic = "zero",
      .weight = 1,
      .rules = {.diagonals = true, .corners = Corners::never, .diagonal_cost = 1.5},
      .node_order = NodeOrder::name_reversed,
      .ties = Ties::oldest,
      .goal_test = GoalTest::expand,
      .reopen = true,
      .tree = false,
      .count_goal = false,
      .limit = 100,
      .storage = Storage::matrix,
      .show_stale = false,
  };
  const Result<Answer> answer = solve(map, options);
  if (!answer || answer->status != Status::found) return 1;
  std::printf("cost %g, %zu nodes, %d expanded\n", answer->cost, answer->path.size(),
              static_cast<int>(answer->expanded));

  options.start = 9;
  const std::string message = solve(map, options).error().message;
  std::puts(message.c_str());
}
