// Errors are values: a code, the values that go with it, and a place. Each sentence is declared once, as a
// `Problem` in core/errors/.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <expected>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace wayfront {

/// Where in the input the fault is. Lines and columns count from 1, and are 0 where there is none.
struct ErrorPlace {
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  /// x and y.
  std::optional<std::array<std::uint32_t, 2>> cell = std::nullopt;
  /// The name of a graph's node.
  std::optional<std::string> node = std::nullopt;
};

/// The cell as (x, y), or the node's name in quotes.
std::string label_of(const ErrorPlace& place);

struct ErrorValue {
  std::string_view name;
  std::variant<std::int64_t, std::string> value;
};

struct Error {
  /// The sentence for the user, after its line if it has one.
  std::string message;
  std::string_view code = "other";
  // The braces let `Error{"text"}` compile with no warning of missing fields.
  std::vector<ErrorValue> values{};
  ErrorPlace place{};
  /// The sentence of the `Problem` with its gaps open, for a caller that words places in its own way.
  std::string_view pattern{};
};

template <class T> using Result = std::expected<T, Error>;

/// The two types that a problem's values can have.
namespace errors {
using Count = std::int64_t;
using Text = std::string_view;
} // namespace errors

namespace detail {

using Argument = std::variant<errors::Count, errors::Text>;

struct Gap {
  std::string_view before;
  /// Empty when the pattern has no more gaps.
  std::string_view name;
};

constexpr Gap take_gap(std::string_view& pattern) {
  const std::size_t open = std::min(pattern.find('{'), pattern.size());
  const std::size_t close = std::min(pattern.find('}', open), pattern.size());
  const Gap gap{pattern.substr(0, open), open < close ? pattern.substr(open + 1, close - open - 1) : ""};
  pattern.remove_prefix(std::min(close + 1, pattern.size()));
  return gap;
}

/// The gaps that values fill, in order of first mention.
constexpr std::vector<std::string_view> value_names(std::string_view pattern) {
  std::vector<std::string_view> names;
  for (Gap gap = take_gap(pattern); !gap.name.empty(); gap = take_gap(pattern))
    if (gap.name[0] != '@' && std::ranges::count(names, gap.name) == 0) names.push_back(gap.name);
  return names;
}

/// Has no body: a constant expression that reaches it does not compile.
void a_problem_needs_one_type_for_each_value();

std::unexpected<Error> failure(std::string_view code, std::string_view pattern, const ErrorPlace& place,
                               std::initializer_list<Argument> arguments);

inline void append(std::string& text, std::string_view part) { text += part; }
inline void append(std::string& text, char part) { text += part; }
inline void append(std::string& text, std::integral auto part) { text += std::to_string(part); }

} // namespace detail

namespace errors {

/// A kind of error: its code, and its whole sentence with a `{name}` for each value. `Values` are their
/// types, in order of first mention. `{@place}` is the cell or node of the place, and `{@column}` its column.
template <class... Values> struct Problem {
  consteval Problem(std::string_view its_code, std::string_view its_pattern)
      : code(its_code), pattern(its_pattern) {
    if (detail::value_names(pattern).size() != sizeof...(Values))
      detail::a_problem_needs_one_type_for_each_value();
  }

  std::string_view code;
  std::string_view pattern;
};

} // namespace errors

template <class... Values>
std::unexpected<Error> fail_at(const ErrorPlace& place, const errors::Problem<Values...>& problem,
                               std::type_identity_t<Values>... values) {
  return detail::failure(problem.code, problem.pattern, place, {values...});
}

template <class... Values>
std::unexpected<Error> fail(const errors::Problem<Values...>& problem,
                            std::type_identity_t<Values>... values) {
  return fail_at({}, problem, values...);
}

/// Joins text and whole numbers. std::format would add its locale code to the wasm.
template <class... Parts> std::string join(const Parts&... parts) {
  std::string text;
  (detail::append(text, parts), ...);
  return text;
}

} // namespace wayfront
