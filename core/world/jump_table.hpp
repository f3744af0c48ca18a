// Straight scans for Jump Point Search, 64 cells at a time.
#pragma once

#include "world/direction.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace wayfront {

/// For each straight direction, one bit for each cell at which a scan that way must stop: a wall, the
/// edge, or a cell that a rule picks. A byte for each cell, and no knowledge of any query.
class JumpTable {
public:
  /// Which of 64 cells in a line are open, and the same for the cells one step behind and ahead of them.
  struct Openings {
    std::uint64_t behind;
    std::uint64_t here;
    std::uint64_t ahead;
  };
  /// The cells of a line at which a scan stops on account of the line on one side of it.
  using Rule = std::uint64_t (*)(const Openings& line, const Openings& side);

  /// Stops at a cell with a forced neighbour. With `cuts_corners` that is beside the end of a wall; without,
  /// just past it.
  static Rule forced_neighbours(bool cuts_corners);

  /// `is_open` is asked about each cell, row by row.
  JumpTable(int width, int height, Rule rule, const auto& is_open) : rule_(rule) {
    lay_out(width, height);
    for (Direction direction = 0; direction < straight_directions; ++direction)
      for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x) flip_if(is_open(Point{x, y}), cursor({x, y}, direction));
    mark_all_stops();
  }

  /// Makes a wall of an open cell, or the reverse, in constant time.
  void toggle(Point cell);

  struct Stop {
    /// How many steps away. At least 1.
    int distance;
    bool is_wall;
  };

  /// A cell's bit for one direction. It is linear in x and y, so a step always adds the same to it.
  using Cursor = int;

  [[nodiscard]] Cursor cursor(Point cell, Direction direction) const {
    return layouts_[direction].origin + stride(cell, direction);
  }
  [[nodiscard]] int stride(Point step, Direction direction) const {
    return (step.x * layouts_[direction].per_x) + (step.y * layouts_[direction].per_y);
  }

  [[nodiscard]] bool stops_at(Cursor cell) const {
    const auto bit = static_cast<unsigned>(cell);
    return ((words_[bit / word_bits].stops >> (bit % word_bits)) & 1U) != 0;
  }

  [[nodiscard, gnu::always_inline]] Stop scan(Cursor from) const {
    const auto first = static_cast<unsigned>(from + 1);
    unsigned word = first / word_bits;
    std::uint64_t stops = words_[word].stops & (~std::uint64_t{0} << (first % word_bits));
    while (stops == 0) stops = words_[++word].stops;
    const int bit = std::countr_zero(stops);
    return {.distance = static_cast<int>(word * word_bits) + bit - from,
            .is_wall = ((words_[word].open >> bit) & 1U) == 0};
  }

private:
  static constexpr int word_bits = 64;

  struct Word {
    std::uint64_t open;
    std::uint64_t stops;
  };

  /// The grid turned so that a direction runs towards higher bits, in lanes with a wall round them.
  struct Layout {
    int origin;
    int per_x;
    int per_y;
    int lane_words;
    int first_word;
    int end_word;
  };

  void lay_out(int width, int height);
  void flip_if(bool flips, Cursor cell) {
    const auto bit = static_cast<unsigned>(cell);
    words_[bit / word_bits].open ^= std::uint64_t{flips ? 1U : 0U} << (bit % word_bits);
  }
  void mark_all_stops();
  /// For the words from `first` up to `end`, as far as they are the layout's.
  void mark_stops(const Layout& layout, int first, int end);

  Rule rule_;
  std::array<Layout, straight_directions> layouts_{};
  std::vector<Word> words_;
};

} // namespace wayfront
