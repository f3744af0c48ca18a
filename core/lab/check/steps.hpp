// Long work as a coroutine, so that whoever runs it can stop for breath.
#pragma once

#include <coroutine>
#include <exception>
#include <utility>

namespace wayfront {

struct Pause {};

/// `co_yield Pause{}` hands control back. `co_yield other_work(…)` does that work first, with its pauses.
/// Results come back through references, which must outlive the work.
class [[nodiscard]] Steps {
public:
  struct promise_type {
    Steps* inner = nullptr;

    Steps get_return_object() { return Steps(std::coroutine_handle<promise_type>::from_promise(*this)); }
    static std::suspend_always initial_suspend() { return {}; }
    static std::suspend_always final_suspend() noexcept { return {}; }
    static std::suspend_always yield_value(Pause /*pause*/) { return {}; }
    /// The temporary lives until the end of the `co_yield`.
    std::suspend_always yield_value(Steps&& work) {
      inner = &work;
      return {};
    }
    static void return_void() {}
    static void unhandled_exception() { std::terminate(); }
  };

  Steps(Steps&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Steps& operator=(Steps&&) = delete;
  ~Steps() {
    if (handle_) handle_.destroy();
  }

  /// Works until the next pause. True once the work has ended.
  bool advance() {
    for (Steps*& inner = handle_.promise().inner; !handle_.done();) {
      if (inner != nullptr && !inner->advance()) return false;
      inner = nullptr;
      handle_.resume();
      if (inner == nullptr) break;
    }
    return handle_.done();
  }

private:
  explicit Steps(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

  std::coroutine_handle<promise_type> handle_;
};

/// The expansions between two pauses. Few, since a formula with many goals makes each one slow.
inline constexpr unsigned steps_at_once = 256;

} // namespace wayfront
