// Bulk data crosses as typed arrays. A view is good only until the next call into the module.
#pragma once

#include <emscripten/bind.h>

#include <span>
#include <utility>

namespace wayfront::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(Bytes);
EMSCRIPTEN_DECLARE_VAL_TYPE(Indices);
EMSCRIPTEN_DECLARE_VAL_TYPE(Floats);
EMSCRIPTEN_DECLARE_VAL_TYPE(Numbers);
/// A plain array, which is quicker to make than a typed one when it is short.
EMSCRIPTEN_DECLARE_VAL_TYPE(NumberList);

template <class Array, class T> Array view_as(std::span<const T> values) {
  return Array(emscripten::val(emscripten::typed_memory_view(values.size(), values.data())));
}

inline Bytes view(std::span<const std::uint8_t> values) { return view_as<Bytes>(values); }
inline Floats view(std::span<const float> values) { return view_as<Floats>(values); }
inline Numbers view(std::span<const double> values) { return view_as<Numbers>(values); }
/// As an Int32Array, in which `no_node` and `no_visit` are -1.
Indices view(std::span<const std::uint32_t> values);

/// A view of values that have no other owner. The next call replaces them.
Indices hand_over(std::vector<std::uint32_t> values);
Numbers hand_over(std::vector<double> values);

std::vector<std::uint32_t> copy(const Indices& array);
std::vector<double> copy(const Numbers& array);

/// Adds a row to a list. A field that is not set is -1.
template <class Field> class NewRow {
public:
  NewRow(std::vector<double>& numbers, std::size_t columns) {
    numbers.resize(numbers.size() + columns, -1);
    cells_ = std::span(numbers).last(columns);
  }
  double& operator[](Field field) const { return cells_[std::to_underlying(field)]; }

private:
  std::span<double> cells_;
};

/// A node or a visit as a number, with -1 for none.
inline double index_number(std::uint32_t index) { return static_cast<std::int32_t>(index); }

} // namespace wayfront::bindings
