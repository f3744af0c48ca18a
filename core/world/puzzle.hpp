// Sliding puzzles: boards, what their heuristics count, and the table that numbers boards as they are met.
#pragma once

#include "table/lists.hpp"
#include "trace/paged.hpp"
#include "world/cost.hpp"
#include "world/direction.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace wayfront {

class Map;

/// It is only ever made by `Puzzle::board_of` and `Puzzle::slide`, which keep its parts in step.
struct Board {
  static constexpr std::uint32_t most_squares = 25;
  /// A number for each square, row by row.
  using Squares = std::array<std::uint8_t, most_squares>;

  /// The blank is 0, as are the squares that a smaller puzzle lacks.
  Squares tiles{};

  std::uint8_t blank = 0;
  /// In place of padding, so that boards compare as plain bytes.
  std::uint16_t unused = 0;
  std::uint32_t hash = 0;
};

/// A move keeps the sum of these odd or even. On an odd width it does so for the inversions alone.
struct Parity {
  /// The pairs of tiles that two boards have in opposite orders, read row by row.
  std::uint32_t inversions = 0;
  /// How many rows apart the blanks are.
  std::uint32_t rows = 0;
  bool is_reachable = true;
};

class Puzzle {
public:
  static constexpr std::uint32_t least_side = 2;
  static constexpr std::uint32_t most_side = 5;
  /// Up to here, all boards can be listed in a moment.
  static constexpr std::uint32_t listable_squares = 9;
  static constexpr std::uint8_t no_square = 255;

  /// Both sides must be in range.
  Puzzle(std::uint32_t width, std::uint32_t height);

  [[nodiscard]] std::uint32_t width() const { return width_; }
  [[nodiscard]] std::uint32_t squares() const { return squares_; }
  [[nodiscard]] bool is_listable() const { return squares_ <= listable_squares; }
  /// `no_square` off the edge. The direction must be straight.
  [[nodiscard]] std::uint8_t beside(std::uint32_t square, Direction direction) const {
    return beside_[square][direction];
  }

  /// The tiles must be each number below `squares()`, once.
  [[nodiscard]] Board board_of(std::span<const std::uint32_t> tiles) const;
  /// Moves the blank to a square beside it.
  [[gnu::always_inline]] static void slide(Board& board, std::uint8_t to) {
    const std::uint8_t tile = std::exchange(board.tiles[to], 0);
    board.tiles[board.blank] = tile;
    board.hash ^= hash_of(tile, to) ^ hash_of(tile, board.blank);
    board.blank = to;
  }

  [[nodiscard]] Parity parity(const Board& start, const Board& goal) const;
  /// On a listable puzzle, a board whose shortest solution has `depth` moves, or as many as any has.
  /// On a larger one, the end of a walk of that many moves that never steps straight back.
  [[nodiscard]] Board shuffled(const Board& goal, std::uint32_t depth, std::uint64_t seed) const;

private:
  static std::uint32_t hash_of(std::uint32_t tile, std::uint32_t square) {
    const std::uint32_t bits = ((tile << 5U) + square) * 0x9e3779b1U;
    return (bits ^ (bits >> 15U)) * 0x85ebca6bU;
  }

  std::uint32_t width_;
  std::uint32_t squares_;
  std::array<std::array<std::uint8_t, straight_directions>, Board::most_squares> beside_{};
};

/// One of the puzzle's heuristics, to one goal. None counts the blank.
class TileCosts {
public:
  /// The estimate must be `manhattan`, `misplaced` or `conflicts`.
  TileCosts(const Puzzle& puzzle, const Board& goal, Estimate estimate);

  /// What the tile on a square adds for being there.
  [[nodiscard]] std::uint32_t own(const Board& board, std::uint32_t square) const {
    return own_[square][board.tiles[square]];
  }
  /// The moves that linear conflicts add: 2 for each tile that must leave a row or column to let others
  /// past. They are also added to `by_square`, if that is given.
  std::uint32_t conflicts(const Board& board, Board::Squares* by_square = nullptr) const;

  [[nodiscard]] std::uint32_t moves_from(const Board& board) const {
    std::uint32_t moves = own_from<0>(board, std::make_index_sequence<9>());
    if (width_ * height_ > 9) moves += own_from<9>(board, std::make_index_sequence<7>());
    if (width_ * height_ > 16) moves += own_from<16>(board, std::make_index_sequence<9>());
    return has_conflicts_ ? moves + conflicts(board) : moves;
  }

private:
  /// Unrolled. A square that the puzzle lacks adds nothing.
  template <std::size_t First, std::size_t... Offsets>
  [[nodiscard, gnu::always_inline]] std::uint32_t
  own_from(const Board& board, std::index_sequence<Offsets...> /*offsets*/) const {
    return (own(board, First + Offsets) + ...);
  }

  std::uint32_t width_;
  std::uint32_t height_;
  bool has_conflicts_;
  /// By square, then by tile.
  std::array<Board::Squares, Board::most_squares> own_{};
  /// Each tile's x, then each one's y, in the goal. The blank is in no line.
  std::array<Board::Squares, 2> homes_{};
};

/// Numbers boards from 0, in the order in which they are first asked for.
class BoardTable {
public:
  [[nodiscard]] std::uint32_t size() const { return boards_.size(); }
  [[nodiscard]] const Board& operator[](Node node) const { return boards_[node]; }

  Node node_of(const Board& board);
  /// The board after a slide. `user` is the search that asks, if it may later call `forget_own`.
  Node node_after(const Board& board, std::uint8_t to, const void* user = nullptr);
  /// Frees the numbers from `first` on, as far as nobody else can have been given them.
  void forget_own(Node first, const void* user);
  /// Nothing may still hold one of these numbers.
  void forget_from(Node first);

private:
  /// Notes who asks, and makes room for one more board.
  void open_to(const void* user);
  /// The board's slot, or the empty one where it would go.
  Node& slot_of(const Board& board);
  /// Their number must be a power of two.
  void spread_over(std::size_t slots);

  Paged<Board> boards_;
  /// Open addressing. Boards leave in the reverse of the order in which they came, so no probe is broken.
  std::vector<Node> slots_;
  const void* user_ = nullptr;
  /// The boards from here on are known to `user_` alone.
  Node first_own_ = 0;
};

/// A puzzle, and the boards that have been met. Searches add to them, so use it from one thread.
struct Boards {
  Puzzle puzzle;
  BoardTable table;
};

/// Its places are the nodes that `world().boards()->table` gives to boards.
Result<Map> make_puzzle(std::uint32_t width, std::uint32_t height);

} // namespace wayfront
