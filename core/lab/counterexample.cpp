#include "lab/counterexample.hpp"

#include "lab/small_maps.hpp"
#include "plan/algorithm.hpp"

#include <utility>

namespace wayfront {
namespace {

enum class Outcome : std::uint8_t { no_answer, cheapest, dearer };

class Judge {
public:
  explicit Judge(const Plan& model) : suspect_(model), reference_(model) {
    reference_.options = {
        .goals = model.options.goals, .algorithm = "dijkstra", .rules = model.options.rules};
    reference_.start = find_algorithm("dijkstra")->start;
    // IDA* and tree searches can take very long even on these maps.
    constexpr std::uint64_t patience = 2000;
    suspect_.options.limit = std::min(model.options.limit.value_or(patience), patience);
  }

  Outcome operator()(const Draft& draft) {
    const Result<Answer> best = solve_draft(draft, reference_, workspace_);
    if (!best || best->status != Status::found) return Outcome::no_answer;
    const Result<Answer> answer = solve_draft(draft, suspect_, workspace_);
    if (!answer || answer->status != Status::found) return Outcome::no_answer;
    return answer->cost > best->cost + 1e-6 ? Outcome::dearer : Outcome::cheapest;
  }

private:
  Plan suspect_;
  Plan reference_;
  Workspace workspace_;
};

// Each way to shrink changes the nth such part of a draft, and says whether it could.

bool drop_cells(Draft& grid, std::uint32_t line, bool column) {
  std::string kept;
  const Draft whole = grid;
  for (Node cell = 0; cell < whole.size(); ++cell) {
    const bool dropped = (column ? cell % whole.width : cell / whole.width) == line;
    if (dropped && (cell == whole.start || cell == whole.goal)) return false;
    if (cell == whole.start) grid.start = static_cast<Node>(kept.size());
    if (cell == whole.goal) grid.goal = static_cast<Node>(kept.size());
    if (!dropped) kept += whole.cells[cell];
  }
  grid.cells = kept;
  grid.width -= column ? 1 : 0;
  return kept.size() < whole.cells.size();
}

bool drop_row(Draft& grid, std::uint32_t row) { return drop_cells(grid, row, false); }
bool drop_column(Draft& grid, std::uint32_t column) { return drop_cells(grid, column, true); }
bool clear_cell(Draft& grid, Node cell) {
  return cell < grid.size() && std::exchange(grid.cells[cell], '.') != '.';
}

bool erase_record(std::vector<std::uint32_t>& numbers, std::ptrdiff_t index, std::ptrdiff_t length) {
  if (index * length >= std::ssize(numbers)) return false;
  numbers.erase(numbers.begin() + index * length, numbers.begin() + (index + 1) * length);
  return true;
}

// Taking parts away never makes a route cheaper, so an admissible h stays admissible.
bool drop_edge(Draft& graph, std::uint32_t edge) { return erase_record(graph.edges, edge, 3); }

bool drop_node(Draft& graph, Node node) {
  if (node == graph.start || node == graph.goal || !erase_record(graph.positions, node, 2)) return false;
  erase_record(graph.estimates, node, 1);
  const auto renumber = [node](Node& other) { other -= other > node ? 1 : 0; };
  for (std::size_t edge = graph.edges.size() / 3; edge-- > 0;) {
    Node& from = graph.edges[3 * edge];
    Node& to = graph.edges[3 * edge + 1];
    const bool touches = from == node || to == node;
    renumber(from);
    renumber(to);
    if (touches) drop_edge(graph, static_cast<std::uint32_t>(edge));
  }
  renumber(graph.start);
  renumber(graph.goal);
  return true;
}

void shrink(Draft& draft, Judge& judge) {
  using Way = bool (*)(Draft&, std::uint32_t);
  constexpr std::array<Way, 3> for_grids{drop_row, drop_column, clear_cell};
  constexpr std::array<Way, 2> for_graphs{drop_node, drop_edge};
  const auto ways = draft.is_grid() ? std::span<const Way>(for_grids) : std::span<const Way>(for_graphs);
  for (bool shrunk = true; std::exchange(shrunk, false);) {
    for (const Way way : ways) {
      for (std::uint32_t part = 0; part < draft.size() + draft.edges.size(); ++part) {
        Draft smaller = draft;
        if (!way(smaller, part) || judge(smaller) != Outcome::dearer) continue;
        draft = std::move(smaller);
        shrunk = true;
      }
    }
  }
}

Draft candidate(const Plan& model, std::uint32_t seed) {
  Random random(seed);
  const bool harder = seed >= counterexample_seeds / 2;
  const std::uint32_t size = model.map.grid() != nullptr ? 12 + random.below(50) : 4 + random.below(10);
  Draft draft = random_draft(model.map, size, harder, random);
  const bool may_use_given =
      model.heuristic.estimate() == Estimate::given || (harder && model.options.heuristic == "auto");
  if (!draft.is_grid() && may_use_given) add_estimates(draft);
  for (std::uint32_t& h : draft.estimates)
    if (harder && random.chance(50)) h = 0;
  return draft;
}

} // namespace

Hunt hunt_counterexample(const Plan& model, std::uint32_t first, std::uint32_t count) {
  Judge judge(model);
  Hunt hunt;
  for (std::uint32_t seed = first; seed - first < count && !hunt.found; ++seed) {
    Draft draft = candidate(model, seed);
    const Outcome outcome = judge(draft);
    hunt.tried += outcome == Outcome::no_answer ? 0 : 1;
    if (outcome != Outcome::dearer) continue;
    shrink(draft, judge);
    hunt.found = std::move(draft);
  }
  return hunt;
}

} // namespace wayfront
