// A search as someone may have written it, rightly or with a mistake.
#pragma once

#include "plan/plan.hpp"

namespace wayfront {

/// What a second route to a waiting node does.
enum class Rival : std::uint8_t {
  loses,
  wins,
  wins_if_cheaper,
  wins_if_dearer,
  /// Both wait with the same key, as in greedy search, so either may come out first.
  may_win,
  /// The node gets the cheaper route, but stays where it was in the frontier.
  wins_unsorted,
  /// The node gets the route whatever it costs, and comes out by the best key that it has had.
  overwrites_route,
  /// g is right, but the parent is the last to offer.
  overwrites_parent,
  /// The same, even once the node is expanded.
  overwrites_any_parent,
};

/// Which entries come out, and are logged, besides each node's live one.
enum class Spares : std::uint8_t {
  none,
  /// Any of the routes that lost while the node waited, or that tied later, as rounding errors allow.
  some,
  /// Every neighbour is pushed, and each entry is logged before the test for being visited.
  every,
};

/// A fault in the loop itself.
enum class Slip : std::uint8_t {
  none,
  highest_first,
  stuck_on_stale,
  all_zero,
  zero_but_first,
  unmarked,
  last_move_as_g,
  last_move_in_key,
};

/// What becomes of a move off the top or the left of a grid.
enum class Wrap : std::uint8_t {
  none,
  negative,        ///< the cell has a negative number, and the wall or terrain of the far side
  negative_shared, ///< and the far side's g and parent too
  far_side,
};

/// How a program takes a grid for another.
struct Misreading {
  bool swaps_cells = false;
  bool swaps_bounds = false;
  bool swaps_ends = false;
  Wrap wrap = Wrap::none;

  friend bool operator==(Misreading, Misreading) = default;
};

struct Program {
  /// Gives the ends, rules, h, key and goal test.
  Plan plan;
  Rival rival = Rival::wins_if_cheaper;
  bool reopens = false;
  Spares spares = Spares::none;
  /// It stops at no goal.
  bool runs_on = false;
  Slip slip = Slip::none;
  bool ignores_costs = false;
  Misreading misreading{};
};

/// The plan of the search that was meant. Refuses one that cannot be checked.
Result<Plan> plan_to_check(Plan plan);

/// The usual ways to write the plan's search rightly. The first is Wayfront's own.
std::vector<Program> right_programs(const Plan& plan);

/// The ways in which programs make a mistake, the commonest first. None if it cannot be made in this search.
std::vector<Program> faulty_programs(const Plan& plan, SuspectName mistake);

/// The plan under each other built-in h, if it names none. They may overestimate.
std::vector<Plan> with_other_heuristics(const Plan& plan);

/// The plan, and those of its other heuristics under which a mistake can be recognised.
std::vector<Plan> with_likely_heuristics(const Plan& plan);

} // namespace wayfront
