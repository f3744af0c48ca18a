// What can be wrong with a heuristic, or with its formula.
#pragma once

#include "error.hpp"

namespace wayfront::errors {

inline constexpr Problem<> given_on_grid{
    "given-on-grid", R"(The heuristic "given" is the h of a graph's nodes, and a grid has none.)"};
inline constexpr Problem<Text> needs_positions{
    "needs-positions", R"(The heuristic "{heuristic}" needs a position (x and y) for every node.)"};
inline constexpr Problem<Text> only_for_puzzles{
    "only-for-puzzles", R"(The heuristic "{heuristic}" counts tiles, so it needs a sliding puzzle.)"};
inline constexpr Problem<Text> not_for_puzzles{
    "not-for-puzzles",
    R"(A puzzle has no heuristic "{heuristic}". It has manhattan, misplaced, conflicts and zero.)"};
inline constexpr Problem<Text> only_for_tours{
    "only-for-visit-all", R"(The heuristic "{heuristic}" is for a path that must visit every goal.)"};
inline constexpr Problem<Text> not_for_tours{
    "not-for-visit-all", R"(The heuristic "{heuristic}" aims at one goal. To visit every goal, use auto, )"
                         "farthest, goals-left or zero."};
inline constexpr Problem<> weight_too_large{
    "weight-too-large", "weight × h is too large to add up exactly on this map. Use a smaller weight."};

inline constexpr Problem<> landmarks_need_map{"landmarks-need-map",
                                              R"(The heuristic "landmarks" needs a grid or a graph.)"};
inline constexpr Problem<Count, Count> landmarks_too_large{
    "landmarks-too-large",
    "The landmarks' costs would pass the limit of {limit} MB. This map has room for {most}: use fewer "
    "landmarks, or another heuristic."};

inline constexpr Problem<> h_not_number{"h-not-number", "The heuristic is not a number at {@place}."};
inline constexpr Problem<> h_infinite{"h-infinite", "The heuristic is infinite at {@place}."};
inline constexpr Problem<> h_negative{"h-negative", "The heuristic is negative at {@place}."};
inline constexpr Problem<> h_too_large{"h-too-large",
                                       "The heuristic is too large to add up exactly at {@place}."};

inline constexpr Problem<Count> formula_too_long{
    "formula-too-long", "The heuristic's formula is longer than the limit of {limit} characters."};
inline constexpr Problem<Count> formula_too_deep{
    "formula-too-deep",
    "The heuristic has an error at character {@column}: it is nested more than {limit} deep."};
inline constexpr Problem<> formula_stray_bracket{
    "formula-stray-bracket", "The heuristic has an error at character {@column}: this \")\" closes nothing."};
inline constexpr Problem<> formula_needs_operator{
    "formula-needs-operator", "The heuristic has an error at character {@column}: expected + - * / or ^."};
inline constexpr Problem<> formula_needs_value{
    "formula-needs-value",
    "The heuristic has an error at character {@column}: expected a number, dx, dy or a function."};
inline constexpr Problem<> formula_needs_digit{
    "formula-needs-digit", "The heuristic has an error at character {@column}: expected a digit."};
inline constexpr Problem<Text> formula_needs_mark{
    "formula-needs-mark", R"(The heuristic has an error at character {@column}: expected "{mark}".)"};
inline constexpr Problem<Text> formula_unknown_name{
    "formula-unknown-name",
    R"(The heuristic has an error at character {@column}: "{found}" is unknown. A formula can use dx, dy, )"
    "min, max, abs, sqrt, manhattan, octile, euclidean, chebyshev and zero. The names auto, given and "
    "landmarks must "
    "stand alone."};

} // namespace wayfront::errors
