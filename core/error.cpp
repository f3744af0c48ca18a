#include "error.hpp"

namespace wayfront {
namespace {

std::string filling(const Error& error, std::string_view gap) {
  if (gap == "@column") return join(error.place.column);
  if (gap == "@place") return label_of(error.place);
  for (const auto& [name, value] : error.values) {
    if (name != gap) continue;
    const auto* count = std::get_if<errors::Count>(&value);
    return count != nullptr ? join(*count) : *std::get_if<std::string>(&value);
  }
  return {};
}

} // namespace

std::string label_of(const ErrorPlace& place) {
  if (place.cell) return join('(', (*place.cell)[0], ", ", (*place.cell)[1], ')');
  return join('"', place.node.value_or(""), '"');
}

std::unexpected<Error> detail::failure(std::string_view code, std::string_view pattern,
                                       const ErrorPlace& place, std::initializer_list<Argument> arguments) {
  Error error{.message = {}, .code = code, .place = place, .pattern = pattern};
  const Argument* argument = arguments.begin();
  for (const std::string_view name : value_names(pattern)) {
    if (const auto* count = std::get_if<errors::Count>(argument)) {
      error.values.push_back({name, *count});
    } else {
      error.values.push_back({name, std::string(*std::get_if<errors::Text>(argument))});
    }
    ++argument;
  }
  if (place.line != 0) error.message = join("Line ", place.line, ": ");
  while (!pattern.empty()) {
    const Gap gap = take_gap(pattern);
    error.message += join(gap.before, filling(error, gap.name));
  }
  return std::unexpected(std::move(error));
}

} // namespace wayfront
