#include "heuristics/formula.hpp"
#include "fuzz.hpp"

#include <cmath>
#include <tuple>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const auto formula = wayfront::Formula::parse({data, size});
  if (!succeeded(formula)) return 0;
  // A formula keeps its stack between calls, and one call must not change the next.
  const double first = (*formula)(3, 4);
  std::ignore = (*formula)(0, 1e6);
  const double again = (*formula)(3, 4);
  require(first == again || (std::isnan(first) && std::isnan(again)));
  return 0;
}
