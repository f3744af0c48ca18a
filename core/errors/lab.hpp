// What can be wrong with a classic mistake, practice or an answer code.
#pragma once

#include "error.hpp"

namespace wayfront::errors {

inline constexpr Problem<Text, Text, Text> mistake_in_another_search{
    "mistake-in-another-search",
    R"(The mistake "{mistake}" is made in plain {title}. Set algorithm to {algorithm}, with neither tree nor )"
    "bidirectional, or take the mistake out."};

inline constexpr Problem<Text> cannot_practise{
    "cannot-practise", "Practice is for {algorithms}, from one end and with no mistake built in."};
inline constexpr Problem<Count, Count> too_large_to_practise{
    "too-large-to-practise",
    "Practice is for maps of up to {limit} cells or nodes, and this one has {count}."};
inline constexpr Problem<> no_personal_problem{"no-personal-problem",
                                               "No problem could be made for these settings."};

inline constexpr Problem<Text> cannot_check{"cannot-check",
                                            "Work can be checked for {algorithms}, from one end. Only beam "
                                            "search and DFS with a depth limit may be a tree search."};
inline constexpr Problem<> check_negative_costs{
    "check-negative-costs", "Work cannot be checked on a graph with a negative cost, where the searches that "
                            "can be checked have no right answer."};
inline constexpr Problem<> check_needs_goal{
    "check-needs-goal",
    "A path or a cost can be checked only with a goal. Set one, or give the order alone."};

inline constexpr Problem<> not_an_answer_code{"not-an-answer-code",
                                              "This is not an answer code. A code begins with W1."};
inline constexpr Problem<> code_newer{"code-newer",
                                      "This code is damaged, or comes from a newer version of Wayfront."};
inline constexpr Problem<> code_damaged{"code-damaged",
                                        "This code is damaged: a character is wrong or missing."};
inline constexpr Problem<> code_of_another{"code-of-another",
                                           "This code belongs to another name or another assignment."};
inline constexpr Problem<> code_too_long{"code-too-long",
                                         "This code has more answers than the assignment has questions."};

} // namespace wayfront::errors
