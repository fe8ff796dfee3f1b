#pragma once

// The thread preset puts these headers in place of oneTBB's. TSan cannot see how a packaged TBB
// orders its work, and would report every task; it can follow std::jthread.

#include <atomic>
#include <thread>

namespace tbb {

template <class Index, class Body>
void parallel_for(Index first, Index end, const Body& body) {
  std::atomic<Index> next = first;
  const auto work = [&] {
    // Relaxed, or the counter would order the tasks and hide their races.
    for (Index index{}; (index = next.fetch_add(1, std::memory_order_relaxed)) < end;) body(index);
  };
  const std::jthread second(work);
  const std::jthread third(work);
}

}  // namespace tbb
