#pragma once

#include <chrono>
#include <mutex>
#include <unordered_map>

#include "bake/project/cache/cache.hpp"

namespace texelfit {

struct IndexedFile {
  std::string path;
  FileStamp stamp;
  Digest digest;
};

auto fields(Is<IndexedFile> auto& file) {
  return std::tie(file.path, file.stamp, file.digest);
}

/// The digests of a project's inputs. Files whose stamps are as the last build saw them are not
/// read. May be called from several threads.
class SourceIndex {
 public:
  SourceIndex(const Cache& cache, const Path& project_file);

  Result<Digest> digest_of(const Path& file);

  /// An error if the file was saved again since digest_of, since what was made of it would then be
  /// kept under the wrong key.
  Status check_unchanged(const Path& file);

  bool predates_build(const Path& file) const;

  Status save();

 private:
  const Cache& cache_;
  Digest key_;
  std::chrono::system_clock::time_point started_ = std::chrono::system_clock::now();
  /// Read only after construction.
  std::unordered_map<std::string, IndexedFile> earlier_;
  std::mutex mutex_;
  std::unordered_map<std::string, IndexedFile> seen_;
  bool read_any_ = false;
};

}  // namespace texelfit
