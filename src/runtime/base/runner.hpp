#pragma once

#include <algorithm>
#include <cstdint>

#include "runtime/base/geometry.hpp"

namespace texelfit {

/// The caller's parallel-for. The runtime has no threads of its own; a default Runner works on the
/// calling thread.
class Runner {
 public:
  using Task = void (*)(void* state, uint32_t index);
  /// Calls task(state, index) once for each index below `count`, in any order and on any threads,
  /// and returns when all are done.
  using ParallelFor = void (*)(void* user, uint32_t count, Task task, void* state);

  Runner() = default;
  Runner(ParallelFor parallel_for, void* user) : parallel_for_(parallel_for), user_(user) {}

  /// Calls body(index) for each index below `count`. A failed allocation in `body` is thrown again
  /// here, so that it never unwinds through the caller's scheduler.
  template <class Body>
  void for_each(int count, Body body) const {
    run(
        count,
        [](void* state, uint32_t index) { (*static_cast<Body*>(state))(static_cast<int>(index)); },
        &body);
  }

  /// Calls body(band) for full-width bands of `rows` rows that together cover `size`.
  template <class Body>
  void for_each_band(Size size, int rows, Body body) const {
    for_each(divide_up(size.height, rows), [&](int index) {
      const int top = index * rows;
      body(Rect{0, top, size.width, std::min(rows, size.height - top)});
    });
  }

 private:
  void run(int count, Task task, void* state) const;

  ParallelFor parallel_for_ = nullptr;
  void* user_ = nullptr;
};

}  // namespace texelfit
