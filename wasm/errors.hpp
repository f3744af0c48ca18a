// An error crosses as plain data: its code, values, place, and the pattern of its sentence.
#pragma once

#include "error.hpp"

#include <emscripten/bind.h>

namespace wayfront::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(FaultOrNone);

emscripten::val fault_of(const Error& error);

template <class T> FaultOrNone error_of(const Result<T>& result) {
  return FaultOrNone(result ? emscripten::val::undefined() : fault_of(result.error()));
}

} // namespace wayfront::bindings
