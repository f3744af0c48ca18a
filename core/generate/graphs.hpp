// Seeded graphs on a shaken lattice. No two edges cross, the start reaches every node, and no edge
// costs less than its length. They use whole numbers only, so a seed gives the same graph everywhere.
#pragma once

#include "error.hpp"
#include "generate/draft.hpp"
#include "table/lists.hpp"

namespace wayfront {

/// As many as have names from A to ZZ.
inline constexpr std::uint32_t largest_small_graph = 702;

/// The edges serve a directed graph and an undirected one alike: no pair of nodes has two.
Result<Draft> generate_graph(GraphKind kind, std::uint32_t nodes, std::uint32_t seed);

} // namespace wayfront
