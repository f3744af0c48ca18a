#include "generate/graphs.hpp"

#include "errors/maps.hpp"
#include "limits.hpp"
#include "random.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace wayfront {
namespace {

struct Style {
  std::uint32_t spacing;
  /// Under half the spacing, which keeps each square of the lattice convex.
  std::uint32_t shake;
  std::uint32_t diagonal_percent;
  /// The chance of keeping an edge that closes a loop.
  std::uint32_t loop_percent;
  /// Every so many rows and columns are unbroken and cost only their length. 0 for none.
  std::uint32_t highway_period;
};
constexpr Style small_style{6, 2, 100, 55, 0};
constexpr Style road_style{100, 48, 10, 40, 16};

/// Clockwise, so the odd ones are diagonal and the opposite of each is four further on.
constexpr std::uint32_t headings = 8;
constexpr std::array<int, headings> heading_x{1, 1, 0, -1, -1, -1, 0, 1};
constexpr std::array<int, headings> heading_y{0, 1, 1, 1, 0, -1, -1, -1};

enum class Diagonal : std::uint8_t { none, falling, rising };

class Lattice {
public:
  Lattice(const Style& style, std::uint32_t nodes, Random& random)
      : nodes_(nodes), highway_period_(style.highway_period), diagonals_(nodes) {
    while (2 * columns_ * columns_ < 3 * nodes - 4) ++columns_; // about 3 wide for 2 high, like a screen
    for (Diagonal& diagonal : diagonals_)
      if (random.chance(style.diagonal_percent))
        diagonal = random.chance(50) ? Diagonal::falling : Diagonal::rising;
  }

  [[nodiscard]] std::uint32_t columns() const { return columns_; }

  [[nodiscard]] std::optional<std::uint32_t> neighbour(std::uint32_t node, std::uint32_t heading) const {
    // A step off the left or the top wraps round to a huge number.
    const std::uint32_t x = node % columns_ + static_cast<std::uint32_t>(heading_x[heading]);
    const std::uint32_t y = node / columns_ + static_cast<std::uint32_t>(heading_y[heading]);
    if (x >= columns_ || y >= nodes_ || y * columns_ + x >= nodes_) return std::nullopt;
    if (heading % 2 == 1) {
      const std::uint32_t square = std::min(y, node / columns_) * columns_ + std::min(x, node % columns_);
      if (diagonals_[square] != (heading % 4 == 1 ? Diagonal::falling : Diagonal::rising))
        return std::nullopt;
    }
    return y * columns_ + x;
  }

  [[nodiscard]] bool highway(std::uint32_t node, std::uint32_t heading) const {
    if (highway_period_ == 0 || heading % 2 == 1) return false;
    return (heading % 4 == 0 ? node / columns_ : node % columns_) % highway_period_ == highway_period_ / 4;
  }

private:
  std::uint32_t nodes_;
  std::uint32_t highway_period_;
  std::uint32_t columns_ = 2;
  /// Of the square below and to the right of each node.
  std::vector<Diagonal> diagonals_;
};

/// Grows a random tree from node 0 and keeps some of the other edges. A bit for each edge that leaves a node.
std::vector<std::uint8_t> choose_edges(const Lattice& lattice, const Style& style, std::uint32_t nodes,
                                       Random& random) {
  std::vector<std::uint8_t> exits(nodes);
  std::vector<std::uint8_t> joined(nodes);
  std::vector<std::uint32_t> offers;
  const auto add_node = [&](std::uint32_t node) {
    joined[node] = 1;
    for (std::uint32_t heading = 0; heading < headings; ++heading)
      if (const auto to = lattice.neighbour(node, heading); to && joined[*to] == 0)
        offers.push_back(node * headings + heading);
  };
  const auto add_edge = [&](std::uint32_t from, std::uint32_t heading) {
    exits[from] |= static_cast<std::uint8_t>(1U << (heading % headings));
  };
  add_node(0);
  while (!offers.empty()) {
    std::swap(offers[random.below(static_cast<std::uint32_t>(offers.size()))], offers.back());
    const std::uint32_t from = offers.back() / headings;
    const std::uint32_t heading = offers.back() % headings;
    offers.pop_back();
    const std::uint32_t to = lattice.neighbour(from, heading).value_or(from);
    if (joined[to] == 0) {
      add_edge(from, heading);
      add_node(to);
    } else if (lattice.highway(from, heading) || random.chance(style.loop_percent)) {
      if (random.chance(70))
        add_edge(from, heading);
      else
        add_edge(to, heading + headings / 2);
    }
  }
  return exits;
}

} // namespace

Result<Draft> generate_graph(GraphKind kind, std::uint32_t nodes, std::uint32_t seed) {
  const bool small = kind == GraphKind::small;
  const std::uint32_t most = small ? largest_small_graph : limits::graph_nodes;
  if (nodes < 2 || nodes > most)
    return fail(small ? errors::random_graph_size : errors::road_network_size, most, nodes);
  const Style& style = small ? small_style : road_style;
  Random random(seed);
  const Lattice lattice(style, nodes, random);
  const std::uint32_t columns = lattice.columns();

  // The goal ends the last full row, across the map from the start.
  Draft graph{.start = 0, .goal = nodes / columns * columns - 1};
  for (std::uint32_t node = 0; node < nodes; ++node)
    for (const std::uint32_t line : {node % columns, node / columns})
      graph.positions.push_back(line * style.spacing + random.below(style.shake + 1));

  const std::vector<std::uint8_t> exits = choose_edges(lattice, style, nodes, random);
  for (std::uint32_t from = 0; from < nodes; ++from) {
    for (std::uint32_t heading = 0; heading < headings; ++heading) {
      if ((exits[from] & (1U << heading)) == 0) continue;
      const std::uint32_t to = lattice.neighbour(from, heading).value_or(from);
      std::uint32_t cost = graph.distance(from, to, true);
      if (!lattice.highway(from, heading)) cost += random.below(cost + 1);
      for (const std::uint32_t number : {from, to, cost}) graph.edges.push_back(number);
    }
  }
  return graph;
}

} // namespace wayfront
