#pragma once

namespace texelfit::test {

/// While it lives, operator new fails once it has succeeded `successes` times.
class FailingAllocator {
 public:
  explicit FailingAllocator(int successes);
  ~FailingAllocator();
  FailingAllocator(const FailingAllocator&) = delete;
  FailingAllocator& operator=(const FailingAllocator&) = delete;
};

}  // namespace texelfit::test
