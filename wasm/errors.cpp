#include "errors.hpp"

using emscripten::val;

namespace wayfront::bindings {
namespace {

val values_of(const Error& error) {
  val values = val::object();
  for (const auto& [name, value] : error.values) {
    const auto* count = std::get_if<std::uint64_t>(&value);
    values.set(std::string(name),
               count != nullptr ? val(static_cast<double>(*count)) : val(*std::get_if<std::string>(&value)));
  }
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
