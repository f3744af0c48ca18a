// What can be wrong with a map that is given or asked for.
#pragma once

#include "error.hpp"

namespace wayfront::errors {

inline constexpr Problem<> costs_too_large{
    "costs-too-large", "The costs are too large: a path on this map could cost more than 2^53 (about 9 × "
                       "10^15), the limit for exact sums. Scale the costs down."};
inline constexpr Problem<Text, Text, Count> edge_too_fine{
    "edge-too-fine",
    R"(The cost of the edge from "{from}" to "{to}" has too many decimals: beside this map's largest costs, )"
    "only {decimals} can be added up exactly. Round it, or bring the small and large costs closer together."};
inline constexpr Problem<Text, Count> terrain_too_fine{
    "terrain-too-fine",
    R"(The cost of the terrain "{letter}" has too many decimals: beside this map's largest costs, only )"
    "{decimals} can be added up exactly. Round it, or bring the small and large costs closer together."};
inline constexpr Problem<Count> diagonal_too_fine{
    "diagonal-too-fine",
    "A diagonal move has too many decimals: beside this map's largest costs, only {decimals} can be added up "
    "exactly. Use 4 directions or a diagonalCost of 1 or 2, or bring the small and large costs closer "
    "together."};

inline constexpr Problem<> grid_not_rectangle{"grid-not-rectangle",
                                              "A grid needs at least one cell, and rows of one length."};
inline constexpr Problem<Count> grid_too_large{"grid-too-large",
                                               "A grid can have at most {limit} rows and columns."};
inline constexpr Problem<Text> terrain_not_positive{"terrain-not-positive",
                                                    R"(The cost of the terrain "{letter}" must be above 0.)"};
inline constexpr Problem<> cell_not_positive{"cell-not-positive",
                                             "The cost of the cell {@place} must be above 0."};
inline constexpr Problem<Count> cell_too_fine{
    "cell-too-fine",
    "The cost of the cell {@place} has too many decimals: beside this map's largest costs, only "
    "{decimals} can be added up exactly. Round it, or bring the small and large costs closer together."};
inline constexpr Problem<> letter_without_cost{"letter-without-cost",
                                               "The cell {@place} has a letter with no cost."};

inline constexpr Problem<Count, Count> puzzle_size{
    "puzzle-size", "A puzzle's width and height must be from {least} to {most}."};

inline constexpr Problem<Count, Count> graph_too_large{
    "graph-too-large", "A graph can have at most {nodes} nodes and {edges} edges."};
inline constexpr Problem<> partial_node_values{
    "partial-node-values", "Positions and h values must be given for every node or for none."};
inline constexpr Problem<> edge_off_graph{"edge-off-graph", "An edge ends at a node that does not exist."};
inline constexpr Problem<Text, Text> edge_not_number{
    "edge-not-number", R"(The cost of the edge from "{from}" to "{to}" is not a number.)"};
inline constexpr Problem<> negative_h{"negative-h", "The node {@place} has a negative h."};

inline constexpr Problem<Count, Count, Count, Count> generated_grid_size{
    "generated-grid-size",
    "A generated grid's width and height must be from {least} to {most}, not {width} and {height}."};
inline constexpr Problem<Count, Count> random_graph_size{
    "random-graph-size", "A random graph must have from 2 to {most} nodes, not {found}."};
inline constexpr Problem<Count, Count> road_network_size{
    "road-network-size", "A road network must have from 2 to {most} nodes, not {found}."};

} // namespace wayfront::errors
