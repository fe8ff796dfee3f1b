#include "support/stopwatch.hpp"

#include <algorithm>
#include <chrono>
#include <ctime>

namespace texelfit::bench {
namespace {

double now(Clock clock) {
  if (clock == Clock::cpu) return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

double seconds_of(const std::function<void()>& work, Clock clock) {
  const double start = now(clock);
  work();
  return now(clock) - start;
}

double best_seconds_of(const std::function<void()>& work, double budget, Clock clock) {
  const double deadline = now(Clock::wall) + budget;
  double best = seconds_of(work, clock);
  while (now(Clock::wall) < deadline) best = std::min(best, seconds_of(work, clock));
  return best;
}

}  // namespace texelfit::bench
