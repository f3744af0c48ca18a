// The largest input that the core takes. Readers check these before they take memory.
#pragma once

#include <cstdint>

namespace wayfront::limits {

inline constexpr std::uint32_t grid_side = 4096;
inline constexpr std::uint32_t graph_nodes = 1'000'000;
inline constexpr std::uint32_t graph_edges = 4'000'000;
inline constexpr std::uint32_t matrix_nodes = 4096;
/// For Floyd-Warshall.
inline constexpr std::uint32_t pair_nodes = 600;
/// The edges that Bellman-Ford may try, unless `limit` is set.
inline constexpr std::uint64_t edge_tries = 1'000'000'000;
inline constexpr std::uint32_t goals = 10'000;
/// For one table of landmarks.
inline constexpr std::uint32_t landmark_bytes = 256U << 20U;
inline constexpr std::uint32_t formula_length = 500;
inline constexpr std::uint32_t formula_nesting = 32;
/// The goals that one path may have to visit, and their number times the map's places.
inline constexpr std::uint32_t tour_goals = 30;
inline constexpr std::uint32_t tour_costs = 32'000'000;
/// The paths that a tree search may hold.
inline constexpr std::uint32_t tree_paths = 16'000'000;
/// The expansions in a world that is too large to search whole, unless `limit` is set.
inline constexpr std::uint32_t vast_expansions = 500'000;
/// The routes that a best-first search may queue there, whatever its limit.
inline constexpr std::uint32_t vast_routes = 8'000'000;
/// Past this many events, a recording leaves out the neighbours that were left alone, and the scans.
inline constexpr std::uint32_t detailed_events = 16'000'000;
inline constexpr std::uint32_t recording_bytes = 1536U << 20U;
/// 2^53: JavaScript's numbers hold every whole cost up to it.
inline constexpr double path_cost = 9'007'199'254'740'992.0;

} // namespace wayfront::limits
