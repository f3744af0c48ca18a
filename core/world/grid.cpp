#include "world/grid.hpp"

#include "errors/maps.hpp"
#include "limits.hpp"
#include "world/jump_table.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numbers>

namespace wayfront {
namespace {

template <class T> using ByLetter = std::array<T, 256>;

std::uint8_t byte(char letter) { return static_cast<std::uint8_t>(letter); }

/// A byte for each of several cells. A build for size makes no SIMD by itself, and a cell at a time would
/// hold up the page on the largest grid.
constexpr int lanes = 16;
using Lanes [[gnu::vector_size(lanes)]] = std::uint8_t;

Lanes lanes_at(const std::uint8_t* first) {
  Lanes bytes;
  std::memcpy(&bytes, first, lanes);
  return bytes;
}

/// 0 for a letter that means nothing.
Result<ByLetter<double>> costs_by_letter(std::span<const Terrain> terrains) {
  ByLetter<double> costs{};
  costs['.'] = 1;
  for (char digit = '1'; digit <= '9'; ++digit) costs[byte(digit)] = digit - '0';
  for (const auto [letter, cost] : terrains) {
    if (cost > 0)
      costs[byte(letter)] = cost;
    else
      return fail(errors::terrain_not_positive, join(letter));
  }
  return costs;
}

Result<void> check_shape(std::size_t cells, std::uint32_t width) {
  if (cells == 0 || width == 0 || cells % width != 0) return fail(errors::grid_not_rectangle);
  if (width > limits::grid_side || cells / width > limits::grid_side)
    return fail(errors::grid_too_large, limits::grid_side);
  return {};
}

/// `total` is the sum over all open cells.
Result<Unit> unit_for(std::span<const double> costs, double total, std::size_t cells, std::uint32_t width) {
  const double cheapest = std::ranges::min(costs);
  // A diagonal costs at most twice the cell, and the same goes for `auto`'s estimate across the grid.
  const std::size_t height = cells / width;
  return Unit::suiting({.costs = costs,
                        .most = std::max(2 * total, cheapest * static_cast<double>(width + height)),
                        .farthest = 2 * static_cast<double>(cells + 1),
                        .irrational = cheapest * std::numbers::sqrt2});
}

} // namespace

Result<Grid> Grid::make(std::string_view letters, std::uint32_t width, std::span<const Terrain> terrains) {
  if (const auto shape = check_shape(letters.size(), width); !shape) return std::unexpected(shape.error());
  const auto costs = costs_by_letter(terrains);
  if (!costs) return std::unexpected(costs.error());

  ByLetter<std::uint32_t> counts{};
  for (const char letter : letters) ++counts[byte(letter)];
  counts['#'] = 0;

  std::vector<std::uint8_t> used;
  double total = 0;
  for (std::size_t letter = 0; letter < counts.size(); ++letter) {
    if (counts[letter] == 0) continue;
    const double cost = (*costs)[letter];
    if (cost == 0) {
      const auto at = static_cast<std::uint32_t>(letters.find(static_cast<char>(letter)));
      return fail_at({.cell = std::array{at % width, at / width}}, errors::letter_without_cost);
    }
    used.insert(std::ranges::find_if(used, [&](std::uint8_t other) { return (*costs)[other] > cost; }),
                static_cast<std::uint8_t>(letter));
    total += cost * counts[letter];
  }
  if (used.empty()) used.push_back('.');

  std::vector<double> used_costs(used.size());
  std::ranges::transform(used, used_costs.begin(), [&](std::uint8_t letter) { return (*costs)[letter]; });
  const auto unit = unit_for(used_costs, total, letters.size(), width);
  if (!unit) return std::unexpected(unit.error());

  Grid grid(width, *unit);
  ByLetter<std::uint8_t> kinds{};
  kinds['#'] = wall;
  for (const std::uint8_t letter : used) {
    if (!unit->holds((*costs)[letter]))
      return fail(errors::terrain_too_fine, join(static_cast<char>(letter)), unit->decimals());
    kinds[letter] = static_cast<std::uint8_t>(grid.costs_.size());
    grid.costs_.push_back(unit->round_up((*costs)[letter]));
    grid.cost_bound_ += 2 * grid.costs_.back() * counts[letter];
  }
  // A copy is one instruction, where `resize` in a build for size clears a byte at a time.
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): the same bits, unsigned
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(letters.data());
  grid.kinds_.assign(bytes, bytes + letters.size());
  for (std::uint8_t& kind : grid.kinds_) kind = kinds[kind];
  grid.find_open_neighbours();
  return grid;
}

Result<Grid> Grid::from_costs(std::span<const double> costs, std::uint32_t width) {
  if (const auto shape = check_shape(costs.size(), width); !shape) return std::unexpected(shape.error());
  const auto cell = [width](Node node) { return std::array{node % width, node / width}; };

  // A run of one cost is looked at once, which is most of the work on a map that was painted.
  std::vector<double> runs;
  double total = 0;
  for (Node node = 0; node < costs.size(); ++node) {
    const double cost = costs[node];
    if (std::isnan(cost) || cost <= 0) return fail_at({.cell = cell(node)}, errors::cell_not_positive);
    if (std::isinf(cost)) continue;
    total += cost;
    if (runs.empty() || runs.back() != cost) runs.push_back(cost);
  }
  if (runs.empty()) runs.push_back(1);
  const auto unit = unit_for(runs, total, costs.size(), width);
  if (!unit) return std::unexpected(unit.error());

  Grid grid(width, *unit);
  const auto [cheapest, dearest] = std::ranges::minmax(runs);
  grid.costs_ = {unit->round_up(cheapest), unit->round_up(dearest)};
  grid.kinds_.resize(costs.size(), wall);
  if (!grid.is_uniform()) grid.cell_costs_.resize(costs.size());
  double latest = 0;
  Cost units = 0;
  for (Node node = 0; node < costs.size(); ++node) {
    if (std::isinf(costs[node])) continue;
    if (costs[node] != latest) {
      latest = costs[node];
      if (!unit->holds(latest)) return fail_at({.cell = cell(node)}, errors::cell_too_fine, unit->decimals());
      units = unit->round_up(latest);
    }
    grid.kinds_[node] = 0;
    grid.cost_bound_ += 2 * units;
    if (!grid.cell_costs_.empty()) grid.cell_costs_[node] = units;
  }
  grid.find_open_neighbours();
  return grid;
}

const JumpTable& Grid::jump_table(bool cuts_corners) const {
  auto& table = jump_tables_[cuts_corners ? 1 : 0];
  if (!table) {
    table = std::make_shared<const JumpTable>(width(), height(), JumpTable::forced_neighbours(cuts_corners),
                                              [this](Point cell) { return !is_wall(node(cell)); });
  }
  return *table;
}

void Grid::find_open_neighbours() {
  open_around_ = kinds_; // for its size, sooner than by `resize`
  std::memset(open_around_.data(), 0, size());
  const int columns = width();
  const int rows = height();
  for (int y = 0; y < rows; ++y) {
    for (Direction direction = 0; direction < all_directions; ++direction) {
      const Point step = steps[direction];
      if (y + step.y < 0 || y + step.y >= rows) continue;
      const std::uint8_t* beside = &kinds_[node({.x = 0, .y = y + step.y})];
      DirectionSet* open = &open_around_[node({.x = 0, .y = y})];
      const auto bit = static_cast<DirectionSet>(1U << direction);
      const int end = columns - std::max(step.x, 0);
      int x = std::max(-step.x, 0);
      for (; x + lanes <= end; x += lanes) {
        const Lanes marked = lanes_at(&open[x]) | (Lanes(lanes_at(&beside[x + step.x]) != wall) & bit);
        std::memcpy(&open[x], &marked, lanes);
      }
      for (; x < end; ++x) open[x] |= beside[x + step.x] == wall ? 0 : bit;
    }
  }
}

} // namespace wayfront
