#include "bake/job/threads.hpp"

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace texelfit {

struct ThreadPool::Arena : tbb::task_arena {
  using task_arena::task_arena;
};

ThreadPool::ThreadPool(int threads) {
  const int cores = tbb::info::default_concurrency();
  arena_ = std::make_unique<Arena>(threads > 0 ? std::min(threads, cores) : cores);
}

ThreadPool::~ThreadPool() = default;

int ThreadPool::threads() const {
  return arena_->max_concurrency();
}

Runner ThreadPool::runner() const {
  if (threads() == 1) return {};
  const Runner::ParallelFor parallel_for = [](void* arena, uint32_t count, Runner::Task task,
                                              void* state) {
    static_cast<Arena*>(arena)->execute([&] {
      // Isolated, or a thread that waits for one image's rows would start on another image, and
      // memory would grow with the folder.
      tbb::this_task_arena::isolate([&] {
        tbb::parallel_for(uint32_t{0}, count, [&](uint32_t index) { task(state, index); });
      });
    });
  };
  return {parallel_for, arena_.get()};
}

}  // namespace texelfit
