#pragma once

#include <fmt/core.h>

#include <cstdlib>

#include "runtime/base/result.hpp"

namespace texelfit::bench {

/// The value of a step that the benchmark relies on. An error ends the program with its message.
template <class T>
T must(Result<T> result) {
  if (!result) {
    fmt::print(stderr, "{}\n", result.error().message);
    std::exit(static_cast<int>(result.error().fault));
  }
  return *std::move(result);
}

}  // namespace texelfit::bench
