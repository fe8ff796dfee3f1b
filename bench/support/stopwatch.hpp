#pragma once

#include <functional>

namespace texelfit::bench {

enum class Clock { wall, cpu };

double seconds_of(const std::function<void()>& work, Clock clock = Clock::wall);

/// Repeats `work` until `budget` seconds are spent, and gives the quickest run: noise only ever
/// adds.
double best_seconds_of(const std::function<void()>& work, double budget, Clock clock = Clock::wall);

}  // namespace texelfit::bench
