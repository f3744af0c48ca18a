// What a caller asks for. `make_plan` checks it. The options are declared in core/table/options.json.
#pragma once

#include "plan/set_of.hpp"
#include "table/lists.hpp"
#include "world/graph.hpp"
#include "world/grid_moves.hpp"

#include <optional>

namespace wayfront {

struct Options {
  Node start = no_node;
  /// The search ends at the first one taken. With none, an algorithm that needs none reaches all it can.
  std::vector<Node> goals;
  /// Whether a graph's h values are estimates for these goals, so that `auto` may use them.
  bool goals_fit_given_h = true;

#include "table/option_fields.inc"

  /// Where the first landmarks stand. Any that is missing, or is no open node, is chosen by the core.
  std::vector<Node> landmarks_at;
};

struct OptionFacts {
  /// Its name in JavaScript, and so in messages.
  std::string_view id;
  /// The range of a number.
  int least = 0;
  std::optional<int> most;
};

// This defines:
// - `option_facts`, indexed by `Option`;
// - `for_each_option(options, visit)`, which calls `visit(option, field)` for each in the table's order;
// - `reset_unused(options, used)`, which gives each other option its value `unused`, if it has one.
#include "table/options.inc"

} // namespace wayfront
