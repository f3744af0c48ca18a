#include "lab/audit.hpp"
#include "lab/counterexample.hpp"
#include "lab/solve_draft.hpp"
#include "search_helpers.hpp"

#include <catch2/generators/catch_generators.hpp>

#include <set>

using namespace wayfront;
using namespace wayfront::testing;

namespace {

Audit audited(const Problem& problem) {
  Audit audit(make_plan(problem.map, problem.options).value());
  while (!audit.advance(7)) {
  }
  return audit;
}

std::vector<double> costs_to(Node goal, std::size_t size, std::vector<Edge> arcs) {
  for (Edge& arc : arcs) std::swap(arc.from, arc.to);
  return bellman_ford(size, arcs, goal);
}

void check_against_reference(const Problem& problem, std::span<const Edge> arcs, std::span<const double> h) {
  const Audit audit = audited(problem);
  const Node goal = problem.options.goals[0];
  const std::vector<double> truth = costs_to(goal, h.size(), {arcs.begin(), arcs.end()});
  std::vector<Node> too_high;
  std::uint32_t cut_off = 0;
  for (Node node = 0; node < h.size(); ++node) {
    if (problem.map.is_wall(node)) continue;
    if (h[node] > truth[node] + 1e-7) too_high.push_back(node);
    if (std::isinf(truth[node]))
      ++cut_off;
    else
      CHECK(std::abs(problem.map.unit().number(audit.true_cost(node).value()) - truth[node]) < 1e-6);
  }
  // A set, since the reference may list a move twice.
  std::set<std::pair<Node, Node>> steep;
  for (const Edge& arc : arcs)
    if (h[arc.from] > arc.cost + h[arc.to] + 1e-7) steep.emplace(arc.from, arc.to);
  CHECK(audit.overestimates().marks == too_high);
  CHECK(audit.inconsistencies().count == steep.size());
  CHECK(audit.unreachable() == cut_off);
  CHECK(audit.is_admissible() == too_high.empty());
  CHECK(audit.is_consistent() == (steep.empty() && h[goal] == 0));
  CHECK(std::ranges::is_sorted(audit.inconsistencies().worst, std::greater{}, &Audit::Fault::excess));
}

Problem tiny_graph() {
  GraphInput input{.names = {"S", "G"}, .edges = {{.from = 0, .to = 1, .cost = 1}}, .estimates = {1, 0}};
  return {.map = Map(Graph::make(input).value()), .options = {.start = 0, .goals = {1}}};
}

/// By the reference search, from the draft's own numbers.
double cheapest_on(const Draft& draft, const Rules& rules) {
  std::vector<Edge> arcs;
  if (draft.width > 0) {
    Rows rows;
    for (std::size_t at = 0; at < draft.size(); at += draft.width)
      rows.push_back(draft.cells.substr(at, draft.width));
    arcs = edges_of(rows, rules);
  }
  for (std::size_t at = 0; at < draft.edges.size(); at += 3) {
    const double cost = draft.edges[at + 2];
    arcs.push_back({.from = draft.edges[at], .to = draft.edges[at + 1], .cost = cost});
    arcs.push_back({.from = draft.edges[at + 1], .to = draft.edges[at], .cost = cost});
  }
  return bellman_ford(draft.size(), arcs, draft.start)[draft.goal];
}

} // namespace

TEST_CASE("an audit of a grid agrees with Bellman-Ford") {
  Random random(1);
  for (int round = 0; round < 120; ++round) {
    const Rows rows = random_rows(random, 7, round % 2 == 0 ? "...#" : "....#3r");
    Problem problem = drawn(rows);
    problem.options.rules = random_rules(random);
    const std::uint32_t formula = random.below(3);
    problem.options.heuristic = std::array{"manhattan", "sqrt(dx^2 + dy^2)", "dx * dy / 2"}[formula];
    const Grid& grid = *problem.map.grid();
    std::vector<double> h;
    for (Node node = 0; node < grid.size(); ++node) {
      const Point offset = grid.point(node) - grid.point(problem.options.goals[0]);
      const double dx = std::abs(offset.x);
      const double dy = std::abs(offset.y);
      h.push_back(std::array{dx + dy, std::hypot(dx, dy), dx * dy / 2}[formula]);
    }
    CAPTURE(round, rows);
    check_against_reference(problem, edges_of(rows, problem.options.rules), h);
  }
}

TEST_CASE("an audit of a directed graph follows its arrows") {
  Random random(2);
  for (int round = 0; round < 150; ++round) {
    GraphInput input{.directed = true};
    for (Node from = 0; from < 6; ++from) {
      input.names.push_back(letter_name(from));
      input.estimates.push_back(from == 5 && round % 4 != 0 ? 0 : random.below(6));
      for (Node to = 0; to < 6; ++to)
        if (random.chance(22))
          input.edges.push_back({.from = from, .to = to, .cost = static_cast<double>(random.below(6))});
    }
    CAPTURE(round);
    check_against_reference({.map = Map(Graph::make(input).value()), .options = {.start = 0, .goals = {5}}},
                            input.edges, input.estimates);
  }
}

TEST_CASE("rounding never makes a correct formula look wrong") {
  Rows rows(60, std::string(60, '.'));
  rows[0][0] = 'S';
  rows[59][59] = 'G';
  Problem problem = drawn(rows);
  problem.options.rules.diagonals = true;
  problem.options.heuristic =
      GENERATE("sqrt(dx^2+dy^2)", "max(dx,dy) + (sqrt(2)-1)*min(dx,dy)", "dx + dy + (2^0.5 - 2)*min(dx,dy)");
  const Audit audit = audited(problem);
  CHECK(audit.is_consistent());
  CHECK(audit.is_exact(0));
}

TEST_CASE("the hunt finds a small, real counterexample where there is one") {
  Problem problem = drawn({"S.", ".G"});
  Options& options = problem.options;
  SECTION("Manhattan with diagonals") {
    options.rules.diagonals = true;
    options.rules.corners = GENERATE(Corners::never, Corners::always);
    options.heuristic = "manhattan";
  }
  SECTION("greedy on a grid") { options.algorithm = "greedy"; }
  SECTION("BFS, which needs terrain") { options.algorithm = "bfs"; }
  SECTION("an early goal test on a graph") {
    problem = tiny_graph();
    options.algorithm = GENERATE("dijkstra", "astar");
    options.goal_test = GoalTest::generate;
  }
  SECTION("no reopening on a graph") {
    problem = tiny_graph();
    options.reopen = false;
  }
  const Plan model = make_plan(problem.map, options).value();
  const bool is_late = options.algorithm == "bfs" || !options.reopen;
  const Hunt hunt =
      hunt_counterexample(model, is_late ? counterexample_seeds / 2 : 0, counterexample_seeds / 2);
  REQUIRE(hunt.found);
  CHECK(hunt.found->size() <= (hunt.found->width > 0 ? 40 : 7));
  Workspace workspace;
  CHECK(solve_draft(*hunt.found, model, workspace)->cost > cheapest_on(*hunt.found, options.rules) + 1e-6);
}

TEST_CASE("the hunt finds nothing against A*, and counts what it tried") {
  const Problem problem = GENERATE(drawn({"S.", ".G"}), tiny_graph());
  const Hunt hunt = hunt_counterexample(make_plan(problem.map, problem.options).value(),
                                        counterexample_seeds / 2 - 50, 100);
  CHECK_FALSE(hunt.found);
  CHECK(hunt.tried > 50);
  CHECK(hunt.tried <= 100);
}
