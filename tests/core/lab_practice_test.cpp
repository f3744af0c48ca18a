#include "lab/practice.hpp"
#include "lab/solve_draft.hpp"
#include "search_helpers.hpp"
#include "trace/timeline.hpp"

#include <catch2/generators/catch_generators.hpp>

#include <set>

using namespace wayfront;
using namespace wayfront::testing;

namespace {

Plan plan_of(const Problem& problem) { return make_plan(problem.map, problem.options).value(); }

std::unique_ptr<Practice> started(const Problem& problem, const Exercise& exercise = {}) {
  return Practice::start(plan_of(problem), exercise).value();
}

/// S reaches A and B at 2 and C at 5. A brings C down to 3, and B offers it 6.
Problem diamond() {
  GraphInput input{.directed = true,
                   .names = {"S", "A", "B", "C"},
                   .edges = {{0, 1, 2}, {0, 2, 2}, {0, 3, 5}, {1, 3, 1}, {2, 3, 4}}};
  return {.map = Map(Graph::make(input).value()),
          .options = {.start = 0, .goals = {3}, .algorithm = "dijkstra"}};
}

} // namespace

TEST_CASE("with a fixed tie rule, only the ordinary search's order is right") {
  const std::string algorithm = GENERATE("bfs", "dfs", "greedy", "dijkstra", "astar");
  Random random(4);
  for (int round = 0; round < 25; ++round) {
    Problem problem = drawn(random_rows(random, 5, "....#3"));
    problem.options.algorithm = algorithm;
    problem.options.rules = random_rules(random);
    problem.options.ties = static_cast<Ties>(random.below(4));
    Timeline ordinary(plan_of(problem));
    REQUIRE(ordinary.record(1000));
    const auto practice = started(problem, {.fixed_ties = true});
    for (std::uint32_t position = 1; position <= ordinary.recording().length(); ++position) {
      const Node right = ordinary.recording().step(position).node;
      for (Node node = 0; node < problem.map.size(); ++node)
        if (node != right) REQUIRE(practice->pick(node) > Marking::right_among_ties);
      REQUIRE(practice->pick(right) == Marking::right);
    }
    CHECK(practice->is_finished());
    CHECK(practice->correct() == 0);
    CHECK(practice->questions() == ordinary.recording().length());
  }
}

TEST_CASE("Dijkstra accepts exactly the nearest nodes, and goes on from the one that was picked") {
  Random random(5);
  for (int round = 0; round < 40; ++round) {
    const Rows rows = random_rows(random, 5, "....#2", 0);
    Problem problem = drawn(rows);
    problem.options.algorithm = "dijkstra";
    problem.options.rules = random_rules(random);
    std::vector<double> left =
        bellman_ford(problem.map.size(), edges_of(rows, problem.options.rules), problem.options.start);
    const auto practice = started(problem, {.student = "ada"});
    while (!practice->is_finished()) {
      const Node node = random.below(problem.map.size());
      const bool is_nearest = left[node] < std::ranges::min(left) + 1e-9;
      REQUIRE((practice->pick(node) <= Marking::right_among_ties) == is_nearest);
      if (is_nearest) left[node] = INFINITY;
    }
    CHECK(std::isinf(std::ranges::min(left)));

    const auto again = started(problem, {.student = "ada"});
    REQUIRE(again->replay(practice->code()));
    CHECK(again->script() == practice->script());
    CHECK(again->correct() == practice->correct());
    CHECK(again->code() == practice->code());
  }
}

TEST_CASE("BFS accepts any order among one step's neighbours, and then keeps to its queue") {
  Problem problem = drawn({"..S..G"});
  problem.options.algorithm = "bfs";
  const auto practice = started(problem);
  CHECK(practice->pick(2) == Marking::right);
  CHECK(practice->pick(2) == Marking::not_waiting);
  CHECK(practice->pick(1) == Marking::right_among_ties);
  CHECK(practice->pick(0) == Marking::worse_key);
  CHECK(practice->pick(3) == Marking::right);
  CHECK(practice->pick(4) == Marking::later_in_queue);
  CHECK(practice->pick(0) == Marking::right);
}

TEST_CASE("keys that are equal on paper tie, however they were rounded") {
  Problem problem = drawn({"S...", "....", "...G"});
  problem.options.rules.diagonals = true;
  problem.options.heuristic = "max(dx,dy) + (sqrt(2)-1)*min(dx,dy)";
  const auto practice = started(problem);
  practice->pick(0);
  CHECK(practice->pick(GENERATE(1U, 5U)) == Marking::right_among_ties);
}

TEST_CASE("the harder level asks for the g of each neighbour that is not closed") {
  const auto practice = started(diamond(), {.asks_costs = true});
  const auto ask = [&](Node node, double wrong, double right) {
    REQUIRE(practice->asked_neighbour() == node);
    if (wrong >= 0) CHECK(practice->give_cost(wrong) == Marking::wrong_cost);
    CHECK(practice->give_cost(right) == Marking::right);
  };
  practice->pick(0);
  ask(1, 2.01, 2);
  ask(2, -1, 2);
  ask(3, -1, 5);
  CHECK(practice->pick(2) == Marking::right_among_ties);
  ask(3, 6, 5);
  practice->pick(1);
  ask(3, 5, 3);
  practice->pick(3);
  CHECK(practice->is_finished());
  CHECK(practice->correct() == 6);
  CHECK(practice->questions() == 9);
}

TEST_CASE("a wrong first try is not forgotten by a reload") {
  const auto practice = started(diamond());
  practice->pick(3);
  const auto reloaded = started(diamond());
  REQUIRE(reloaded->replay(practice->code()));
  reloaded->pick(0);
  CHECK(reloaded->answered() == 1);
  CHECK(reloaded->correct() == 0);
}

TEST_CASE("no changed, lost or swapped character passes, and no other student's code") {
  const auto practice = started(diamond(), {.student = "ada"});
  for (const Node node : {0U, 3U, 2U, 1U, 3U}) practice->pick(node);
  const std::string code = practice->code();
  const auto passes = [](const std::string& text) {
    return started(diamond(), {.student = "ada"})->replay(text).has_value();
  };
  CHECK(passes(code));
  std::string plain = code;
  std::erase(plain, '-');
  for (std::size_t at = 0; at < plain.size(); ++at) {
    CHECK_FALSE(passes(std::string(plain).erase(at, 1)));
    for (const char letter : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ"))
      CHECK(passes(std::string(plain).replace(at, 1, 1, letter)) == (letter == plain[at]));
    std::string swapped = plain;
    std::swap(swapped[at], swapped[(at + 1) % plain.size()]);
    CHECK(passes(swapped) == (swapped == plain));
  }
  CHECK(started(diamond(), {.student = "bo"})->replay(code).error().message.contains("another name"));
  CHECK_FALSE(started(diamond(), {.asks_costs = true, .student = "ada"})->replay(code));
}

TEST_CASE("each student gets another problem with the same number of steps") {
  Problem problem = GENERATE(drawn({"S.", ".G"}), diamond());
  problem.options.algorithm = GENERATE("bfs", "dijkstra", "astar");
  const Plan model = plan_of(problem);
  std::set<std::pair<std::string, std::vector<std::uint32_t>>> maps;
  for (const char* student : {"ada", "bo", "cy", "1001", "1002"}) {
    const Draft draft = personal_problem(model, 7, 8, student).value();
    Workspace workspace;
    CHECK(solve_draft(draft, model, workspace)->expanded == 8);
    maps.emplace(draft.cells, draft.edges);
  }
  CHECK(maps.size() == 5);
}
