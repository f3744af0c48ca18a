// A sliding puzzle as a kind of world. Its boards become nodes as searches meet them.
#include "errors/heuristics.hpp"
#include "errors/maps.hpp"
#include "errors/searches.hpp"
#include "kinds/small_maps.hpp"
#include "limits.hpp"
#include "spaces/puzzle_space.hpp"
#include "world/puzzle.hpp"

#include <algorithm>
#include <memory>
#include <string>

namespace wayfront {
namespace {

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
    return make_puzzle_space(boards_, plan);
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
                     make_tile_estimator(boards_, request.goals, estimate, unit().one()));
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
