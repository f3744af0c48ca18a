// Reading Floyd-Warshall's tables after a recorded step. Any other timeline gives nothing.
#include "handles.hpp"
#include "trace/pair_history.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace wayfront::bindings {
namespace {

const PairHistory* history_at(TimelineHandle& handle, std::uint32_t position) {
  const Recording& recording = handle.timeline.recording();
  if (recording.choosing().sweep != Sweep::pairs) return nullptr;
  if (!handle.pairs) handle.pairs = std::make_shared<PairHistory>(*handle.timeline.plan().map.graph());
  handle.pairs->seek(std::min(position, recording.length()));
  return handle.pairs.get();
}

/// `ends` has the two nodes of each pair.
Numbers entries(TimelineHandle& handle, std::uint32_t position, const Indices& ends) {
  const std::vector<Node> nodes = copy(ends);
  const PairHistory* history = history_at(handle, position);
  const Unit unit = handle.timeline.plan().map.unit();
  const auto number = [&](std::optional<Cost> cost) { return cost ? unit.number(*cost) : INFINITY; };
  std::vector<double> numbers;
  for (std::size_t at = 0; history != nullptr && at + 1 < nodes.size(); at += 2) {
    const PairTable& table = history->after();
    const Node from = nodes[at];
    const Node to = nodes[at + 1];
    if (std::max(from, to) >= table.size()) break;
    const NewRow<PairField> row(numbers, pair_field_names.size());
    row[PairField::cost] = number(table.cost(from, to));
    row[PairField::before] = number(history->before().cost(from, to));
    if (!table.cost(from, to)) continue;
    row[PairField::via] = index_number(table.via(from, to));
    row[PairField::next] = table.next(from, to);
    row[PairField::previous] = table.previous(from, to);
  }
  return hand_over(std::move(numbers));
}

/// The two nodes of each pair that the step improved, row by row.
Indices improved(TimelineHandle& handle, std::uint32_t position) {
  std::vector<Node> ends;
  if (const PairHistory* history = history_at(handle, position); history != nullptr && position > 0) {
    const PairTable& table = history->after();
    for (Node from = 0; from < table.size(); ++from) {
      for (Node to = 0; to < table.size(); ++to) {
        if (table.via(from, to) != position - 1) continue;
        ends.push_back(from);
        ends.push_back(to);
      }
    }
  }
  return hand_over(std::move(ends));
}

Indices path(TimelineHandle& handle, std::uint32_t position, Node from, Node to) {
  const PairHistory* history = history_at(handle, position);
  const bool is_pair = history != nullptr && std::max(from, to) < history->after().size();
  return hand_over(is_pair ? history->after().path(from, to) : std::vector<Node>());
}

} // namespace

EMSCRIPTEN_BINDINGS(pairs) {
  emscripten::function("pairEntries", &entries);
  emscripten::function("improvedPairs", &improved);
  emscripten::function("pairPath", &path);
}

} // namespace wayfront::bindings
