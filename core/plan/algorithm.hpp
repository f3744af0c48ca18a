// What the core knows about an algorithm: its row of core/table/algorithms.json, and its code.
#pragma once

#include "search/search.hpp"

namespace wayfront {

class ListedSearch;

/// An algorithm's own file defines one, named after its id: `extern const Implementation bfs_implementation`.
struct Implementation {
  Priority priority = Priority::g_plus_h;
  Revisit revisit = Revisit::improve;
  /// A refusal that the table cannot express, or null.
  Result<void> (*check)(const Map&, const Options&) = nullptr;
  std::unique_ptr<Search> (*start)(const Setup&) = nullptr;
  /// The same search for practice and checks to steer, where it is not the best-first loop: see `is_listed`.
  std::unique_ptr<ListedSearch> (*start_listed)(const Setup&) = nullptr;
};

struct Algorithm {
  /// The value of the option `algorithm`.
  std::string_view id;
  /// Another value that means the same, or empty.
  std::string_view other_id;
  /// Its name in a message.
  std::string_view title;
  Finds finds;
  /// Beyond the options that are for all.
  SetOf<Option> uses;
  SetOf<WorldKind> worlds;
  /// Completes "It needs a grid, …".
  std::string_view worlds_reason;
  Sweep sweeps;
  Strides strides;
  bool is_any_angle = strides == Strides::any_angle;
  bool runs_without_goal = false;
  bool can_be_practised = false;
  /// It keeps no record of visited nodes, whatever the option `tree` says.
  bool is_tree_search = false;
  const Implementation* implementation;
};

/// In the table's order.
std::span<const Algorithm> all_algorithms();

/// Null if there is none with that id.
const Algorithm* find_algorithm(std::string_view id);

/// The titles of those that pass a test, as "BFS, Dijkstra and A*".
std::string titles_where(bool (*test)(const Algorithm&));

/// The kinds of world that it runs on, as "a grid or a graph".
std::string worlds_of(const Algorithm& algorithm);

} // namespace wayfront
