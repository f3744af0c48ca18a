#include "generate/graphs.hpp"
#include "kinds/small_maps.hpp"

namespace wayfront {
namespace {

bool erase_record(std::vector<std::uint32_t>& numbers, std::ptrdiff_t index, std::ptrdiff_t length) {
  if (index * length >= std::ssize(numbers)) return false;
  numbers.erase(numbers.begin() + index * length, numbers.begin() + (index + 1) * length);
  return true;
}

// Taking parts away never makes a route cheaper, so an admissible h stays admissible.
bool drop_edge(Draft& graph, std::uint32_t edge) { return erase_record(graph.edges, edge, 3); }

bool drop_node(Draft& graph, Node node) {
  if (node == graph.start || node == graph.goal || !erase_record(graph.positions, node, 2)) return false;
  erase_record(graph.estimates, node, 1);
  const auto renumber = [node](Node& other) { other -= other > node ? 1 : 0; };
  for (std::size_t edge = graph.edges.size() / 3; edge-- > 0;) {
    Node& from = graph.edges[3 * edge];
    Node& to = graph.edges[3 * edge + 1];
    const bool touches = from == node || to == node;
    renumber(from);
    renumber(to);
    if (touches) drop_edge(graph, static_cast<std::uint32_t>(edge));
  }
  renumber(graph.start);
  renumber(graph.goal);
  return true;
}

/// Gives each node the straight distance to the goal, which is consistent.
void add_estimates(Draft& graph) {
  for (Node node = 0; node < graph.size(); ++node)
    graph.estimates.push_back(graph.distance(node, graph.goal, false));
}

class SmallGraphs final : public SmallMaps {
public:
  explicit SmallGraphs(const Graph& model) : is_directed_(model.is_directed()) {}

  [[nodiscard]] Draft suspect(const Plan& model, bool harder, Random& random) const override {
    Draft graph = random_graph(4 + random.below(10), random);
    if (model.heuristic.estimate() == Estimate::given || (harder && model.options.heuristic == "auto"))
      add_estimates(graph);
    for (std::uint32_t& h : graph.estimates)
      if (harder && random.chance(50)) h = 0;
    return graph;
  }

  [[nodiscard]] std::optional<Draft> exercise(const Plan& model, std::uint32_t steps, std::uint32_t attempt,
                                              Random& random) const override {
    const std::uint32_t room = model.options.goals.empty() ? 0 : 3 + attempt / 100;
    Draft graph = random_graph(steps + room, random);
    if (model.options.heuristic != "zero") add_estimates(graph);
    return graph;
  }

  [[nodiscard]] std::span<const Shrinker> shrinkers() const override {
    static constexpr std::array<Shrinker, 2> all{drop_node, drop_edge};
    return all;
  }

  [[nodiscard]] Result<Map> map_of(const Draft& draft) const override {
    GraphInput input{.directed = is_directed_};
    for (std::size_t node = 0; node < draft.size(); ++node) {
      input.names.push_back(letter_name(static_cast<Node>(node)));
      input.positions.push_back({.x = static_cast<double>(draft.positions[2 * node]),
                                 .y = static_cast<double>(draft.positions[2 * node + 1])});
    }
    for (const std::uint32_t h : draft.estimates) input.estimates.push_back(h);
    for (std::size_t at = 0; at < draft.edges.size(); at += 3)
      input.edges.push_back({.from = draft.edges[at],
                             .to = draft.edges[at + 1],
                             .cost = static_cast<double>(draft.edges[at + 2])});
    return Graph::make(std::move(input)).transform([](Graph&& graph) { return Map(std::move(graph)); });
  }

private:
  static Draft random_graph(std::uint32_t nodes, Random& random) {
    Draft graph = *generate_graph(GraphKind::small, nodes, static_cast<std::uint32_t>(random.next()));
    choose_ends(graph, random);
    return graph;
  }

  bool is_directed_;
};

} // namespace

std::unique_ptr<SmallMaps> small_graphs(const Graph& model) { return std::make_unique<SmallGraphs>(model); }

} // namespace wayfront
