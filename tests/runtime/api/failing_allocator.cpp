#include "failing_allocator.hpp"

#include <atomic>
#include <cstdlib>
#include <new>

namespace {

constexpr int kUnlimited = -1;
std::atomic<int> successes_left = kUnlimited;

void* allocate(size_t size, size_t alignment) {
  if (successes_left == 0) throw std::bad_alloc();
  if (successes_left > 0) --successes_left;
  return std::aligned_alloc(alignment, (size / alignment + 1) * alignment);
}

}  // namespace

void* operator new(size_t size) {
  return allocate(size, __STDCPP_DEFAULT_NEW_ALIGNMENT__);
}

void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(size);
}

void* operator new(size_t size, std::align_val_t alignment) {
  return allocate(size, static_cast<size_t>(alignment));
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

void operator delete(void* memory, size_t /*size*/) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
  std::free(memory);
}

void operator delete(void* memory, size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  std::free(memory);
}

namespace texelfit::test {

FailingAllocator::FailingAllocator(int successes) {
  successes_left = successes;
}

FailingAllocator::~FailingAllocator() {
  successes_left = kUnlimited;
}

}  // namespace texelfit::test
