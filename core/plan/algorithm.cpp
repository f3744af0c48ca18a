#include "plan/algorithm.hpp"

namespace wayfront {

extern const Algorithm astar, bfs, dfs, greedy, dijkstra, jps, theta, ida;

const Algorithm* find_algorithm(std::string_view name) {
  for (const Algorithm* algorithm : {&astar, &bfs, &dfs, &greedy, &dijkstra, &jps, &theta, &ida})
    if (algorithm->name == name) return algorithm;
  return nullptr;
}

} // namespace wayfront
