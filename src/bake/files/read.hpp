#pragma once

#include <fstream>

#include "bake/files/path.hpp"
#include "runtime/base/bytes.hpp"
#include "runtime/base/result.hpp"

// Errors name the file.

namespace texelfit {

inline constexpr size_t kMebibyte = size_t{1} << 20;

/// Room for the largest texture with its mips.
inline constexpr size_t kMaxFileBytes = 1536 * kMebibyte;

/// A file over `max_bytes` is refused unread, here and in read_file.
Result<std::ifstream> open_file(const Path& path, size_t max_bytes = kMaxFileBytes);

Result<Bytes> read_file(const Path& path, size_t max_bytes = kMaxFileBytes);

/// The first `count` bytes, or as many as there are: enough to tell a file's kind.
Result<Bytes> read_start(const Path& path, size_t count);

}  // namespace texelfit
