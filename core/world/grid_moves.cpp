#include "world/grid_moves.hpp"

#include <algorithm>

namespace wayfront {

GridMoves::GridMoves(const Grid& grid, const Rules& rules)
    : grid_(&grid), open_around_(grid.open_around().data()), width_(static_cast<Node>(grid.width())),
      inner_cells_(grid.size() - std::min(grid.size(), 2 * (width_ + 1))), diagonal_(rules.diagonal_cost) {
  if (!grid.cell_costs().empty()) cell_costs_ = grid.cell_costs().data();
  cheapest_ = {grid.terrain_costs().front(), diagonal_.times_up(grid.terrain_costs().front())};
  if (!grid.is_uniform())
    for (const Cost cost : grid.terrain_costs()) terrain_costs_.push_back({cost, diagonal_.times_up(cost)});

  std::array<std::uint8_t, all_directions> turn_bits{};
  for (unsigned index = 0; index < rules.direction_count(); ++index) {
    const Direction direction = rules.order[index];
    turns_[index] = {.offset = grid.node(steps[direction]),
                     .direction = direction,
                     .cost = cheapest_[is_diagonal(direction) ? 1 : 0]};
    turn_bits[direction] = static_cast<std::uint8_t>(1U << index);
  }
  // Each direction doubles its table: the sets without it, then the same sets with it.
  for (unsigned direction = 0; direction < all_directions; ++direction) {
    auto& table = as_turns_[direction / straight_directions];
    const unsigned bit = 1U << (direction % straight_directions);
    for (unsigned set = 0; set < bit; ++set) table[set + bit] = table[set] | turn_bits[direction];
  }
  for (unsigned straight = 0; straight < half_sets; ++straight)
    allowed_[straight] = rules.legal(static_cast<DirectionSet>(0xF0U | straight));
}

} // namespace wayfront
