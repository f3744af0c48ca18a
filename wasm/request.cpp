#include "request.hpp"

#include "limits.hpp"
#include "plan/algorithm.hpp"

#include <cmath>
#include <utility>

namespace wayfront::bindings {
namespace {

template <class T> void read(double number, T& field) {
  if constexpr (std::is_enum_v<T>)
    field = static_cast<T>(static_cast<std::int32_t>(number));
  else
    field = static_cast<T>(number);
}

template <class T> void read(double number, std::optional<T>& field) {
  if (number >= 0) read(std::min(number, limits::path_cost), field.emplace());
}

template <class T> double number_of(T field) {
  if constexpr (std::is_enum_v<T>)
    return std::to_underlying(field);
  else
    return static_cast<double>(field);
}

template <class T> double number_of(const std::optional<T>& field) { return field ? number_of(*field) : NAN; }

template <class T>
concept Text = std::same_as<std::remove_cvref_t<T>, std::string>;

} // namespace

Options unpack(const NumberList& packed, std::string heuristic) {
  const std::vector<double> numbers = copy(Numbers(packed));
  const auto whole = [&](std::size_t at) { return static_cast<std::int32_t>(numbers[at]); };
  Options options;
  for_each_option(options, [&](Option option, auto& field) {
    if constexpr (!Text<decltype(field)>) read(numbers[std::to_underlying(option)], field);
  });
  const auto algorithm = static_cast<std::size_t>(whole(std::to_underlying(Option::algorithm)));
  options.algorithm = algorithm < all_algorithms().size() ? all_algorithms()[algorithm].id : "";
  options.heuristic = std::move(heuristic);
  if (numbers.size() == option_facts.size()) return options;

  const auto place_of = [](RequestField field) { return option_facts.size() + std::to_underlying(field); };
  options.start = static_cast<Node>(whole(place_of(RequestField::start)));
  options.goals_fit_given_h = whole(place_of(RequestField::goals_fit_given_h)) != 0;
  std::size_t next = place_of(RequestField::first_direction);
  for (Direction& direction : options.rules.order) direction = static_cast<Direction>(whole(next++));
  options.landmarks_at.resize(static_cast<std::size_t>(whole(place_of(RequestField::landmarks_placed))));
  for (Node& landmark : options.landmarks_at) landmark = static_cast<Node>(whole(next++));
  while (next < numbers.size()) options.goals.push_back(static_cast<Node>(whole(next++)));
  return options;
}

PackedOptions pack(const Options& options) {
  std::vector<double> numbers(option_facts.size());
  for_each_option(options, [&](Option option, const auto& field) {
    if constexpr (!Text<decltype(field)>) numbers[std::to_underlying(option)] = number_of(field);
  });
  numbers[std::to_underlying(Option::algorithm)] =
      static_cast<double>(find_algorithm(options.algorithm) - all_algorithms().data());
  return {.numbers = NumberList(emscripten::val::array(numbers)), .heuristic = options.heuristic};
}

EMSCRIPTEN_BINDINGS(request) {
  emscripten::value_object<PackedOptions>("PackedOptions")
      .field("numbers", &PackedOptions::numbers)
      .field("heuristic", &PackedOptions::heuristic);
}

} // namespace wayfront::bindings
