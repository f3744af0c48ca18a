#include "world/jump_table.hpp"

#include <algorithm>

namespace wayfront {

JumpTable::Rule JumpTable::forced_neighbours(bool cuts_corners) {
  if (cuts_corners) return [](const Openings&, const Openings& side) { return ~side.here & side.ahead; };
  return [](const Openings&, const Openings& side) { return side.here & ~side.behind; };
}

void JumpTable::lay_out(int width, int height) {
  // A spare word at each end lets every lane look at the words before and after it.
  int words = 1;
  for (Direction direction = 0; direction < straight_directions; ++direction) {
    const Point step = steps[direction];
    const bool is_row = step.x != 0;
    const int length = is_row ? width : height;
    const int lane_words = (length / word_bits) + 1;
    const int lane_bits = lane_words * word_bits;
    const int first_word = words + lane_words;
    const int end_word = first_word + (lane_words * (is_row ? height : width));
    words = end_word + lane_words;
    layouts_[direction] = {.origin = (first_word * word_bits) + (step.x + step.y > 0 ? 0 : length - 1),
                           .per_x = is_row ? step.x : lane_bits,
                           .per_y = is_row ? lane_bits : step.y,
                           .lane_words = lane_words,
                           .first_word = first_word,
                           .end_word = end_word};
  }
  words_.resize(words + 1);
}

void JumpTable::mark_all_stops() {
  for (const Layout& layout : layouts_) mark_stops(layout, layout.first_word, layout.end_word);
}

void JumpTable::mark_stops(const Layout& layout, int first, int end) {
  // Each lane ends in a wall bit, so a carry from one lane into the next is harmless.
  const auto openings = [&](int word) {
    const std::uint64_t here = words_[word].open;
    return Openings{.behind = (here << 1U) | (words_[word - 1].open >> (word_bits - 1)),
                    .here = here,
                    .ahead = (here >> 1U) | (words_[word + 1].open << (word_bits - 1))};
  };
  for (int word = std::max(first, layout.first_word); word < std::min(end, layout.end_word); ++word) {
    const Openings line = openings(word);
    words_[word].stops = ~line.here | rule_(line, openings(word - layout.lane_words)) |
                         rule_(line, openings(word + layout.lane_words));
  }
}

void JumpTable::toggle(Point cell) {
  for (Direction direction = 0; direction < straight_directions; ++direction) {
    const Layout& layout = layouts_[direction];
    const Cursor bit = cursor(cell, direction);
    flip_if(true, bit);
    for (const int lane : {-layout.lane_words, 0, layout.lane_words})
      mark_stops(layout, lane + ((bit - 1) / word_bits), lane + ((bit + 1) / word_bits) + 1);
  }
}

} // namespace wayfront
