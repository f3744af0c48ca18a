// Options, checked against a map and worked out into what the loop needs.
#pragma once

#include "frontier/order.hpp"
#include "heuristics/heuristic.hpp"

namespace wayfront {

struct Algorithm;
struct Setup;
class Search;

/// What a search does about a neighbour that it has reached before.
enum class Revisit : std::uint8_t {
  never,          ///< BFS keeps the first route
  while_waiting,  ///< DFS keeps the latest
  improve,        ///< a cheaper route replaces a waiting one
  improve_reopen, ///< and brings an expanded node back to the frontier
};

struct Plan {
  /// To visit every goal, it is a `Tour`, and the ends in `options` are its states.
  Map map;
  /// Those that the algorithm does not use have their neutral values.
  Options options;
  const Algorithm* algorithm = nullptr;
  /// Makes the search. The plan must outlive it.
  std::unique_ptr<Search> (*start)(const Setup&) = nullptr;

  Order order;
  Revisit revisit = Revisit::improve;
  Heuristic heuristic;
  /// To the start, for the backward half of a bidirectional search.
  Heuristic backward_heuristic;

  [[nodiscard]] const Heuristic& heuristic_for(bool backward) const {
    return backward ? backward_heuristic : heuristic;
  }
  [[nodiscard]] bool is_goal(Node node) const {
    return options.goals.size() == 1 ? node == options.goals[0]
                                     : std::ranges::binary_search(options.goals, node);
  }

  /// The range of the costs of single moves.
  [[nodiscard]] Cost cheapest_move() const { return map.world().move_costs(options.rules).cheapest; }
  [[nodiscard]] Cost dearest_move() const { return map.world().move_costs(options.rules).dearest; }
};

/// Refuses ends that are missing or on a wall, and settings that cannot work together.
Result<Plan> make_plan(const Map& map, Options options);

/// The quick part of `make_plan`, for a `Preparation`. It cannot be searched.
Result<Plan> draft_plan(const Map& map, Options options);

/// A plan with no ends and no algorithm, which is enough for `make_space`.
Result<Plan> make_movement_plan(const Map& map, Options options);

} // namespace wayfront
