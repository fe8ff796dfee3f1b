#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace texelfit::test {

struct Outcome {
  /// 128 and up for a signal, as in a shell.
  int exit_code = 0;
  std::string out;
  std::string err;
  size_t peak_memory_bytes = 0;
  /// Wall time, for the benchmarks.
  double seconds = 0;
};

/// Runs a program, found on PATH, in `folder`. No shell sees the arguments.
Outcome run_program(const std::vector<std::string>& arguments,
                    const std::filesystem::path& folder = ".");

}  // namespace texelfit::test
