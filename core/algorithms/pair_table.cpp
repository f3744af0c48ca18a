#include "algorithms/pair_table.hpp"

#include <algorithm>
#include <span>

namespace wayfront {
namespace {

/// Above the sum of any two paths.
constexpr Cost no_path = 3 * cost_ceiling;
/// Stays above `no_path` when any path is added to it, so the inner loop needs no test for it.
constexpr Cost no_way_on = 5 * cost_ceiling;

constexpr std::size_t block = 8;

/// Few entries improve, so each block is first asked with sums and sign bits alone, two to an instruction.
bool any_improves(const Cost* row, const Cost* onward, Cost to_middle) {
  using Two = Cost __attribute__((vector_size(2 * sizeof(Cost))));
  Two signs{};
  for (std::size_t at = 0; at < block; at += 2)
    signs |= Two{onward[at], onward[at + 1]} + to_middle - Two{row[at], row[at + 1]};
  return (signs[0] | signs[1]) < 0;
}

} // namespace

PairTable::PairTable(const Graph& graph)
    : size_(graph.size()), stride_((size_ + block - 1) / block * block), costs_(size_ * stride_, no_path),
      vias_(costs_.size()) {
  for (Node from = 0; from < size_; ++from) {
    Cost* const row = &costs_[from * stride_];
    row[from] = 0;
    graph.list().for_each_arc(from, [&](Node to, Cost cost) { row[to] = std::min(row[to], cost); });
  }
}

void PairTable::allow_next() {
  const Node middle = allowed_++;
  const auto via = static_cast<std::uint16_t>(allowed_);
  const std::size_t stride = stride_;
  std::vector<Cost> middle_row(stride);
  std::ranges::replace_copy(std::span(costs_).subspan(middle * stride, stride), middle_row.begin(), no_path,
                            no_way_on);
  const Cost* const onward = middle_row.data();
  for (Node from = 0; from < size_; ++from) {
    Cost* const row = &costs_[from * stride];
    std::uint16_t* const vias = &vias_[from * stride];
    const Cost to_middle = row[middle];
    if (to_middle == no_path) continue;
    for (std::size_t first = 0; first < stride; first += block) {
      if (!any_improves(row + first, onward + first, to_middle)) continue;
      for (std::size_t to = first; to < first + block; ++to) {
        const Cost cost = to_middle + onward[to];
        vias[to] = cost < row[to] ? via : vias[to];
        row[to] = std::min(row[to], cost);
      }
    }
  }
}

std::optional<Cost> PairTable::cost(Node from, Node to) const {
  const Cost cost = costs_[(from * stride_) + to];
  return cost == no_path ? std::nullopt : std::optional(cost);
}

Node PairTable::via(Node from, Node to) const { return Node{vias_[(from * stride_) + to]} - 1; }

// Both halves of a route last improved through earlier nodes than it did, so these three end.

Node PairTable::next(Node from, Node to) const {
  while (via(from, to) != no_node) to = via(from, to);
  return to;
}

Node PairTable::previous(Node from, Node to) const {
  while (via(from, to) != no_node) from = via(from, to);
  return from;
}

std::vector<Node> PairTable::path(Node from, Node to) const {
  if (!cost(from, to)) return {};
  std::vector<Node> path{from};
  if (from == to && cost(from, to) == 0) return path;
  for (std::vector<Node> ahead{to}; !ahead.empty();) {
    if (const Node middle = via(path.back(), ahead.back()); middle != no_node) {
      ahead.push_back(middle);
    } else {
      path.push_back(ahead.back());
      ahead.pop_back();
    }
  }
  return path;
}

std::vector<Node> PairTable::negative_cycle() const {
  Node node = 0;
  while (node < size_ && cost(node, node) >= 0) ++node;
  if (node == size_) return {};
  const Node middle = via(node, node);
  if (middle == no_node) return {node};

  // The ways there and back may cross. A loop that misses the middle is not negative, or an earlier step
  // would have ended the search, so it can be cut out.
  std::vector<Node> cycle = path(middle, node);
  for (const Node back : path(node, middle)) {
    if (back == middle) break;
    cycle.erase(std::ranges::find(cycle, back), cycle.end());
    cycle.push_back(back);
  }
  return cycle;
}

} // namespace wayfront
