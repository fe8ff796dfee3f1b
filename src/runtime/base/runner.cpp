#include "runtime/base/runner.hpp"

#include <atomic>
#include <new>

namespace texelfit {

void Runner::run(int count, Task task, void* state) const {
  if (parallel_for_ == nullptr || count <= 1) {
    for (int index = 0; index < count; ++index) task(state, static_cast<uint32_t>(index));
    return;
  }

  struct Guarded {
    Task task;
    void* state;
    std::atomic<bool> out_of_memory = false;
  } guarded{task, state};

  const Task run_guarded = [](void* opaque, uint32_t index) {
    auto& call = *static_cast<Guarded*>(opaque);
    try {
      call.task(call.state, index);
    } catch (const std::bad_alloc&) {
      call.out_of_memory = true;
    }
  };
  parallel_for_(user_, static_cast<uint32_t>(count), run_guarded, &guarded);
  if (guarded.out_of_memory) throw std::bad_alloc();
}

}  // namespace texelfit
