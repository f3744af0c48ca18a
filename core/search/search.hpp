// The stepping interface that every algorithm shares, and the answer that it gives.
#pragma once

#include "frontier/bucket_queue.hpp"
#include "frontier/fifo_queue.hpp"
#include "plan/plan.hpp"
#include "search/listener.hpp"

namespace wayfront {

/// The memory that a search works in. Reusing it makes a short search on a large map cheap.
/// One search at a time may use it.
struct Workspace {
  struct Side {
    NodeTable nodes;
    BucketQueue by_key;
    FifoQueue by_arrival;
  };
  Side forward;
  Side backward;
};

/// All of it must outlive the search.
struct Setup {
  const Plan& plan;
  Workspace& workspace;
  /// Null to run in silence.
  Listener* listener = nullptr;
};

/// A node of the shortest-path tree.
struct Branch {
  Node node;
  Node parent;
};

class Search {
public:
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  Search(Search&&) = delete;
  Search& operator=(Search&&) = delete;
  virtual ~Search() = default;

  /// Expands up to `budget` nodes, and fewer only if the search ends.
  virtual void advance(std::uint64_t budget) = 0;

  /// From the start to the goal. Only once the status is `found`.
  [[nodiscard]] virtual std::vector<Node> path() const = 0;

  /// For a search with no goal: the nodes taken so far, in that order.
  [[nodiscard]] virtual std::vector<Branch> branches() const { return {}; }

  /// Its nodes in order, each once. Only once the status is `negative_cycle`.
  [[nodiscard]] virtual std::vector<Node> cycle() const { return {}; }
  /// For a search of all pairs that has its answer: the costs row by row, infinite where there is no path.
  [[nodiscard]] virtual std::vector<double> distances() const { return {}; }

  [[nodiscard]] Status status() const { return status_; }
  /// The times that a node was taken from the frontier.
  [[nodiscard]] std::uint64_t taken() const { return taken_; }
  /// How many of those were goals, which are not expanded. Only branch and bound goes on after one.
  [[nodiscard]] std::uint64_t goals_taken() const { return goals_taken_; }
  [[nodiscard]] bool took_goal() const { return goals_taken_ > 0; }

protected:
  explicit Search(const Plan& plan)
      : limit_(plan.options.limit.value_or(std::numeric_limits<std::uint64_t>::max())) {}

  [[nodiscard]] bool is_running() const { return status_ == Status::running; }
  [[nodiscard]] bool is_at_limit() const { return taken_ >= limit_; }
  void count_taken() { ++taken_; }
  void count_goal_as_taken() { ++goals_taken_; }

  /// For `found`, give the goal and the cost.
  void end(Listener& listener, Status status, Node goal = no_node, Cost cost = 0);

private:
  Status status_ = Status::running;
  std::uint64_t taken_ = 0;
  std::uint64_t limit_;
  std::uint64_t goals_taken_ = 0;
};

/// For null, a listener that hears nothing.
Listener& listener_or_silence(Listener* listener);

} // namespace wayfront
