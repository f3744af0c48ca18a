#include "world/puzzle.hpp"

#include "random.hpp"

#include <algorithm>

namespace wayfront {
namespace {

std::uint32_t gap(std::uint32_t a, std::uint32_t b) { return std::max(a, b) - std::min(a, b); }

/// The square of each tile.
Board::Squares squares_of(const Board& board, std::uint32_t count) {
  Board::Squares squares{};
  for (std::uint32_t square = 0; square < count; ++square) squares[board.tiles[square]] = square;
  return squares;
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
      slide(board, to);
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
        if (to != no_square) table.node_after(table[node], to);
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

} // namespace wayfront
