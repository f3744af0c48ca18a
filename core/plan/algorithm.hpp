// What the core knows about an algorithm. To add one, define an Algorithm in a file of its own and
// list it in algorithm.cpp.
#pragma once

#include "search/search.hpp"

namespace wayfront {

struct Algorithm {
  /// The value of the option `algorithm`.
  std::string_view name;
  /// Its name in a sentence.
  std::string_view title;
  Priority priority = Priority::g_plus_h;
  Revisit revisit = Revisit::improve;

  // An option that it does not use is ignored.
  bool uses_heuristic = false;
  bool uses_weight = false;
  bool uses_goal_test = false;
  /// It keeps no record of visited nodes, whatever the option `tree` says.
  bool is_tree_search = false;
  /// Its moves are straight lines between any two cells, and cost their length.
  bool is_any_angle = false;

  // An option that it cannot serve is refused.
  bool can_search_tree = false;
  bool can_be_bidirectional = false;
  bool needs_goal = true;
  /// Any further refusal, or null.
  Result<void> (*check)(const Map&, const Options&) = nullptr;

  std::unique_ptr<Search> (*start)(const Setup&) = nullptr;
};

/// Null if there is none of that name.
const Algorithm* find_algorithm(std::string_view name);

} // namespace wayfront
