// A sliding puzzle's moves and h. The boards must outlive both.
#pragma once

#include "search/search.hpp"
#include "spaces/space.hpp"
#include "world/puzzle.hpp"

#include <memory>
#include <span>

namespace wayfront {

std::unique_ptr<Space> make_puzzle_space(Boards& boards, const Plan& plan);

/// A* with no virtual call in it, or null unless the plan has the usual settings. Nobody may be listening.
std::unique_ptr<Search> start_usual_on_puzzle(const Setup& setup);

/// To the nearest of the goals.
std::shared_ptr<Estimator> make_tile_estimator(const Boards& boards, std::span<const Node> goals,
                                               Estimate estimate, Cost one_move);

} // namespace wayfront
