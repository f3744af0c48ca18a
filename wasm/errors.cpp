#include "errors.hpp"

using emscripten::val;

namespace wayfront::bindings {
namespace {

val number_or_text(const ErrorValue& given) {
  const auto* count = std::get_if<errors::Count>(&given.value);
  if (count == nullptr) return val(*std::get_if<std::string>(&given.value));
  // Past 2^53 a number would show other digits than the user wrote.
  return *count < errors::Count{1} << 53U ? val(static_cast<double>(*count)) : val(join(*count));
}

val values_of(const Error& error) {
  val values = val::object();
  for (const ErrorValue& value : error.values) values.set(std::string(value.name), number_or_text(value));
  return values;
}

val place_of(const Error& error) {
  const auto& [line, column, cell, node] = error.place;
  val place = val::object();
  if (line != 0) place.set("line", line);
  if (column != 0) place.set("column", column);
  if (cell) place.set("cell", val::array(cell->begin(), cell->end()));
  if (node) place.set("node", *node);
  return place;
}

} // namespace

val fault_of(const Error& error) {
  val fault = val::object();
  fault.set("code", std::string(error.code));
  fault.set("values", values_of(error));
  fault.set("place", place_of(error));
  fault.set("pattern", error.pattern.empty() ? error.message : std::string(error.pattern));
  return fault;
}

EMSCRIPTEN_BINDINGS(errors) {
  emscripten::register_type<FaultOrNone>(
      "{ code: string, values: Record<string, string | number>, pattern: string, "
      "place: { line?: number, column?: number, cell?: [number, number], node?: string } } | undefined");
}

} // namespace wayfront::bindings
