#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "bake/files/path.hpp"
#include "runtime/base/result.hpp"

// The few things that the standard library lacks, once for POSIX and once for Windows.

namespace texelfit {

/// Changes whenever a file's content may have.
struct FileStamp {
  uint64_t size = 0;
  /// Nanoseconds since 1970.
  int64_t modified = 0;
  /// Of the file's own record, which tools that restore `modified` cannot set back.
  int64_t changed = 0;

  bool operator==(const FileStamp&) const = default;
};

std::optional<FileStamp> stamp_of(const Path& path);

/// Until the program ends. Only Windows needs telling.
void use_utf8_on_console();

bool standard_error_is_terminal();

/// Keeps other processes waiting while it lives. A killed process lets go too.
class FileLock {
 public:
  /// Makes the file and its folders.
  static Result<FileLock> acquire(const Path& path);

  FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  FileLock& operator=(FileLock&&) = delete;
  ~FileLock();

 private:
  explicit FileLock(int descriptor) : descriptor_(descriptor) {}

  int descriptor_;
};

}  // namespace texelfit
