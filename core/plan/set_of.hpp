// A set of the values of a small enumeration.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <utility>

namespace wayfront {

template <class Enum> class SetOf {
public:
  constexpr SetOf(std::initializer_list<Enum> values = {}) {
    for (const Enum value : values) bits_ |= bit(value);
  }

  [[nodiscard]] constexpr bool contains(Enum value) const { return (bits_ & bit(value)) != 0; }

private:
  static constexpr std::uint64_t bit(Enum value) { return std::uint64_t{1} << std::to_underlying(value); }

  std::uint64_t bits_ = 0;
};

} // namespace wayfront
