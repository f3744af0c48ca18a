// Options as they cross: one array and the heuristic's text, which is many times faster than an object.
#pragma once

#include "arrays.hpp"
#include "plan/options.hpp"

namespace wayfront::bindings {

struct PackedOptions {
  /// One for each option of the table, with NaN for none.
  NumberList numbers{emscripten::val::undefined()};
  std::string heuristic;
};

/// The numbers may go on with the ends and the directions, as `RequestField` lays them out.
Options unpack(const NumberList& packed, std::string heuristic);
PackedOptions pack(const Options& options);

} // namespace wayfront::bindings
