#include "game/cells.hpp"

#include <cmath>
#include <utility>

namespace wayfront::game {
namespace {

struct Fraction {
  double over;
  double under;
};

/// The first convergent of the continued fraction that is right to nine digits. For √2 it is 19601/13860.
Fraction fraction_near(double number) {
  Fraction last{.over = 1, .under = 0};
  Fraction next{.over = std::floor(number), .under = 1};
  for (double rest = number; std::abs((next.over / next.under) - number) > 2e-9;) {
    rest = 1 / (rest - std::floor(rest));
    const double term = std::floor(rest);
    last = std::exchange(next,
                         {.over = (term * next.over) + last.over, .under = (term * next.under) + last.under});
  }
  return next;
}

} // namespace

void Cells::Cheapest::add(Cheapest other) {
  if (other.cost < cost)
    *this = other;
  else if (other.cost == cost && cost != infinity)
    count += other.count;
}

Cells::Cells(int width, int height, const Rules& rules, std::span<const double> costs)
    : width_(width), height_(height), rules_(rules), numbering_(width + 2),
      costs_((width + 2) * (height + 2), infinity), open_around_(costs_.size()), rows_(height) {
  const auto [diagonal, straight] = fraction_near(rules.diagonal_cost);
  for (Direction direction = 0; direction < all_directions; ++direction) {
    offsets_[direction] = numbering_.node(steps[direction]);
    step_weights_[direction] = grain * (is_diagonal(direction) ? diagonal : straight);
  }
  for (unsigned open = 0; open < legal_.size(); ++open)
    legal_[open] = rules.legal(static_cast<DirectionSet>(open));

  for (int y = 0; y < height; ++y) {
    const Node first = node({0, y});
    std::ranges::copy(costs.subspan(y * width, width), &costs_[first]);
    rows_[y] = cheapest_in_row(y);
    for (Node cell = first; cell < first + width; ++cell) {
      if (is_wall(cell)) continue;
      ++open_count_;
      toggle_for_neighbours(cell);
    }
  }
  cheapest_ = cheapest_of_rows();
}

void Cells::set(Point cell, double cost) {
  const double former = std::exchange(costs_[node(cell)], cost);
  if ((former == infinity) != (cost == infinity)) {
    open_count_ += cost == infinity ? -1 : 1;
    toggle_for_neighbours(node(cell));
  }
  const auto loses_its_last = [&](Cheapest& cheapest) {
    cheapest.add({.cost = cost, .count = 1});
    return former == cheapest.cost && former != infinity && --cheapest.count == 0;
  };
  if (loses_its_last(rows_[cell.y])) rows_[cell.y] = cheapest_in_row(cell.y);
  if (loses_its_last(cheapest_)) cheapest_ = cheapest_of_rows();
}

Cells::Cheapest Cells::cheapest_in_row(int y) const {
  Cheapest cheapest;
  for (const double cost : std::span(costs_).subspan(node({0, y}), width_))
    cheapest.add({.cost = cost, .count = 1});
  return cheapest;
}

Cells::Cheapest Cells::cheapest_of_rows() const {
  Cheapest cheapest;
  for (const Cheapest row : rows_) cheapest.add(row);
  return cheapest;
}

void Cells::toggle_for_neighbours(Node node) {
  for (Direction direction = 0; direction < all_directions; ++direction)
    open_around_[node - offsets_[direction]] ^= 1U << direction;
}

} // namespace wayfront::game
