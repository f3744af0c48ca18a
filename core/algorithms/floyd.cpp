// Floyd-Warshall: lets routes between all pairs go through one more node at each step.
#include "algorithms/pair_table.hpp"
#include "algorithms/sweeping.hpp"
#include "errors/searches.hpp"
#include "limits.hpp"
#include "plan/algorithm.hpp"

#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace wayfront {
namespace {

class Floyd final : public Sweeping {
public:
  explicit Floyd(const Setup& setup) : Sweeping(setup, Sweep::pairs), table_(*setup.plan.map.graph()) {
    listener().began_sweep(EventKind::pass, 0);
    finish_step();
  }

  void advance(std::uint64_t budget) override {
    for (; budget > 0 && is_running(); --budget) {
      const Node middle = table_.allowed();
      count_taken();
      listener().turned_to(middle, no_visit);
      listener().began_sweep(EventKind::through, middle);
      table_.allow_next();
      if (table_.size() <= most_detailed_nodes) tell_shortcuts(middle);
      finish_step();
    }
  }

  [[nodiscard]] std::vector<double> distances() const override {
    std::vector<double> distances;
    if (status() == Status::negative_cycle || status() == Status::limit) return distances;
    const Unit unit = plan().map.unit();
    distances.reserve(std::size_t{table_.size()} * table_.size());
    for (Node from = 0; from < table_.size(); ++from) {
      for (Node to = 0; to < table_.size(); ++to) {
        const std::optional<Cost> cost = table_.cost(from, to);
        distances.push_back(cost ? unit.number(*cost) : INFINITY);
      }
    }
    return distances;
  }

private:
  /// With more, a recording would grow with the cube of their number. The tables can be read all the same.
  static constexpr std::uint32_t most_detailed_nodes = 40;

  void tell_shortcuts(Node middle) {
    for (Node from = 0; from < table_.size(); ++from)
      for (Node to = 0; to < table_.size(); ++to)
        if (table_.via(from, to) == middle) listener().looked(EventKind::shortcut, from, to);
  }

  /// Keeps the labels level with the start's row. A parent gets its own first, so that routes follow it.
  void label_from(Node start) {
    std::vector<Node> behind;
    for (Node leaf = 0; leaf < table_.size(); ++leaf) {
      for (Node node = leaf; table_.cost(start, node).value_or(no_route) < label(node).g;
           node = table_.previous(start, node))
        behind.push_back(node);
      for (; !behind.empty(); behind.pop_back())
        relabel(behind.back(), table_.cost(start, behind.back()).value_or(0),
                table_.previous(start, behind.back()));
    }
  }

  void finish_step() {
    if (std::vector<Node> cycle = table_.negative_cycle(); !cycle.empty()) {
      end_in_cycle(std::move(cycle));
      return;
    }
    if (plan().options.start != no_node) label_from(plan().options.start);
    if (table_.allowed() == table_.size())
      end_at_cheapest_goal();
    else if (is_at_limit())
      end(listener(), Status::limit);
  }

  PairTable table_;
};

Result<void> check(const Map& map, const Options& /*options*/) {
  if (map.size() > limits::pair_nodes)
    return fail(errors::too_large_for_pairs, limits::pair_nodes, map.size());
  return {};
}

} // namespace

extern const Implementation floyd_implementation{
    .check = check,
    .start = [](const Setup& setup) -> std::unique_ptr<Search> { return std::make_unique<Floyd>(setup); },
};

} // namespace wayfront
