// Single searches whose answers can be checked by eye.
#include "heuristics/formula.hpp"
#include "search_helpers.hpp"

#include <catch2/matchers/catch_matchers_string.hpp>

#include <set>

using namespace wayfront;
using namespace wayfront::testing;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("BFS wades through mud that Dijkstra and A* walk round") {
  const Rows rows{"S99G", "...."};
  Problem problem = drawn(rows);
  problem.options.algorithm = "bfs";
  CHECK(with_path(rows, solved(problem)) == Rows{"S**G", "...."});
  CHECK(solved(problem).cost == 19);
  for (const char* algorithm : {"dijkstra", "astar", "ida"}) {
    problem.options.algorithm = algorithm;
    CHECK(with_path(rows, solved(problem)) == Rows{"S99G", "****"});
    CHECK(solved(problem).cost == 5);
  }
}

TEST_CASE("Each corner rule takes its own way") {
  const Rows rows{"S#..", ".#..", "..#.", "...G"};
  Problem problem = drawn(rows);
  problem.options.rules.diagonals = true;
  CHECK(with_path(rows, solved(problem)) == Rows{"S#..", "*#..", "*.#.", ".**G"});
  problem.options.rules.corners = Corners::one_wall;
  CHECK(with_path(rows, solved(problem)) == Rows{"S#..", "*#..", ".*#.", "..*G"});

  Problem squeezed = drawn({"S#", "#G"});
  squeezed.options.rules = problem.options.rules;
  CHECK(solved(squeezed).status == Status::no_path);
  squeezed.options.rules.corners = Corners::always;
  CHECK(solved(squeezed).cost == std::numbers::sqrt2);
}

TEST_CASE("Theta* gives the turning points of an any-angle path") {
  const Rows rows{"S......", ".......", "......G"};
  Problem problem = drawn(rows);
  problem.options.algorithm = "theta";
  CHECK(solved(problem).path == std::vector<Node>{0, 20});
  CHECK(solved(problem).cost == std::sqrt(40.0));
}

TEST_CASE("IDA* ends when the goal is walled in") {
  Problem small = drawn({"S.#G", "..#."});
  small.options.algorithm = "ida";
  CHECK(solved(small).status == Status::no_path);

  Problem large = drawn({"S......#G", ".......#.", ".......#.", ".......#.", ".......#.", ".......#."});
  large.options.algorithm = "ida";
  CHECK(make_plan(large.map, large.options)->options.limit == 1'000'000);
  large.options.limit = 2000;
  CHECK(solved(large).status == Status::limit);
  CHECK(solved(large).expanded == 2000);
}

TEST_CASE("A search that ends on its last allowed expansion is not cut short") {
  Problem problem = drawn({"S.#G"});
  problem.options.limit = 2;
  CHECK(solved(problem).status == Status::no_path);
  problem.options.limit = 1;
  CHECK(solved(problem).status == Status::limit);
}

TEST_CASE("Bad ends and settings are refused with the reason") {
  const Problem good = drawn({"S#G", ".5."});
  const auto refusal_of = [&](auto change) {
    Problem problem = good;
    change(problem.options);
    return refusal(problem);
  };
  CHECK(refusal_of([](Options& o) { o.start = 1; }) == "The start (1, 0) is on a wall.");
  CHECK(refusal_of([](Options& o) { o.goals = {2, 1}; }) == "The goal (1, 0) is on a wall.");
  CHECK_THAT(refusal_of([](Options& o) { o.start = no_node; }), ContainsSubstring("no start"));
  CHECK_THAT(refusal_of([](Options& o) { o.goals = {}; }), ContainsSubstring("A* needs a goal"));
  CHECK_THAT(refusal_of([](Options& o) { o.algorithm = "jps"; }), ContainsSubstring("terrain"));
  CHECK_THAT(refusal_of([](Options& o) { o.algorithm = "theta"; }), ContainsSubstring("terrain"));
  CHECK_THAT(refusal_of([](Options& o) { o.tree = o.bidirectional = true; }),
             ContainsSubstring("cannot meet"));
  CHECK_THAT(refusal_of([](Options& o) { o.rules.order[1] = 0; }), ContainsSubstring("neighbours"));
  CHECK_THAT(refusal_of([](Options& o) { o.heuristic = "given"; }), ContainsSubstring("a grid has none"));
  CHECK(refusal_of([](Options& o) { o.heuristic = "dx - 1"; }) == "The heuristic is negative at (2, 0).");
  CHECK(refusal_of([](Options& o) { o.heuristic = "1 / dy"; }) == "The heuristic is infinite at (0, 0).");
  CHECK(refusal_of([](Options& o) { o.algorithm = "bfs", o.heuristic = "not a formula"; }) == "accepted");
}

TEST_CASE("Decimals convert to units exactly, and the rest round the safe way") {
  const Unit unit;
  CHECK(unit.round_up(0.1) == 100'000'000);
  CHECK(unit.round_down(0.3) == 300'000'000);
  CHECK(unit.round_up(123456789.1) == 123'456'789'100'000'000);
  CHECK(unit.round_up(std::numbers::sqrt2) == 1'414'213'563);
  CHECK(unit.round_down(std::numbers::sqrt2) == 1'414'213'562);
  CHECK(unit.round_estimate(std::nextafter(5.0, 0.0)) == 5'000'000'000);
  CHECK(Factor(1.1).times_down(10 * unit.one()) == 11 * unit.one());
}

TEST_CASE("Whole costs stay exact up to 2^53, and larger totals are refused") {
  constexpr double half = 4'503'599'627'370'496.0;
  GraphInput input{.names = {"S", "A", "G"}, .edges = {{0, 1, half}, {1, 2, half - 1}}};
  const Problem problem{.map = Map(*Graph::make(input)), .options = {.start = 0, .goals = {2}}};
  CHECK(solved(problem).cost == (2 * half) - 1);
  input.edges[1].cost = half + 2;
  CHECK_THAT(Graph::make(input).error().message, ContainsSubstring("too large"));
}

TEST_CASE("A workspace forgets every earlier search, also when its stamps run out") {
  const Map dear(*Graph::make({.names = {"S", "A", "G"}, .edges = {{0, 1, 4e15}, {1, 2, 4e15}}}));
  Workspace workspace;
  for (Node round = 0; round < 20; ++round) {
    const Answer answer = solve(*make_plan(dear, {.start = round % 2, .goals = {2}}), workspace);
    REQUIRE(answer.cost == (round % 2 == 0 ? 8e15 : 4e15));
  }
}

TEST_CASE("The bucket queue gives the order of a sorted set, whatever the keys do") {
  Random random(1);
  BucketQueue queue;
  NodeTable nodes;
  for (const std::uint32_t spread : {1U, 3U, 100U, 5000U, 1'000'000U}) {
    for (const std::uint32_t leaps : {0U, 10U, 100U}) {
      constexpr Node size = 300;
      nodes.reset(size, 1);
      queue.reset(spread);
      std::set<Entry> expected;
      Cost lowest = 0;
      for (VisitId visit = 0; visit < 2000; ++visit) {
        const Cost leap = random.chance(leaps) ? (Cost{random.below(40)} - 20) * spread : 0;
        const Entry entry{.key = lowest + leap + random.below(spread + 1),
                          .tie = random.below(3),
                          .visit = visit,
                          .node = random.below(size)};
        std::erase_if(expected, [&](const Entry& old) { return old.node == entry.node; });
        expected.insert(entry);
        nodes.reach(entry.node, 0, no_node, visit);
        queue.push(entry);
        while (!expected.empty() && random.chance(40)) {
          REQUIRE(queue.pop(nodes).visit == expected.begin()->visit);
          lowest = expected.begin()->key;
          expected.erase(expected.begin());
        }
      }
    }
  }
}

TEST_CASE("Formulas follow the usual rules of arithmetic") {
  const auto value = [](std::string_view text) { return Formula::parse(text).value()(3, 4); };
  CHECK(value("sqrt(dx^2+dy^2)") == 5);
  CHECK(value("dx + dy * 2 - 1 / 4") == 10.75);
  CHECK(value("10 - dx - dy") == 3);
  CHECK(value("-2^2") == -4);
  CHECK(value("2^3^2") == 512);
  CHECK(value("2^-1") == 0.5);
  CHECK(value(" MAX(dx, dy, .5) + min(dx, dy) * 0.414 + abs(dx - dy)") == 4 + (3 * 0.414) + 1);
  CHECK(std::isnan(value("max(1, sqrt(-dx))")));
  CHECK(std::isnan(value("min(sqrt(-dx), 1)")));
}

TEST_CASE("A bad formula is pointed out where it goes wrong") {
  const auto error = [](const std::string& text) { return Formula::parse(text).error().message; };
  CHECK_THAT(error("dx + "), ContainsSubstring("character 6: expected a number"));
  CHECK_THAT(error("dx + dz"), ContainsSubstring("character 6: \"dz\" is unknown"));
  CHECK_THAT(error("2dx"), ContainsSubstring("character 2"));
  CHECK_THAT(error("min(dx)"), ContainsSubstring("character 7: expected \",\""));
  CHECK_THAT(error("dx)"), ContainsSubstring("character 3: this \")\" closes nothing"));
  CHECK_THAT(error(std::string(400, '(')), ContainsSubstring("nested"));
  CHECK_THAT(error(std::string(400, '-')), ContainsSubstring("nested"));
  CHECK_THAT(error(std::string(501, '1')), ContainsSubstring("limit"));
}
