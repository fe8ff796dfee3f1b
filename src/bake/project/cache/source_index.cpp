#include "bake/project/cache/source_index.hpp"

#include <chrono>

#include "bake/files/read.hpp"

namespace texelfit {
namespace {

/// A second save within one tick of the file system's clock would leave the same stamp.
bool is_too_recent_to_trust(const FileStamp& stamp) {
  using namespace std::chrono_literals;
  const bool has_fractions = std::chrono::nanoseconds(stamp.modified) % 1s != 0s;
  const std::chrono::nanoseconds last_touched(std::max(stamp.modified, stamp.changed));
  return std::chrono::system_clock::now().time_since_epoch() - last_touched <
         (has_fractions ? 20ms : 2s);
}

}  // namespace

SourceIndex::SourceIndex(const Cache& cache, const Path& project_file)
    : cache_(cache), key_(Cache::key("sources", identity_of(project_file), project_file)) {
  for (const IndexedFile& file :
       cache.find<std::vector<IndexedFile>>(key_).value_or(std::vector<IndexedFile>())) {
    earlier_.emplace(file.path, file);
  }
}

Result<Digest> SourceIndex::digest_of(const Path& file) {
  IndexedFile entry{to_text(file), stamp_of(file).value_or(FileStamp())};
  const auto earlier = earlier_.find(entry.path);
  const bool known = earlier != earlier_.end() && earlier->second.stamp == entry.stamp &&
                     entry.stamp != FileStamp();
  if (known) {
    entry.digest = earlier->second.digest;
  } else {
    if (is_too_recent_to_trust(entry.stamp)) entry.stamp = {};
    TEXELFIT_ASSIGN(const Bytes bytes, read_file(file));
    entry.digest = Digest::of(bytes);
  }
  const std::scoped_lock lock(mutex_);
  read_any_ |= !known;
  return seen_.emplace(entry.path, entry).first->second.digest;
}

Status SourceIndex::check_unchanged(const Path& file) {
  std::unique_lock lock(mutex_);
  const IndexedFile seen = seen_[to_text(file)];
  lock.unlock();
  if (stamp_of(file) == seen.stamp) return {};
  TEXELFIT_ASSIGN(const Bytes bytes, read_file(file));
  if (Digest::of(bytes) == seen.digest) return {};
  return io_error("it changed during the build; build again").about(to_text(file));
}

bool SourceIndex::predates_build(const Path& file) const {
  const std::optional<FileStamp> stamp = stamp_of(file);
  return stamp && std::chrono::nanoseconds(stamp->changed) < started_.time_since_epoch();
}

Status SourceIndex::save() {
  if (!read_any_) return {};
  std::vector<IndexedFile> files;
  files.reserve(seen_.size());
  for (const auto& [path, file] : seen_) files.push_back(file);
  return cache_.keep(key_, files);
}

}  // namespace texelfit
