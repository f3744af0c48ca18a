#include "heuristics/landmark_table.hpp"

#include "errors/heuristics.hpp"
#include "lab/true_costs.hpp"
#include "limits.hpp"
#include "spaces/space.hpp"

#include <algorithm>

namespace wayfront {
namespace {

constexpr Node nodes_at_once = 128;

/// On terrain a move costs what the cell that it enters does, so the way back differs.
bool costs_same_both_ways(const Map& map) {
  return map.grid() != nullptr ? map.grid()->is_uniform() : !map.graph()->is_directed();
}

bool asks_the_same(const Options& one, const Options& other) {
  return one.landmarks == other.landmarks && one.landmarks_at == other.landmarks_at &&
         one.rules.diagonals == other.rules.diagonals && one.rules.corners == other.rules.corners &&
         one.rules.diagonal_cost == other.rules.diagonal_cost;
}

} // namespace

Result<std::shared_ptr<LandmarkTable>> LandmarkTable::of(const Plan& plan) {
  auto& kept = plan.map.world().landmark_tables();
  for (const auto& table : kept)
    if (table && asks_the_same(table->plan_.options, plan.options)) return table;

  const std::uint64_t each = sizeof(Cost) * (costs_same_both_ways(plan.map) ? 1 : 2) * plan.map.size();
  if (plan.options.landmarks * each > limits::landmark_bytes)
    return fail(errors::landmarks_too_large, limits::landmark_bytes >> 20U, limits::landmark_bytes / each);
  std::shift_right(kept.begin(), kept.end(), 1);
  kept.front() = std::make_shared<LandmarkTable>(plan);
  return kept.front();
}

LandmarkTable::LandmarkTable(const Plan& plan) : is_symmetric_(costs_same_both_ways(plan.map)) {
  plan_.map = Map(std::shared_ptr<const World>(std::shared_ptr<const World>(), &plan.map.world()));
  plan_.options = plan.options;
  plan_.options.storage = Storage::list;
}

double LandmarkTable::prepare(std::uint64_t budget) {
  for (std::uint64_t turns = (budget / nodes_at_once) + 1; turns > 0; --turns) {
    if (steps_.advance()) return 1;
    work_done_ += nodes_at_once;
  }
  // One pass finds the parts, and each column takes two.
  const auto passes = static_cast<double>(1 + (plan_.options.landmarks * (is_symmetric_ ? 2 : 4)));
  return std::min(0.99, work_done_ / (passes * plan_.map.size()));
}

Steps LandmarkTable::build() {
  const Map& map = plan_.map;
  co_yield find_parts();
  const auto count =
      static_cast<std::size_t>(std::min<std::uint64_t>(plan_.options.landmarks, by_part_.size()));
  columns_ = is_symmetric_ ? count : 2 * count;
  costs_.reset(new Cost[columns_ * map.size()]); // NOLINT(*-owning-memory)
  no_path_.resize(columns_);

  // Those that were placed come first, so that the rest keep away from them.
  landmarks_ = plan_.options.landmarks_at;
  landmarks_.resize(count, no_node);
  for (const bool chooses : {false, true}) {
    for (std::size_t at = 0; at < count; ++at) {
      Node& landmark = landmarks_[at];
      if (chooses != (landmark >= map.size() || map.is_wall(landmark))) continue;
      if (chooses) landmark = farthest();
      co_yield measure(at, landmark, false);
      if (!is_symmetric_) co_yield measure(count + at, landmark, true);
      nearest_[landmark] = -1;
    }
  }
  by_part_ = std::vector<Node>();
  parts_ = std::vector<Part>();
  nearest_ = std::vector<Cost>();
}

Steps LandmarkTable::find_parts() {
  const Map& map = plan_.map;
  const std::array spaces{make_space(plan_), make_space(plan_, true)};
  std::vector<std::uint8_t> is_seen(map.size());
  by_part_.reserve(map.size());
  nearest_.reserve(map.size());
  const auto see = [&](const Move& move) {
    if (std::exchange(is_seen[move.to], 1) == 0) by_part_.push_back(move.to);
  };
  Node next = 0;
  for (Node root = 0; root < map.size(); ++root) {
    nearest_.push_back(0);
    if (root % (64 * nodes_at_once) == 0) co_yield Pause{};
    if (is_seen[root] != 0 || map.is_wall(root)) continue;
    const Node first = next;
    for (see({.to = root, .cost = 0, .via = root}); next < by_part_.size(); ++next) {
      spaces[0]->for_each_move(by_part_[next], no_node, see);
      if (map.grid() == nullptr) spaces[1]->for_each_move(by_part_[next], no_node, see);
      if (next % nodes_at_once == 0) co_yield Pause{};
    }
    parts_.push_back({.first = first, .size = next - first, .landmarks = 0});
  }
}

/// Parts get landmarks in proportion to their size, so that pockets between walls waste none. A part's first
/// is the node that its flood reached last.
Node LandmarkTable::farthest() {
  Part* neediest = parts_.data();
  for (Part& part : parts_)
    if (part.size * (neediest->landmarks + 1) > neediest->size * (part.landmarks + 1)) neediest = &part;
  ++neediest->landmarks;
  const Cost* nearest = nearest_.data();
  Node best = by_part_[neediest->first];
  for (const Node node : std::span(by_part_).subspan(neediest->first, neediest->size))
    if (nearest[node] >= nearest[best]) best = node;
  return best;
}

Steps LandmarkTable::measure(std::size_t column, Node landmark, bool is_from) {
  struct Dearest final : Listener {
    Cost cost = 0;
    void queued(EventKind /*kind*/, const Visit& visit) override { cost = std::max(cost, visit.g); }
  } dearest;
  plan_.options.start = landmark;
  plan_.options.goals = {landmark};
  TrueCosts costs(plan_, is_from, &dearest);
  while (!costs.advance(nodes_at_once)) co_yield Pause{};

  // A finite stand-in keeps h consistent. At twice the dearest, a goal that is cut off never looks nearest.
  const Cost no_path = no_path_[column] = std::min(2 * dearest.cost, cost_ceiling) + 1;
  bound_ = std::max(bound_, no_path);
  for (Node node = 0, size = plan_.map.size(); node < size; ++node) {
    const Cost cost = costs[node].value_or(no_path);
    costs_[(node * columns_) + column] = is_from ? -cost : cost;
    Cost& nearest = nearest_[node];
    if (cost != no_path && (nearest == 0 || cost < nearest)) nearest = cost;
    if (node % nodes_at_once == 0) co_yield Pause{};
  }
}

} // namespace wayfront
