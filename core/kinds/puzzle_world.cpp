// A sliding puzzle as a kind of world. Its boards become nodes as searches meet them.
#include "errors/heuristics.hpp"
#include "errors/maps.hpp"
#include "errors/searches.hpp"
#include "kinds/small_maps.hpp"
#include "limits.hpp"
#include "spaces/space.hpp"
#include "world/puzzle.hpp"

#include <algorithm>
#include <limits>
#include <memory>
#include <string>
#include <vector>

namespace wayfront {
namespace {

/// The moves of the blank. Each can be undone, so they are the same backward.
class PuzzleSpace final : public Space {
public:
  PuzzleSpace(Boards& boards, const Plan& plan)
      : boards_(&boards), rules_(plan.options.rules), one_move_(plan.map.unit().one()) {}

  void for_each_move(Node from, Node parent, MoveVisitor visit) override {
    BoardTable& table = boards_->table;
    const Board& board = table[from];
    const std::uint8_t back = parent == no_node ? Puzzle::no_square : table[parent].blank;
    for (Direction at = 0; at < rules_.direction_count(); ++at) {
      if (is_diagonal(rules_.order[at])) continue;
      const std::uint8_t to = boards_->puzzle.beside(board.blank, rules_.order[at]);
      if (to == Puzzle::no_square) continue;
      visit({.to = to == back ? parent : table.node_of(Puzzle::slid(board, to), this),
             .cost = one_move_,
             .via = from});
    }
  }

  void back_up_to(std::uint32_t depth) override {
    if (depth < first_made_.size()) boards_->table.forget_own(first_made_[depth], this);
    first_made_.resize(depth);
    first_made_.push_back(boards_->table.size());
  }

private:
  Boards* boards_;
  Rules rules_;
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

class PuzzleWorld final : public World {
public:
  explicit PuzzleWorld(const Puzzle& puzzle)
      : World(Unit(), Unit().one() * 2 * limits::tree_paths), boards_{.puzzle = puzzle, .table = {}} {}

  [[nodiscard]] WorldKind kind() const override { return WorldKind::puzzle; }
  [[nodiscard]] Boards* boards() const override { return &boards_; }
  [[nodiscard]] std::uint32_t size() const override { return boards_.table.size(); }
  [[nodiscard]] bool is_vast() const override { return !boards_.puzzle.is_listable(); }

  [[nodiscard]] ErrorPlace place_of(Node node) const override {
    std::string name;
    for (std::uint32_t square = 0; square < boards_.puzzle.squares(); ++square)
      name += (square > 0 ? " " : "") + std::to_string(boards_.table[node].tiles[square]);
    return {.node = name};
  }

  [[nodiscard]] Result<void> check(const Options& options) const override {
    if (options.ties == Ties::name) return fail(errors::boards_have_no_names);
    if (options.mistake) return fail(errors::mistake_on_puzzle);
    return {};
  }

  [[nodiscard]] std::unique_ptr<Space> space(const Plan& plan, bool /*backward*/) const override {
    return std::make_unique<PuzzleSpace>(boards_, plan);
  }

  [[nodiscard]] CostRange move_costs(const Rules& /*rules*/) const override {
    return {.cheapest = unit().one(), .dearest = unit().one()};
  }

  [[nodiscard]] RouteCost cost_along(std::span<const Node> route) const override {
    return {.straight = route.empty() ? 0 : unit().one() * static_cast<Cost>(route.size() - 1)};
  }

  [[nodiscard]] Result<Heuristic> heuristic(const HeuristicRequest& request) const override {
    const Estimate estimate = request.name == "auto" ? Estimate::manhattan : estimate_named(request.name);
    if (estimate == Estimate::zero) return Heuristic();
    if (estimate != Estimate::manhattan && !counts_tiles(estimate))
      return fail(errors::not_for_puzzles, request.name);
    return Heuristic({.estimate = estimate, .is_surely_consistent = true},
                     std::make_shared<TileEstimator>(boards_, request.goals, estimate, unit().one()));
  }

  [[nodiscard]] std::unique_ptr<SmallMaps> small_maps() const override { return nullptr; }

private:
  mutable Boards boards_;
};

} // namespace

Result<Map> make_puzzle(std::uint32_t width, std::uint32_t height) {
  if (std::min(width, height) < Puzzle::least_side || std::max(width, height) > Puzzle::most_side)
    return fail(errors::puzzle_size, Puzzle::least_side, Puzzle::most_side);
  return Map(std::make_shared<const PuzzleWorld>(Puzzle(width, height)));
}

} // namespace wayfront
