#pragma once

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>
#include <string_view>

#include "runtime/base/bytes.hpp"

// What the fuzzers share. Each is one source file that defines fuzz().

namespace texelfit {

/// Tries one input. A fault ends the process.
void fuzz(ByteView input);

inline void require(bool holds, std::string_view promise) {
  if (holds) return;
  std::fprintf(stderr, "broken: %s\n", std::string(promise).c_str());
  std::abort();
}

/// For a fuzzer of several parts. Takes the first line, without its ending, off `input`.
inline std::string_view take_heading(ByteView& input) {
  const std::string_view heading = text_of(input).substr(0, text_of(input).find('\n'));
  input = input.subspan(std::min(heading.size() + 1, input.size()));
  return heading;
}

/// For the readers that take a path. scripts/fuzz gives each fuzzer its own working folder.
inline void put_file(const char* name, ByteView bytes) {
  // Truncating a file would make some file systems flush it.
  std::remove(name);
  std::ofstream(name, std::ios::binary) << text_of(bytes);
}

}  // namespace texelfit

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers): libFuzzer's entry
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  texelfit::fuzz({data, size});
  return 0;
}
