// Heuristics that are worked out on demand, against a plain loop over every node and goal.
#include "heuristics/formula.hpp"
#include "lab/guarantee.hpp"
#include "search_helpers.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace wayfront;
using namespace wayfront::testing;

namespace {

/// Zeros, poles, negative bases and huge values are all likely.
std::string random_formula(Random& random, unsigned depth) {
  constexpr std::array leaves{"dx", "dy", "dx", "dy",  "dx",  "dy", "0",
                              "1",  "2",  "3",  "0.5", "1.1", "17", "40"};
  if (depth == 0 || random.chance(10)) return leaves[random.below(leaves.size())];
  const std::string a = random_formula(random, depth - 1);
  const std::string b = random_formula(random, depth - 1);
  const std::uint32_t form = random.below(12);
  if (form < 7) return join('(', a, "++--*/^"[form], b, ')');
  if (form < 9) return join(form == 7 ? "min(" : "max(", a, ',', b, ')');
  if (form == 9) return join("(-", a, ")^", leaves[random.below(leaves.size())]);
  return join(form == 10 ? "abs(" : "sqrt(", a, ')');
}

struct Placed : Problem {
  std::vector<Position> positions;
};

Placed random_problem(Random& random) {
  Placed problem;
  if (random.chance(70)) {
    static_cast<Problem&>(problem) = drawn(random_rows(random, random.chance(80) ? 14 : 48, "....#"));
    for (Node node = 0; node < problem.map.size(); ++node) {
      const Point point = problem.map.grid()->point(node);
      problem.positions.push_back({.x = 1.0 * point.x, .y = 1.0 * point.y});
    }
  } else {
    GraphInput input;
    for (Node node = 0, count = 2 + random.below(150); node < count; ++node) {
      input.names.push_back(std::to_string(node));
      input.positions.push_back({.x = random.below(300) * 0.1, .y = 7 - (random.below(90) / 3.0)});
      input.edges.push_back({.from = node, .to = random.below(count), .cost = 1.0 + random.below(30)});
    }
    problem.positions = input.positions;
    problem.map = Map(*Graph::make(input));
    problem.options.start = 0;
    problem.options.goals = {1};
  }
  problem.options.rules = random_rules(random);
  std::vector<Node>& goals = problem.options.goals;
  for (std::uint32_t more = random.below(random.chance(50) ? 3 : 90); more > 0; --more) {
    const Node goal = random.below(problem.map.size());
    if (!problem.map.is_wall(goal) && std::ranges::count(goals, goal) == 0) goals.push_back(goal);
  }
  std::ranges::sort(goals);
  return problem;
}

/// Each node's h, or the sentence that refuses the formula.
std::expected<std::vector<Cost>, std::string> plainly(const Placed& problem, const Formula& formula) {
  const Map& map = problem.map;
  std::vector<Cost> values(map.size());
  for (Node node = 0; node < map.size(); ++node) {
    if (map.is_wall(node)) continue;
    double least = INFINITY;
    for (const Node goal : problem.options.goals) {
      const double h = formula(std::abs(problem.positions[node].x - problem.positions[goal].x),
                               std::abs(problem.positions[node].y - problem.positions[goal].y));
      const auto refuse = [&](const char* fault) {
        return std::unexpected(join("The heuristic is ", fault, " at ", map.label(node), '.'));
      };
      if (std::isnan(h)) return refuse("not a number");
      if (std::isinf(h)) return refuse("infinite");
      if (h < -1e-10) return refuse("negative");
      if (h > map.unit().number(cost_ceiling)) return refuse("too large to add up exactly");
      least = std::min(least, h);
    }
    values[node] = map.unit().round_estimate(std::max(least, 0.0));
  }
  return values;
}

std::vector<Cost> values_of(const Problem& problem) {
  const Result<Plan> plan = make_plan(problem.map, problem.options);
  REQUIRE(plan);
  std::vector<Cost> values(problem.map.size());
  for (Node node = 0; node < values.size(); ++node) values[node] = plan->heuristic(node);
  CHECK(std::ranges::max(values) <= plan->heuristic.bound());
  return values;
}

} // namespace

TEST_CASE("a formula's bounds hold for every point in a box") {
  Random random(1);
  int known = 0;
  for (int round = 0; round < 6000; ++round) {
    const std::string text = random_formula(random, 3);
    const Formula formula = *Formula::parse(text);
    const double x = random.below(3) * random.below(20);
    const double y = random.below(3) * random.below(20);
    const Interval bounds = formula.over({.x = {.low = x, .high = x + 3}, .y = {.low = y, .high = y + 3}});
    if (bounds.low == Formula::unknown.low) continue;
    ++known;
    bool holds = true;
    for (int across = 0; across <= 6; ++across) {
      for (int down = 0; down <= 6; ++down) {
        const double value = formula(x + (across / 2.0), y + (down / 2.0));
        holds &= bounds.low <= value && value <= bounds.high;
      }
    }
    CAPTURE(text, x, y);
    REQUIRE(holds);
  }
  CHECK(known > 3000);
}

TEST_CASE("a formula has the values, or the refusal, of a plain loop") {
  Random random(2);
  std::array<int, 2> outcomes{};
  for (int round = 0; round < 250; ++round) {
    Placed problem = random_problem(random);
    for (int each = 0; each < 4; ++each) {
      // The last has the formula before it and fewer goals, and so shares what that one remembered.
      if (each < 3)
        problem.options.heuristic = join(random.chance(50) ? "abs(" : "(", random_formula(random, 3), ')');
      else
        problem.options.goals.resize((problem.options.goals.size() + 1) / 2);
      CAPTURE(round, problem.options.heuristic);
      const auto expected = plainly(problem, *Formula::parse(problem.options.heuristic));
      ++outcomes[expected ? 1 : 0];
      if (expected)
        REQUIRE(values_of(problem) == *expected);
      else
        REQUIRE(refusal(problem) == expected.error());
    }
  }
  CHECK(std::ranges::min(outcomes) > 250);
}

TEST_CASE("a built-in heuristic with many goals is the least of those with one") {
  Random random(3);
  constexpr std::array names{"auto", "manhattan", "octile", "euclidean", "chebyshev"};
  for (std::size_t round = 0; round < 80; ++round) {
    Problem problem = random_problem(random);
    problem.options.heuristic = names[round % names.size()];
    const std::vector<Cost> together = values_of(problem);
    std::vector<Cost> least(together.size(), cost_ceiling);
    for (const Node goal : std::vector(problem.options.goals)) {
      problem.options.goals = {goal};
      std::ranges::transform(least, values_of(problem), least.begin(), std::ranges::min);
    }
    CAPTURE(round);
    REQUIRE(together == least);
  }
}

TEST_CASE("a formula that bounds cannot prove is prepared a little at a time") {
  const Problem problem = drawn(Rows(100, std::string(100, '.')));
  const std::array<Node, 2> goals{0, 9999};
  const auto steps_for = [&](std::string_view text) {
    Heuristic h =
        *problem.map.world().heuristic({.name = text, .rules = &problem.options.rules, .goals = goals});
    int steps = 1;
    while (h.prepare(1000).value() < 1) ++steps;
    return steps;
  };
  CHECK(steps_for("sqrt(dx^2 + dy^2)") == 1);
  CHECK(steps_for("sqrt(dx - dx)") >= 10);
}

TEST_CASE("only a value that a node has can be too large for a weight, or count as weighted") {
  Problem problem = drawn({"S.........G"});
  problem.options.weight = 1000;
  problem.options.heuristic = "abs(dx - dx) * 10000000";
  const Result<Plan> plan = make_plan(problem.map, problem.options);
  REQUIRE(plan);
  CHECK(guarantee_of(*plan).doubts.empty());
  problem.options.heuristic = "dx * 10000000";
  CHECK_FALSE(make_plan(problem.map, problem.options));
}

TEST_CASE("a guarantee is the same however small its budget") {
  Random random(4);
  constexpr std::array heuristics{"manhattan", "dx - dx", "max(dx, dy)", "min(dx, 2) * min(dy, 1)",
                                  "dx * dy"};
  int paused = 0;
  for (int round = 0; round < 150; ++round) {
    Problem problem = random_problem(random);
    Options& options = problem.options;
    options.heuristic = heuristics[random.below(heuristics.size())];
    options.weight = 0.5 * (1 + random.below(3));
    options.reopen = random.chance(50);
    options.bidirectional = random.chance(30);
    options.goal_test = random.chance(30) ? GoalTest::generate : GoalTest::expand;
    const Result<Plan> plan = make_plan(problem.map, options);
    REQUIRE(plan);
    HeuristicChecks checks;
    Guarantee sliced;
    do {
      checks.allow(40);
      sliced = guarantee_of(*plan, checks);
      paused += checks.progress() < 1 ? 1 : 0;
    } while (checks.progress() < 1);
    REQUIRE(sliced.doubts == guarantee_of(*plan).doubts);
  }
  CHECK(paused > 100);
}
