// What can be wrong with a Moving AI or DIMACS file. A sentence in lower case follows "Line 3: ".
#pragma once

#include "error.hpp"

namespace wayfront::errors {

inline constexpr Problem<Text, Text> wrong_line{"wrong-line", R"(expected "{form}", but found "{found}".)"};

inline constexpr Problem<Text, Text> map_side_not_whole{
    "map-side-not-whole", R"(the {side} must be a whole number above 0, not "{found}".)"};
inline constexpr Problem<Count, Count> map_too_high{"map-too-high",
                                                    "{count} rows are more than the limit of {limit}."};
inline constexpr Problem<Count, Count> map_too_wide{"map-too-wide",
                                                    "{count} columns are more than the limit of {limit}."};
inline constexpr Problem<> map_without_rows{"map-without-rows",
                                            R"(The file ends before the line "map" and its rows.)"};
inline constexpr Problem<Text> map_unknown_letter{
    "map-unknown-letter",
    R"(unknown letter "{letter}" at cell {@place}. In a Moving AI map ".GS" are open and "@OTW" are blocked.)"};
inline constexpr Problem<Count, Count> map_row_width{
    "map-row-width", "this row has {count} cells, but the header gives the width {width}."};
inline constexpr Problem<Count> map_extra_row{"map-extra-row",
                                              "this row is past the header's height of {height}."};
inline constexpr Problem<Count, Count> map_missing_rows{
    "map-missing-rows", "The header gives the height {height}, but the file ends after {count} rows."};
inline constexpr Problem<> no_scenarios{"no-scenarios", "The scenario file has no rows."};

inline constexpr Problem<Text> dimacs_no_header{"dimacs-no-header", R"(The file has no line "{form}".)"};
inline constexpr Problem<Count, Count> dimacs_too_many_nodes{
    "dimacs-too-many-nodes", "{count} nodes are more than the limit of {limit}."};
inline constexpr Problem<Count, Count> dimacs_too_many_arcs{
    "dimacs-too-many-arcs", "{count} arcs are more than the limit of {limit}."};
inline constexpr Problem<Text, Count> dimacs_unknown_node{"dimacs-unknown-node",
                                                          R"("{found}" names a node outside 1 to {nodes}.)"};
inline constexpr Problem<Count, Count> dimacs_extra_arc{
    "dimacs-extra-arc", "this arc is past the {declared} that line {headerLine} declares."};
inline constexpr Problem<Count, Count> dimacs_missing_arcs{
    "dimacs-missing-arcs", "{declared} arcs are declared, but the file ends after {count}."};
inline constexpr Problem<Text, Count> positions_for_another_graph{
    "positions-for-another-graph", R"("{found}" does not fit this graph, which has {nodes} nodes.)"};
inline constexpr Problem<Count> position_repeated{"position-repeated", "node {node} already has a position."};
inline constexpr Problem<Count> position_missing{"position-missing",
                                                 "The file gives no position for node {node}."};

} // namespace wayfront::errors
