#pragma once

#include <memory>

#include "runtime/base/runner.hpp"

namespace texelfit {

/// The tools' threads. Loops may nest: files are spread over the cores, and so is the work on each.
class ThreadPool {
 public:
  /// 0 means all cores.
  explicit ThreadPool(int threads = 0);
  ~ThreadPool();
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;

  int threads() const;
  Runner runner() const;

 private:
  struct Arena;
  std::unique_ptr<Arena> arena_;
};

}  // namespace texelfit
