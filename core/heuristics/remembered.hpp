// Values that are worked out when they are first asked for. Memory grows with those that were.
#pragma once

#include <array>
#include <bitset>
#include <memory>
#include <vector>

namespace wayfront {

template <class Value> class Remembered {
public:
  explicit Remembered(std::size_t size) : pages_((size + page_size - 1) / page_size) {}

  [[nodiscard, gnu::always_inline]] Value at(std::size_t index, const auto& work_out) {
    std::unique_ptr<Page>& page = pages_[index / page_size];
    if (!page) page = std::make_unique_for_overwrite<Page>();
    const std::size_t slot = index % page_size;
    if (!page->is_known[slot]) {
      page->values[slot] = work_out();
      page->is_known[slot] = true;
    }
    return page->values[slot];
  }

private:
  static constexpr std::size_t page_size = 512;

  struct Page {
    std::bitset<page_size> is_known;
    std::array<Value, page_size> values;
  };

  std::vector<std::unique_ptr<Page>> pages_;
};

} // namespace wayfront
