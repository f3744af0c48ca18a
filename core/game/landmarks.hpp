// Lower bounds from the distances of every node to and from far-apart landmarks, kept true under edits.
//
// A bound needs less than true distances. It is enough that no link weighs less than the difference between
// the distances at its ends. A dearer link never spoils that, and after a cheaper one `mend` lowers distances
// until it holds again.
#pragma once

#include "game/explorer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

namespace wayfront::game {

/// One node's distances: from each of the first eight landmarks, and to each of the others.
struct alignas(64) Distances {
  static constexpr int count = 16;
  /// Anything further is held as this, which keeps the bounds true.
  static constexpr std::int32_t far = (1 << 30) - 1;
  using Four [[gnu::vector_size(16)]] = std::int32_t;

  std::array<Four, count / 4> fours;

  static Four least(Four a, Four b) { return a < b ? a : b; }
  static Four most(Four a, Four b) { return a > b ? a : b; }
  static Distances all(std::int32_t first_half, std::int32_t second_half) {
    return {{Four{} + first_half, Four{} + first_half, Four{} + second_half, Four{} + second_half}};
  }

  /// Lowers each distance to that by way of a neighbour. True if any fell.
  bool lower(const Distances& neighbour, const Distances& link) {
    Four fell{};
    for (std::size_t at = 0; at < fours.size(); ++at) {
      const Four offered = neighbour.fours[at] + link.fours[at];
      fell |= offered < fours[at];
      fours[at] = least(fours[at], offered);
    }
    return (fell[0] | fell[1] | fell[2] | fell[3]) != 0;
  }
};

/// What a `Graph` offers:
/// - `size()`, `region(node)`, `for_each_node(visit(node))`, and `step()`, which no link weighs less than;
/// - `for_each_link(node, visit(neighbour, weight there, weight back))`;
/// - `for_each_gain(explorer, node, g_by(weight there, weight back), visit(neighbour, g))`, for the links
/// that make
///   a cheaper route.
class Landmarks {
public:
  /// What the bounds to one goal need to know of it.
  struct Target {
    /// A node is at least as far from the goal as its distance is below `above`, or above `below`.
    Distances above = Distances::all(Distances::far, Distances::far);
    Distances below = Distances::all(0, 0);
  };

  /// Each region gets landmarks of its own, each as far as can be from the earlier ones.
  template <class Graph>
  Landmarks(const Graph& graph, Node capacity, std::uint32_t regions, Explorer& explorer) {
    distances_.reserve(capacity);
    is_noted_.reserve(capacity);
    grow_to(graph.size());
    std::vector<Node> sources(regions, no_node);
    std::vector<std::uint32_t> sizes(regions);
    graph.for_each_node([&](Node node) {
      if (++sizes[graph.region(node)] == least_region) sources[graph.region(node)] = node;
    });
    flood(graph, sources, graph.step(), explorer, [](double there, double /*back*/) { return there; });
    choose_unit(explorer, graph.step());
    // The first landmark is the node that the trial flood reached last.
    for (const Node node : explorer.reached()) sources[graph.region(node)] = node;
    for (int round = 0; round < Distances::count; ++round) {
      // Neighbours in the order of choosing are far apart, so each half takes two in turn.
      const bool is_towards = (round & 2) != 0;
      measure(graph, sources, (is_towards ? Distances::count / 2 : 0) + (round / 4 * 2) + (round & 1),
              explorer);
    }
  }

  /// For a graph in which a link may weigh more one way than the other.
  [[nodiscard]] Target target_at(Node goal) const {
    Target target{.above = distances_[goal], .below = distances_[goal]};
    target.below.fours[0] = target.below.fours[1] = Distances::Four{} + Distances::far;
    target.above.fours[2] = target.above.fours[3] = Distances::Four{};
    return target;
  }
  /// For a graph whose links weigh the same both ways: the goal is `weight` beyond this node.
  void add_way_in(Target& target, Node node, double weight) const {
    const std::int32_t link = units(weight);
    for (std::size_t at = 0; at < target.above.fours.size(); ++at) {
      target.above.fours[at] = Distances::least(target.above.fours[at], distances_[node].fours[at] + link);
      target.below.fours[at] = Distances::most(target.below.fours[at], distances_[node].fours[at] - link);
    }
  }

  [[nodiscard, gnu::always_inline]] double bound(Node node, const Target& target) const {
    const auto& own = distances_[node].fours;
    Distances::Four best{};
#pragma GCC unroll 4
    for (std::size_t at = 0; at < own.size(); ++at)
      best = Distances::most(
          best, Distances::most(target.above.fours[at] - own[at], own[at] - target.below.fours[at]));
    best = Distances::most(best, __builtin_shufflevector(best, best, 2, 3, 0, 1));
    best = Distances::most(best, __builtin_shufflevector(best, best, 1, 0, 3, 2));
    return best[0] * unit_;
  }

  /// For a node that is new, or takes the number of one that has gone.
  void forget(Node node) {
    grow_to(node + 1);
    distances_[node] = Distances::all(Distances::far, Distances::far);
  }
  /// One of the node's links may be new or lighter. Both its ends must be noted.
  void note(Node node) {
    if (is_noted_[node] == 0) noted_.push_back(node);
    is_noted_[node] = 1;
  }

  /// Looks at the links of at most `budget` nodes. Bounds may be used only once this has given true.
  template <class Graph> bool mend(const Graph& graph, std::uint32_t budget) {
    if (noted_.empty()) return true;
    std::size_t done = 0;
    for (; done < noted_.size() && done < budget; ++done) {
      const Node node = noted_[done];
      is_noted_[node] = 0;
      graph.for_each_link(node, [&](Node neighbour, double there, double back) {
        if (distances_[neighbour].lower(distances_[node], Distances::all(units(there), units(back))))
          note(neighbour);
      });
    }
    noted_.erase(noted_.begin(), noted_.begin() + static_cast<std::ptrdiff_t>(done));
    return noted_.empty();
  }

private:
  /// A smaller region is searched quickly enough without landmarks.
  static constexpr std::uint32_t least_region = 16;

  /// Rounded down, so that bounds stay bounds.
  [[nodiscard]] std::int32_t units(double weight) const {
    const double count = weight * per_unit_;
    return static_cast<std::int32_t>(count < Distances::far ? count : Distances::far);
  }

  void grow_to(Node size) {
    if (size <= distances_.size()) return;
    distances_.resize(size, Distances::all(Distances::far, Distances::far));
    is_noted_.resize(size);
  }

  template <class Graph>
  static void flood(const Graph& graph, const std::vector<Node>& sources, double step, Explorer& explorer,
                    const auto& weigh) {
    explorer.begin_flood(step);
    for (const Node source : sources)
      if (source != no_node) explorer.reach(source, no_node, 0, 0);
    explorer.run([&] [[gnu::always_inline]] (Node node, double g) {
      graph.for_each_gain(
          explorer, node, [&](double there, double back) { return g + weigh(there, back); },
          [&] [[gnu::always_inline]] (Node to, double offered) {
            explorer.reach(to, node, offered, offered);
          });
      return false;
    });
  }

  /// A power of two, so that whole weights stay whole. The furthest tenth of the nodes has no say, or a few
  /// very dear cells would make the unit too coarse for all the rest.
  void choose_unit(const Explorer& flooded, double step) {
    static constexpr int least_power = -960;
    static constexpr int most_power = 1020;
    std::vector<std::uint32_t> counts(most_power - least_power + 1);
    const auto power_of = [](double weight) {
      return std::clamp(std::ilogb(weight), least_power, most_power);
    };
    const std::span<const Node> nodes = flooded.reached();
    constexpr std::size_t stride = 8;
    for (std::size_t at = 0; at < nodes.size(); at += stride)
      ++counts[power_of(std::max(step, flooded.g(nodes[at]))) - least_power];
    int power = most_power;
    for (std::size_t further = 0; power > power_of(step); --power) {
      further += counts[power - least_power];
      if (further * stride * 10 > nodes.size()) break;
    }
    // That leaves room for at least four times the usual distance.
    unit_ = std::ldexp(1.0, power - 27);
    per_unit_ = 1 / unit_;
  }

  /// Fills in one landmark's distances, and moves `sources` on to the next.
  template <class Graph>
  void measure(const Graph& graph, std::vector<Node>& sources, int index, Explorer& explorer) {
    const bool is_towards = index >= Distances::count / 2;
    flood(graph, sources, std::max(1.0, std::floor(graph.step() * per_unit_)), explorer,
          [is_towards, per_unit = per_unit_](double there, double back) {
            return std::floor((is_towards ? back : there) * per_unit);
          });
    std::vector<std::int32_t> furthest(sources.size());
    graph.for_each_node([&] [[gnu::always_inline]] (Node node) {
      if (explorer.g(node) >= Distances::far) return;
      const auto distance = static_cast<std::int32_t>(explorer.g(node));
      auto& own = distances_[node].fours;
      const auto four = Distances::least(Distances::least(own[0], own[1]), Distances::least(own[2], own[3]));
      const std::int32_t nearest = std::min({distance, four[0], four[1], four[2], four[3]});
      own[index / 4][index % 4] = distance;
      const std::uint32_t region = graph.region(node);
      if (nearest <= furthest[region]) return;
      furthest[region] = nearest;
      sources[region] = node;
    });
  }

  double unit_ = 1;
  double per_unit_ = 1;
  std::vector<Distances> distances_;
  /// The nodes whose links `mend` has yet to look at, oldest first.
  std::vector<Node> noted_;
  std::vector<std::uint8_t> is_noted_;
};

} // namespace wayfront::game
