#include "world/graph.hpp"

#include "errors/maps.hpp"
#include "heap_sort.hpp"
#include "limits.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace wayfront {
namespace {

Result<void> check(const GraphInput& input) {
  const std::size_t count = input.names.size();
  if (count > limits::graph_nodes || input.edges.size() > limits::graph_edges)
    return fail(errors::graph_too_large, limits::graph_nodes, limits::graph_edges);
  const auto all_or_none = [&](std::size_t size) { return size == 0 || size == count; };
  if (!all_or_none(input.positions.size()) || !all_or_none(input.estimates.size()))
    return fail(errors::partial_node_values);
  for (const Edge& edge : input.edges) {
    if (edge.from >= count || edge.to >= count) return fail(errors::edge_off_graph);
    if (std::isnan(edge.cost))
      return fail(errors::edge_not_number, input.names[edge.from], input.names[edge.to]);
  }
  for (std::size_t node = 0; node < input.estimates.size(); ++node)
    if (std::isnan(input.estimates[node]) || input.estimates[node] < 0)
      return fail_at({.node = std::string(input.names[node])}, errors::negative_h);
  return {};
}

/// A path enters each node once, and uses each edge once: the smaller of the two sums bounds its size.
template <class Number> Number path_bound(const auto& edges, std::size_t node_count, bool directed) {
  std::vector<Number> dearest_into(node_count);
  double every_edge = 0;
  for (const auto& edge : edges) {
    const Number size = std::abs(edge.cost);
    dearest_into[edge.to] = std::max(dearest_into[edge.to], size);
    if (!directed) dearest_into[edge.from] = std::max(dearest_into[edge.from], size);
    every_edge += static_cast<double>(size);
  }
  const Number every_node = std::accumulate(dearest_into.begin(), dearest_into.end(), Number{});
  if constexpr (std::floating_point<Number>) return std::min(every_node, every_edge);
  return every_node;
}

std::vector<double> costs_of(std::span<const Edge> edges) {
  std::vector<double> costs(edges.size());
  std::ranges::transform(edges, costs.begin(), [](const Edge& edge) { return std::abs(edge.cost); });
  return costs;
}

double extent_of(std::span<const Position> positions) {
  double farthest = 0;
  for (const auto [x, y] : positions)
    farthest = std::max(farthest, std::abs(x - positions[0].x) + std::abs(y - positions[0].y));
  return 2 * farthest;
}

double lowest_cost_per_length(const GraphInput& input) {
  if (input.positions.empty()) return 0;
  double lowest = INFINITY;
  for (const Edge& edge : input.edges) {
    const double length = distance(input.positions[edge.from], input.positions[edge.to]);
    if (length > 0) lowest = std::min(lowest, edge.cost / length);
  }
  return std::isfinite(lowest) && lowest > 0 ? lowest : 0;
}

} // namespace

double distance(Position a, Position b) {
  // Not std::hypot, whose last digit differs between libraries.
  const double dx = a.x - b.x;
  const double dy = a.y - b.y;
  return std::sqrt((dx * dx) + (dy * dy));
}

Result<Graph> Graph::make(GraphInput input) {
  if (const auto checked = check(input); !checked) return std::unexpected(checked.error());
  const auto count = static_cast<std::uint32_t>(input.names.size());
  const double extent = extent_of(input.positions);
  // The unit must count the dearest path, and any built-in heuristic.
  double most =
      std::max(path_bound<double>(input.edges, count, input.directed), std::min(extent, limits::path_cost));
  for (const double h : input.estimates) most = std::max(most, h);
  const auto unit =
      Unit::suiting({.costs = costs_of(input.edges), .most = most, .farthest = static_cast<double>(count)});
  if (!unit) return std::unexpected(unit.error());

  Graph graph;
  graph.directed_ = input.directed;
  graph.unit_ = *unit;
  graph.extent_ = extent;
  graph.cost_per_length_ = lowest_cost_per_length(input);
  for (const double h : input.estimates) graph.estimates_.push_back(unit->round_down(h));

  std::vector<Arc> arcs;
  arcs.reserve(input.edges.size());
  for (const Edge& edge : std::exchange(input.edges, {})) {
    if (!unit->holds(std::abs(edge.cost)))
      return fail(errors::edge_too_fine, input.names[edge.from], input.names[edge.to], unit->decimals());
    arcs.push_back({.from = edge.from, .to = edge.to, .cost = unit->round_up(edge.cost)});
    if (edge.cost < 0 && !graph.first_negative_) graph.first_negative_ = arcs.back();
  }
  graph.cost_bound_ = path_bound<Cost>(arcs, count, input.directed);
  graph.list_ = AdjacencyList(count, arcs, !input.directed);
  graph.edges_ = std::move(arcs);

  graph.cheapest_ = cost_ceiling;
  for (Node from = 0; from < count; ++from) {
    graph.list_.for_each_arc(from, [&](Node to, Cost cost) {
      if (to == from) return; // A loop is on no path.
      graph.cheapest_ = std::min(graph.cheapest_, cost);
      graph.dearest_ = std::max(graph.dearest_, cost);
    });
  }
  graph.cheapest_ = std::min(graph.cheapest_, graph.dearest_);
  graph.names_ = std::move(input.names);
  graph.positions_ = std::move(input.positions);
  return graph;
}

void Graph::sort_names() const {
  if (!name_ranks_.empty()) return;
  std::vector<Node>& by_name = ordered_[std::to_underlying(NodeOrder::name)];
  by_name.resize(size());
  std::iota(by_name.begin(), by_name.end(), 0); // NOLINT(modernize-use-ranges): libc++ lacks ranges::iota
  // UTF-8's byte order is the order of code points.
  const auto name_of = [&](Node node) -> const std::string& { return names_[node]; };
  heap_sort(by_name, std::ranges::less{}, name_of);
  ordered_[std::to_underlying(NodeOrder::name_reversed)].assign(by_name.rbegin(), by_name.rend());
  name_ranks_.resize(size());
  for (std::uint32_t rank = 0; rank < size(); ++rank) name_ranks_[by_name[rank]] = rank;
}

std::span<const Node> Graph::nodes_in(NodeOrder order) const {
  if (order != NodeOrder::nodes) sort_names();
  return ordered_[std::to_underlying(order)];
}

std::span<const std::uint32_t> Graph::name_ranks() const {
  sort_names();
  return name_ranks_;
}

const AdjacencyList& Graph::list(NodeOrder order, bool backward) const {
  const bool turned = backward && directed_;
  if (order == NodeOrder::nodes && !turned) return list_;
  auto& list = other_lists_[std::to_underlying(order)][turned ? 1 : 0];
  if (!list) list = turned ? list_.reversed(nodes_in(order)) : list_.reversed().reversed(nodes_in(order));
  return *list;
}

const AdjacencyMatrix& Graph::matrix() const {
  if (!matrix_) matrix_.emplace(list_);
  return *matrix_;
}

} // namespace wayfront
