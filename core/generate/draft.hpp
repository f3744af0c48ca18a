// A map as plain numbers, which is easy to change and to turn into a scene.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace wayfront {

struct Draft {
  // Each kind fills its own fields, and leaves the others empty.

  /// A grid's rows, end to end.
  std::string cells;
  std::uint32_t width = 0;

  /// x and y of each of a graph's nodes in turn.
  std::vector<std::uint32_t> positions;
  /// From, to and cost of each edge in turn.
  std::vector<std::uint32_t> edges;
  /// h of each node, or nothing.
  std::vector<std::uint32_t> estimates;

  std::uint32_t start = 0;
  std::uint32_t goal = 0;

  [[nodiscard]] std::uint32_t size() const {
    return static_cast<std::uint32_t>(cells.size() + (positions.size() / 2));
  }
  /// The straight distance between two of a graph's nodes, rounded down or up.
  [[nodiscard]] std::uint32_t distance(std::size_t from, std::size_t to, bool round_up) const;
};

/// A to Z, then AA to ZZ.
std::string letter_name(std::uint32_t node);

} // namespace wayfront
