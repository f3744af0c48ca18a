// Each mistake is held against the tutorial's program, typed out here with the standard library.
#include "lab/parting.hpp"
#include "search/search.hpp"
#include "search_helpers.hpp"
#include "trace/timeline.hpp"

#include <catch2/generators/catch_generators.hpp>

#include <queue>

using namespace wayfront;
using namespace wayfront::testing;

namespace {

constexpr std::size_t size = 7;
constexpr Node goal = size - 1;
constexpr std::uint64_t limit = 40;
using Costs = std::array<std::array<int, size>, size>;

struct Run {
  std::vector<Node> taken;
  Status status = Status::no_path;
  bool operator==(const Run&) const = default;
};

Run tutorial_dijkstra(const Costs& costs, Node start, std::string_view mistake) {
  constexpr int infinity = 1'000'000'000;
  std::array<int, size> dist{infinity};
  if (mistake != "zero-distances") dist.fill(infinity);
  const int sign = mistake == "max-heap" ? 1 : -1;
  std::priority_queue<std::pair<int, Node>> queue;
  dist[start] = 0;
  queue.emplace(0, start);
  Run run;
  for (int turns = 0; !queue.empty(); ++turns) {
    if (turns == 1000) return {.taken = run.taken, .status = Status::limit};
    const auto [key, node] = queue.top();
    if (mistake == "stale-loop" && sign * key > dist[node]) continue;
    queue.pop();
    if (sign * key > dist[node]) continue;
    run.taken.push_back(node);
    if (node == goal) return {.taken = run.taken, .status = Status::found};
    for (Node to = 0; to < size; ++to) {
      if (costs[node][to] == 0 || dist[node] + costs[node][to] >= dist[to]) continue;
      dist[to] = dist[node] + costs[node][to];
      queue.emplace(sign * dist[to], to);
    }
  }
  return run;
}

Run tutorial_bfs(const Costs& costs, Node start) {
  std::queue<Node> queue({start});
  Run run;
  for (; !queue.empty(); queue.pop()) {
    if (run.taken.size() == limit) return {.taken = run.taken, .status = Status::limit};
    run.taken.push_back(queue.front());
    if (queue.front() == goal) return {.taken = run.taken, .status = Status::found};
    for (Node to = 0; to < size; ++to)
      if (costs[queue.front()][to] != 0) queue.push(to);
  }
  return run;
}

Run recorded(Plan plan) {
  Timeline timeline(std::move(plan));
  REQUIRE(timeline.record(1000));
  Run run{.status = timeline.answer().status};
  for (std::uint32_t position = 1; position <= timeline.recording().length(); ++position)
    if (const auto& step = timeline.recording().step(position); step.visit != no_visit)
      run.taken.push_back(step.node);
  return run;
}

Plan plan_of(const Problem& problem) { return make_plan(problem.map, problem.options).value(); }

} // namespace

static Result<Plan> with_mistake(const Plan& plan, std::string_view name) {
  Options options = plan.options;
  options.mistake = static_cast<Mistake>(std::ranges::find(mistake_names, name) - mistake_names.begin());
  return make_plan(plan.map, options);
}

TEST_CASE("a faulty run does what the tutorial's program does") {
  const std::string mistake = GENERATE("max-heap", "stale-loop", "zero-distances", "visited-copy");
  Random random(3);
  int differing = 0;
  for (int round = 0; round < 100; ++round) {
    Costs costs{};
    GraphInput input{.directed = true};
    for (Node from = 0; from < size; ++from) {
      input.names.push_back(std::to_string(from));
      for (Node to = 0; to < size; ++to) {
        if (from == to || !random.chance(35)) continue;
        // From a wide range, so that no two routes tie.
        costs[from][to] = static_cast<int>(1 + random.below(1'000'000));
        input.edges.push_back({.from = from, .to = to, .cost = static_cast<double>(costs[from][to])});
      }
    }
    const Node start = random.below(3);
    const bool is_bfs = mistake == "visited-copy";
    const Plan correct = plan_of(
        {.map = Map(Graph::make(input).value()),
         .options = {
             .start = start, .goals = {goal}, .algorithm = is_bfs ? "bfs" : "dijkstra", .limit = limit}});
    const Plan faulty = with_mistake(correct, mistake).value();
    const Run run = recorded(faulty);
    CAPTURE(mistake, round);
    CHECK(run == (is_bfs ? tutorial_bfs(costs, start) : tutorial_dijkstra(costs, start, mistake)));

    const Run right = recorded(correct);
    CHECK_FALSE(first_parting(correct, correct, 100));
    if (run == right) continue;
    ++differing;
    const auto agreed = std::ranges::mismatch(run.taken, right.taken).in1 - run.taken.begin();
    CHECK(first_parting(correct, faulty, 100).value() <= agreed + 1);
  }
  CHECK(differing >= 10);
}

TEST_CASE("a mistake has a step limit of its own, and belongs to one algorithm") {
  Problem problem = drawn({"S.#G"});
  CHECK(with_mistake(plan_of(problem), "max-heap").error().message.contains("dijkstra"));
  problem.options.algorithm = "bfs";
  CHECK_FALSE(with_mistake(plan_of(problem), "stale-loop"));
  Workspace workspace;
  const Answer answer = solve(with_mistake(plan_of(problem), "visited-copy").value(), workspace);
  CHECK(answer.status == Status::limit);
  CHECK(answer.expanded == 10'000);
}
