// What happens when memory runs out, and how much of it is in use.
#include <cstdint>
#include <emscripten/bind.h>
#include <emscripten/em_js.h>
#include <emscripten/heap.h>
#include <malloc.h>
#include <new>

extern "C" const char __stack_high; // defined by the linker

// A JavaScript exception unwinds the wasm frames but not their stack pointer, so that is put back first.
// No destructor runs: what the failed call had allocated is lost, and all else stays usable.
// clang-format off
EM_JS(void, throw_out_of_memory, (const char* stack_base), {
  stackRestore(stack_base);
  const error = new RangeError("Wayfront ran out of memory. Try a smaller map or a lower limit.");
  throw Object.assign(error, { code: "out-of-memory" });
});
EM_JS_DEPS(out_of_memory, "$stackRestore");
// clang-format on

// Embind's JavaScript calls malloc for each string argument, and would write to address 0 if it failed.
extern "C" void* malloc(std::size_t size) {
  void* block = emscripten_builtin_malloc(size);
  if (!block) throw_out_of_memory(&__stack_high);
  return block;
}

namespace {

struct MemoryUse {
  double heap_bytes;
  double memory_bytes;
};

MemoryUse memory_use() {
  return {.heap_bytes = static_cast<double>(static_cast<std::uint32_t>(mallinfo().uordblks)),
          .memory_bytes = static_cast<double>(emscripten_get_heap_size())};
}

} // namespace

EMSCRIPTEN_BINDINGS(memory) {
  std::set_new_handler([] { throw_out_of_memory(&__stack_high); });

  emscripten::value_object<MemoryUse>("MemoryUse")
      .field("heapBytes", &MemoryUse::heap_bytes)
      .field("memoryBytes", &MemoryUse::memory_bytes);
  emscripten::function("memoryUse", &memory_use);
}
