// All that a search does for each board, in one file so that it can be built for speed.
#include "spaces/puzzle_space.hpp"

#include "search/best_first.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <utility>
#include <vector>

namespace wayfront {
namespace {

[[gnu::always_inline]] inline bool are_same(const Board& a, const Board& b) {
  if (a.hash != b.hash) return false;
  using Words = std::array<std::uint64_t, 4>;
  const auto first = std::bit_cast<Words>(a);
  const auto second = std::bit_cast<Words>(b);
  return first[3] == second[3] && first[0] == second[0] && first[1] == second[1] && first[2] == second[2];
}

/// The moves of the blank. Each can be undone, so they are the same backward.
class PuzzleSpace final : public Space {
public:
  PuzzleSpace(Boards& boards, const Plan& plan) : table_(&boards.table), one_move_(plan.map.unit().one()) {
    const Rules& rules = plan.options.rules;
    for (std::uint32_t square = 0; square < boards.puzzle.squares(); ++square) {
      std::uint32_t shift = 0;
      for (const Direction direction : std::span(rules.order).first(rules.direction_count())) {
        const std::uint32_t to =
            is_diagonal(direction) ? Puzzle::no_square : boards.puzzle.beside(square, direction);
        if (to == Puzzle::no_square) continue;
        moves_[square] |= (to + 1) << shift;
        shift += 8;
      }
    }
  }

  void for_each_move(Node from, Node parent, MoveVisitor visit) override {
    for_each_move<>(from, parent, visit);
  }

  [[gnu::always_inline]] void for_each_move(Node from, Node parent, const auto& visit) {
    BoardTable& table = *table_;
    const Board& board = table[from];
    const std::uint8_t back = parent == no_node ? Puzzle::no_square : table[parent].blank;
    for (std::uint32_t moves = moves_[board.blank]; moves != 0; moves >>= 8U) {
      const auto to = static_cast<std::uint8_t>(moves - 1);
      visit(Move{
          .to = to == back ? parent : table.node_after(board, to, this), .cost = one_move_, .via = from});
    }
  }

  void back_up_to(std::uint32_t depth) override {
    if (depth < first_made_.size()) table_->forget_own(first_made_[depth], this);
    first_made_.resize(depth);
    first_made_.push_back(table_->size());
  }

private:
  BoardTable* table_;
  /// By the blank's square: a byte for each square that it can move to, plus 1, with the first lowest.
  std::array<std::uint32_t, Board::most_squares> moves_{};
  Cost one_move_;
  /// For each depth, the first board that its expansion could have made.
  std::vector<Node> first_made_;
};

class TileEstimator final : public Estimator {
public:
  TileEstimator(const Boards& boards, std::span<const Node> goals, Estimate estimate, Cost one_move)
      : table_(&boards.table), one_move_(one_move) {
    for (const Node goal : goals) goals_.emplace_back(boards.puzzle, boards.table[goal], estimate);
  }

  [[nodiscard]] Cost at(Node node) override {
    std::uint32_t least = std::numeric_limits<std::uint32_t>::max();
    for (const TileCosts& goal : goals_) least = std::min(least, goal.moves_from((*table_)[node]));
    return least * one_move_;
  }
  /// A tile is at most 8 moves from home.
  [[nodiscard]] Cost bound() const override { return one_move_ * 8 * Board::most_squares; }

private:
  const BoardTable* table_;
  Cost one_move_;
  std::vector<TileCosts> goals_;
};

class TilePolicy : public UsualDecisions {
public:
  TilePolicy(const Plan& plan, Course /*course*/)
      : UsualDecisions(plan), table_(&plan.map.world().boards()->table),
        costs_(plan.map.world().boards()->puzzle, (*table_)[plan.options.goals[0]],
               plan.heuristic.estimate()),
        one_move_(plan.map.unit().one()) {}

  /// Thousands of boards share an f. With the tie rule inside the key, no bucket of the queue needs sorting.
  /// It takes off less than one move, since no board is 512 moves from another.
  [[nodiscard, gnu::always_inline, gnu::flatten]] Cost key(Cost g, Node node, Cost /*parent_key*/) const {
    return g + (costs_.moves_from((*table_)[node]) * one_move_) - (g >> 9U);
  }

private:
  const BoardTable* table_;
  TileCosts costs_;
  Cost one_move_;
};

} // namespace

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

[[gnu::always_inline]] inline Node& BoardTable::slot_of(const Board& board) {
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = board.hash ^ (board.hash >> 16U);
  while (slots_[at & mask] != no_node && !are_same(boards_[slots_[at & mask]], board)) ++at;
  return slots_[at & mask];
}

[[gnu::noinline]] void BoardTable::spread_over(std::size_t slots) {
  slots_.assign(slots, no_node);
  for (Node node = 0; node < size(); ++node) slot_of(boards_[node]) = node;
}

[[gnu::always_inline]] inline void BoardTable::open_to(const void* user) {
  if (user_ != user) [[unlikely]] {
    user_ = user;
    first_own_ = size();
  }
  if (std::size_t{2} * size() >= slots_.size()) [[unlikely]]
    spread_over(std::max<std::size_t>(1024, 4 * slots_.size()));
}

Node BoardTable::node_of(const Board& board) {
  open_to(nullptr);
  Node& slot = slot_of(board);
  if (slot == no_node) {
    slot = size();
    boards_.push_back(board);
  }
  return slot;
}

// The new board is made in its place, and most often need not be read. Reading whole words just after
// writing single bytes would stall the processor.
Node BoardTable::node_after(const Board& board, std::uint8_t to, const void* user) {
  open_to(user);
  const Node next = size();
  Board& made = boards_.add();
  made = board;
  Puzzle::slide(made, to);
  Node& slot = slot_of(made);
  if (slot == no_node)
    slot = next;
  else
    boards_.pop_back();
  return slot;
}

void BoardTable::forget_own(Node first, const void* user) {
  if (user == user_) forget_from(std::max(first, first_own_));
}

void BoardTable::forget_from(Node first) {
  // Clearing all the slots at once is far quicker than finding each.
  if (size() > std::size_t{2} * first + (slots_.size() / 32)) {
    while (size() > first) boards_.pop_back();
    spread_over(slots_.size());
  }
  for (; size() > first; boards_.pop_back()) slot_of(boards_.back()) = no_node;
  first_own_ = std::min(first_own_, size());
}

std::unique_ptr<Space> make_puzzle_space(Boards& boards, const Plan& plan) {
  return std::make_unique<PuzzleSpace>(boards, plan);
}

std::unique_ptr<Search> start_usual_on_puzzle(const Setup& setup) {
  const Plan& plan = setup.plan;
  if (!UsualDecisions::suits(plan) || plan.heuristic.estimate() == Estimate::zero) return nullptr;
  return start_usual<TilePolicy>(setup, std::make_unique<PuzzleSpace>(*plan.map.world().boards(), plan));
}

std::shared_ptr<Estimator> make_tile_estimator(const Boards& boards, std::span<const Node> goals,
                                               Estimate estimate, Cost one_move) {
  return std::make_shared<TileEstimator>(boards, goals, estimate, one_move);
}

} // namespace wayfront
