// Lists that grow a page at a time. A vector would pause to copy itself, and need twice the room.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace wayfront {

template <class T> class Paged {
public:
  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] std::size_t bytes() const { return size_ * sizeof(T); }

  T& operator[](std::uint32_t index) { return pages_[index / page_size][index % page_size]; }
  const T& operator[](std::uint32_t index) const { return pages_[index / page_size][index % page_size]; }
  T& back() { return (*this)[size_ - 1]; }

  void push_back(const T& value) {
    if (size_ / page_size == pages_.size()) pages_.push_back(std::make_unique_for_overwrite<Page>(page_size));
    (*this)[size_++] = value;
  }
  /// Makes room for a value, which the caller must then write.
  [[gnu::always_inline]] T& add() {
    if (size_ / page_size == pages_.size()) [[unlikely]]
      push_back(T());
    else
      ++size_;
    return back();
  }
  /// The page is kept for what comes next.
  void pop_back() { --size_; }

private:
  using Page = T[]; // NOLINT(modernize-avoid-c-arrays)
  static constexpr std::uint32_t page_size = 4096;

  std::vector<std::unique_ptr<Page>> pages_;
  std::uint32_t size_ = 0;
};

/// A value for any index, with memory only for the pages that have been written to.
template <class T, T Blank> class Sparse {
public:
  [[nodiscard]] T get(std::uint32_t index) const {
    const std::uint32_t page = index / page_size;
    return page < pages_.size() && pages_[page] ? (*pages_[page])[index % page_size] : Blank;
  }

  T& at(std::uint32_t index) {
    const std::uint32_t page = index / page_size;
    if (page >= pages_.size()) pages_.resize(page + 1);
    if (!pages_[page]) {
      pages_[page] = std::make_unique_for_overwrite<Page>();
      pages_[page]->fill(Blank);
    }
    return (*pages_[page])[index % page_size];
  }

private:
  static constexpr std::uint32_t page_size = 1024;
  using Page = std::array<T, page_size>;

  std::vector<std::unique_ptr<Page>> pages_;
};

} // namespace wayfront
