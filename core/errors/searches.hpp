// What can be wrong with the ends and options of a search.
#pragma once

#include "error.hpp"

namespace wayfront::errors {

inline constexpr Problem<Text, Count, Count> option_out_of_range{"option-out-of-range",
                                                                 "{option} must be from {least} to {most}."};
inline constexpr Problem<Text, Count> option_too_small{"option-too-small",
                                                       "{option} must be {least} or more."};
inline constexpr Problem<Count, Text> direction_not_once{
    "direction-not-once",
    "neighbours must name each of the {count} directions once, {direction} among them."};
inline constexpr Problem<Count, Count> too_large_for_matrix{
    "too-large-for-matrix",
    "An adjacency matrix holds at most {limit} nodes, and this graph has {count}. Set storage to list."};

inline constexpr Problem<> no_start{"no-start", "The search has no start. Give it one."};
inline constexpr Problem<Text> end_not_on_map{"end-not-on-map", "The {end} is not on the map."};
inline constexpr Problem<Text> end_on_wall{"end-on-wall", "The {end} {@place} is on a wall."};
inline constexpr Problem<Text, Text> no_goal{"no-goal",
                                             "{algorithm} needs a goal. Only {others} can run without one."};

inline constexpr Problem<Text> unknown_algorithm{"unknown-algorithm", R"(There is no algorithm "{found}".)"};
inline constexpr Problem<Text, Text, Text> wrong_kind_of_map{"wrong-kind-of-map",
                                                             "{algorithm} needs {kinds}, {reason}."};
inline constexpr Problem<> bidirectional_without_goal{
    "bidirectional-without-goal", "A bidirectional search needs a goal to search back from."};
inline constexpr Problem<Text, Text> cannot_be_bidirectional{
    "cannot-be-bidirectional",
    "{algorithm} cannot be bidirectional. Only {others} have a rule for when the two halves may stop."};
inline constexpr Problem<Text> cannot_search_tree{
    "cannot-search-tree",
    "{algorithm} cannot be a tree search, because it relies on its record of visited nodes."};
inline constexpr Problem<> bidirectional_tree{
    "bidirectional-tree",
    "A tree search cannot be bidirectional: with no record of visited nodes, the halves cannot meet."};

inline constexpr Problem<Text, Text, Text> negative_cost{
    "negative-cost",
    R"(The edge from "{from}" to "{to}" has a negative cost, which {algorithm} cannot take. )"
    "Negative costs need Bellman-Ford."};
inline constexpr Problem<Count, Count> too_large_for_pairs{
    "too-large-for-pairs",
    "Floyd-Warshall is for graphs of up to {limit} nodes, and this one has {count}. Its "
    "work grows with the cube of that number. Search from one start instead."};

inline constexpr Problem<> boards_have_no_names{
    "boards-have-no-names", "Ties cannot go by name, because a puzzle's boards have none."};
inline constexpr Problem<> mistake_on_puzzle{
    "mistake-on-puzzle", "The faulty programs need a grid or a graph, since they list every node first."};

inline constexpr Problem<Text, Text> cannot_visit_all{
    "cannot-visit-all",
    "{search} cannot visit every goal: {reason}, and here a state is a place and the goals that are left."};
inline constexpr Problem<> tour_needs_places{"visit-all-needs-map",
                                             "To visit every goal, use a grid or a graph."};
inline constexpr Problem<Count, Count> too_many_to_visit{
    "too-many-to-visit", "A path can be made to visit at most {limit} goals, and there are {count}."};
inline constexpr Problem<Count, Count, Count> too_large_to_visit{
    "too-large-to-visit",
    "To visit every goal, places times goals can be at most {limit}, and here it is {places} times {goals}."};
inline constexpr Problem<> tour_too_dear{
    "too-dear-to-visit", "The costs are too large to add up exactly on a path through so many goals."};

inline constexpr Problem<> jps_on_terrain{
    "jps-on-terrain",
    "Jump Point Search cannot search terrain: it skips cells on the grounds that they all cost the same."};
inline constexpr Problem<> theta_on_terrain{"theta-on-terrain",
                                            "Theta* cannot search terrain, because a line costs its length."};
inline constexpr Problem<> theta_diagonal_cost{
    "theta-diagonal-cost", "Theta* cannot take a custom diagonalCost, because a line costs its length."};
inline constexpr Problem<> theta_corners{
    "theta-corners",
    R"(Theta* cannot take corners "always", because a line never slips between two walls that touch.)"};

inline constexpr Problem<Count, Count> too_long_to_trace{
    "too-long-to-trace",
    "This search is too long to trace: its first {expansions} expansions queue more than "
    "{limit} routes. Set a lower limit, or solve it without trace."};
inline constexpr Problem<Count, Count> too_long_to_record{
    "too-long-to-record", "This search is too long to record: its first {expansions} expansions fill the "
                          "limit of {megabytes} MB. Set a lower limit, or solve it without stepping."};

} // namespace wayfront::errors
