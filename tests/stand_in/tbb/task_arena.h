#pragma once

namespace tbb {

class task_arena {
 public:
  explicit task_arena(int threads) : threads_(threads) {}

  int max_concurrency() const { return threads_; }
  void execute(const auto& work) { work(); }

 private:
  int threads_;
};

namespace this_task_arena {

void isolate(const auto& work) {
  work();
}

}  // namespace this_task_arena
}  // namespace tbb
