#include "world/puzzle.hpp"

#include "random.hpp"

#include <algorithm>
#include <bit>

namespace wayfront {
namespace {

std::uint32_t gap(std::uint32_t a, std::uint32_t b) { return std::max(a, b) - std::min(a, b); }

/// The square of each tile.
Board::Squares squares_of(const Board& board, std::uint32_t count) {
  Board::Squares squares{};
  for (std::uint32_t square = 0; square < count; ++square) squares[board.tiles[square]] = square;
  return squares;
}

bool are_same(const Board& a, const Board& b) {
  using Words = std::array<std::uint64_t, 4>;
  const auto first = std::bit_cast<Words>(a);
  const auto second = std::bit_cast<Words>(b);
  return first[3] == second[3] && first[0] == second[0] && first[1] == second[1] && first[2] == second[2];
}

} // namespace

Puzzle::Puzzle(std::uint32_t width, std::uint32_t height) : width_(width), squares_(width * height) {
  for (std::uint32_t square = 0; square < squares_; ++square) {
    for (Direction direction = 0; direction < straight_directions; ++direction) {
      const std::uint32_t x = (square % width) + steps[direction].x;
      const std::uint32_t y = (square / width) + steps[direction].y;
      beside_[square][direction] = x < width && y < height ? (y * width) + x : no_square;
    }
  }
}

Board Puzzle::board_of(std::span<const std::uint32_t> tiles) const {
  Board board;
  for (std::uint32_t square = 0; square < squares_; ++square) {
    board.tiles[square] = tiles[square];
    if (tiles[square] == 0)
      board.blank = square;
    else
      board.hash ^= hash_of(tiles[square], square);
  }
  return board;
}

Parity Puzzle::parity(const Board& start, const Board& goal) const {
  const Board::Squares homes = squares_of(goal, squares_);
  Parity parity{.rows = gap(start.blank / width_, goal.blank / width_)};
  for (std::uint32_t later = 0; later < squares_; ++later)
    for (std::uint32_t earlier = 0; earlier < later; ++earlier)
      if (earlier != start.blank && later != start.blank &&
          homes[start.tiles[earlier]] > homes[start.tiles[later]])
        ++parity.inversions;
  parity.is_reachable = (parity.inversions + (parity.rows * (width_ - 1))) % 2 == 0;
  return parity;
}

Board Puzzle::shuffled(const Board& goal, std::uint32_t depth, std::uint64_t seed) const {
  Random random(seed);
  if (!is_listable()) {
    Board board = goal;
    for (std::uint8_t back = no_square; depth > 0;) {
      const std::uint8_t to = beside(board.blank, random.below(straight_directions));
      if (to == no_square || to == back) continue;
      back = board.blank;
      board = slid(board, to);
      --depth;
    }
    return board;
  }

  // A new table numbers the boards level by level.
  BoardTable table;
  Node level = table.node_of(goal);
  for (; depth > 0; --depth) {
    const Node next_level = table.size();
    for (Node node = level; node < next_level; ++node)
      for (const std::uint8_t to : beside_[table[node].blank])
        if (to != no_square) table.node_of(slid(table[node], to));
    if (table.size() == next_level) break;
    level = next_level;
  }
  return table[level + random.below(table.size() - level)];
}

TileCosts::TileCosts(const Puzzle& puzzle, const Board& goal, Estimate estimate)
    : width_(puzzle.width()), height_(puzzle.squares() / width_),
      has_conflicts_(estimate == Estimate::conflicts) {
  homes_[0][0] = homes_[1][0] = Puzzle::no_square;
  for (std::uint32_t home = 0; home < puzzle.squares(); ++home) {
    const std::uint8_t tile = goal.tiles[home];
    if (tile == 0) continue;
    homes_[0][tile] = home % width_;
    homes_[1][tile] = home / width_;
    for (std::uint32_t square = 0; square < puzzle.squares(); ++square) {
      const std::uint32_t moves = gap(square % width_, home % width_) + gap(square / width_, home / width_);
      own_[square][tile] = estimate == Estimate::misplaced ? std::min(moves, 1U) : moves;
    }
  }
}

// Counting 2 for each reversed pair would overestimate, since one tile that steps aside can end several
// conflicts. All but a longest run of tiles that are in order among themselves must leave.
std::uint32_t TileCosts::conflicts(const Board& board, Board::Squares* by_square) const {
  if (!has_conflicts_) return 0;
  std::uint32_t moves = 0;
  for (std::uint32_t line = 0; line < height_ + width_; ++line) {
    const bool is_row = line < height_;
    const std::uint32_t index = is_row ? line : line - height_;
    const auto square_at = [&](std::uint32_t at) {
      return is_row ? (index * width_) + at : (at * width_) + index;
    };
    // Sets of places along the line, as bits. By its home, the longest run that ends in each tile.
    std::array<std::uint32_t, Puzzle::most_side> runs{};
    std::uint32_t longest = 0;
    std::uint32_t members = 0;
    for (std::uint32_t at = 0; at < (is_row ? width_ : height_); ++at) {
      const std::uint8_t tile = board.tiles[square_at(at)];
      if (homes_[is_row ? 1 : 0][tile] != index) continue;
      const std::uint32_t home = homes_[is_row ? 0 : 1][tile];
      std::uint32_t& run = runs[home];
      for (std::uint32_t before = 0; before < home; ++before)
        if (std::popcount(runs[before]) > std::popcount(run)) run = runs[before];
      run |= 1U << at;
      members |= 1U << at;
      if (std::popcount(run) > std::popcount(longest)) longest = run;
    }
    for (std::uint32_t leaving = members ^ longest; leaving != 0; leaving &= leaving - 1) {
      moves += 2;
      if (by_square != nullptr) (*by_square)[square_at(std::countr_zero(leaving))] += 2;
    }
  }
  return moves;
}

Node& BoardTable::slot_of(const Board& board) {
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = board.hash ^ (board.hash >> 16U);
  while (slots_[at & mask] != no_node && !are_same(boards_[slots_[at & mask]], board)) ++at;
  return slots_[at & mask];
}

Node BoardTable::node_of(const Board& board, const void* user) {
  if (std::exchange(user_, user) != user) first_own_ = size();
  if (std::size_t{2} * size() >= slots_.size()) [[unlikely]] {
    slots_.assign(std::max<std::size_t>(1024, 4 * slots_.size()), no_node);
    for (Node node = 0; node < size(); ++node) slot_of(boards_[node]) = node;
  }
  Node& slot = slot_of(board);
  if (slot == no_node) {
    slot = size();
    boards_.push_back(board);
  }
  return slot;
}

void BoardTable::forget_own(Node first, const void* user) {
  if (user == user_) forget_from(std::max(first, first_own_));
}

void BoardTable::forget_from(Node first) {
  for (; size() > first; boards_.pop_back()) slot_of(boards_.back()) = no_node;
  first_own_ = std::min(first_own_, size());
}

} // namespace wayfront
