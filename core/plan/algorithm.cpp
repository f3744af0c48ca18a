#include "plan/algorithm.hpp"

namespace wayfront {

#include "table/algorithms.inc"

namespace {

std::string listed(std::span<const std::string> items, std::string_view last_joint) {
  std::string text;
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (at > 0) text += at + 1 < items.size() ? ", " : last_joint;
    text += items[at];
  }
  return text;
}

} // namespace

std::span<const Algorithm> all_algorithms() { return algorithm_table; }

const Algorithm* find_algorithm(std::string_view id) {
  for (const Algorithm& algorithm : algorithm_table)
    if (algorithm.id == id || (algorithm.other_id == id && !id.empty())) return &algorithm;
  return nullptr;
}

std::string titles_where(bool (*test)(const Algorithm&)) {
  std::vector<std::string> titles;
  for (const Algorithm& algorithm : algorithm_table)
    if (test(algorithm)) titles.emplace_back(algorithm.title);
  return listed(titles, " and ");
}

std::string worlds_of(const Algorithm& algorithm) {
  std::vector<std::string> kinds;
  for (std::size_t kind = 0; kind < world_kind_names.size(); ++kind)
    if (algorithm.worlds.contains(static_cast<WorldKind>(kind)))
      kinds.push_back("a " + std::string(world_kind_names[kind]));
  return listed(kinds, " or ");
}

} // namespace wayfront
