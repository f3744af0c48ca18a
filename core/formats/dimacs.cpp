#include "formats/dimacs.hpp"

#include "errors/formats.hpp"
#include "formats/text.hpp"
#include "limits.hpp"

#include <array>
#include <cmath>
#include <limits>

namespace wayfront::formats {
namespace {

using Numbers = std::array<double, 3>;

std::optional<Line> next_statement(Lines& lines) {
  auto line = lines.next_filled();
  while (line && is_keyword(line->text.substr(0, 1), "c")) line = lines.next_filled();
  return line;
}

/// Matches a line against a form such as "a FROM TO COST", whose capitals stand for up to three numbers.
Result<Numbers> match(const Line& line, std::string_view form) {
  Numbers numbers{};
  std::size_t count = 0;
  std::string_view words = line.text;
  for (std::string_view parts = form; !parts.empty();) {
    const std::string_view part = take_word(parts);
    const std::string_view word = take_word(words);
    if (part[0] >= 'a') {
      if (!is_keyword(word, part)) return fail_form(line, form);
    } else {
      const auto number = parse_decimal(word);
      if (!number) return fail_form(line, form);
      numbers[count++] = *number;
    }
  }
  if (!words.empty()) return fail_form(line, form);
  return numbers;
}

bool is_count(double number) { return number >= 0 && number == std::floor(number); }

Result<std::uint32_t> node_index(const Line& line, double id, std::uint32_t node_count) {
  if (is_count(id) && id >= 1 && id <= node_count) return static_cast<std::uint32_t>(id) - 1;
  return fail_at({.line = line.number}, errors::dimacs_unknown_node, excerpt(line.text), node_count);
}

} // namespace

Result<DimacsGraph> read_dimacs_graph(std::string_view text) {
  constexpr std::string_view header_form = "p sp NODES ARCS";
  Lines lines(text);
  const auto header = next_statement(lines);
  if (!header) return fail(errors::dimacs_no_header, header_form);
  const auto counts = match(*header, header_form);
  if (!counts || !is_count((*counts)[0]) || !is_count((*counts)[1])) return fail_form(*header, header_form);
  const auto node_count = static_cast<std::uint64_t>((*counts)[0]);
  const auto arc_count = static_cast<std::uint64_t>((*counts)[1]);
  if (node_count > limits::graph_nodes)
    return fail_at({.line = header->number}, errors::dimacs_too_many_nodes, node_count, limits::graph_nodes);
  if (arc_count > limits::graph_edges)
    return fail_at({.line = header->number}, errors::dimacs_too_many_arcs, arc_count, limits::graph_edges);

  DimacsGraph graph{.node_count = static_cast<std::uint32_t>(node_count)};
  while (const auto line = next_statement(lines)) {
    const auto arc = match(*line, "a FROM TO COST");
    if (!arc) return std::unexpected(arc.error());
    if (graph.costs.size() == arc_count) {
      return fail_at({.line = line->number}, errors::dimacs_extra_arc, arc_count, header->number);
    }
    const auto [from, to, cost] = *arc;
    for (const double id : {from, to}) {
      const auto node = node_index(*line, id, graph.node_count);
      if (!node) return std::unexpected(node.error());
      graph.ends.push_back(*node);
    }
    graph.costs.push_back(cost);
  }
  if (graph.costs.size() < arc_count) {
    return fail_at({.line = header->number}, errors::dimacs_missing_arcs, arc_count, graph.costs.size());
  }
  return graph;
}

Result<std::vector<double>> read_dimacs_coordinates(std::string_view text, std::uint32_t node_count) {
  constexpr std::string_view header_form = "p aux sp co NODES";
  Lines lines(text);
  const auto header = next_statement(lines);
  if (!header) return fail(errors::dimacs_no_header, header_form);
  const auto counts = match(*header, header_form);
  if (!counts) return std::unexpected(counts.error());
  if ((*counts)[0] != node_count) {
    return fail_at({.line = header->number}, errors::positions_for_another_graph, excerpt(header->text),
                   node_count);
  }

  std::vector<double> points(std::size_t{2} * node_count, std::numeric_limits<double>::quiet_NaN());
  while (const auto line = next_statement(lines)) {
    const auto position = match(*line, "v NODE X Y");
    if (!position) return std::unexpected(position.error());
    const auto [id, x, y] = *position;
    const auto node = node_index(*line, id, node_count);
    if (!node) return std::unexpected(node.error());
    const std::size_t at = std::size_t{2} * *node;
    if (!std::isnan(points[at])) return fail_at({.line = line->number}, errors::position_repeated, *node + 1);
    points[at] = x;
    points[at + 1] = 0 - y;
  }
  for (std::size_t node = 0; node < node_count; ++node) {
    if (std::isnan(points[2 * node])) return fail(errors::position_missing, node + 1);
  }
  return points;
}

} // namespace wayfront::formats
