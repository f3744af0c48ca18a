// The core's sort. It needs no stack, and adds far less code to the wasm than std::sort.
#pragma once

#include <algorithm>

namespace wayfront {

/// Takes a comparison and a projection, as `std::ranges::sort` does.
void heap_sort(auto& range, auto... order) {
  std::ranges::make_heap(range, order...);
  std::ranges::sort_heap(range, order...);
}

} // namespace wayfront
