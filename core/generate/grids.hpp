// Seeded grids. They use whole numbers only, so a seed gives the same map everywhere.
#pragma once

#include "error.hpp"
#include "generate/draft.hpp"
#include "table/lists.hpp"

namespace wayfront {

inline constexpr std::uint32_t smallest_generated_side = 5;

/// The start and the goal differ, and straight moves join them.
Result<Draft> generate_grid(GridKind kind, std::uint32_t width, std::uint32_t height, std::uint32_t seed);

} // namespace wayfront
