#pragma once

#include <atomic>

#include "bake/files/write.hpp"
#include "bake/project/cache/archive.hpp"

namespace texelfit {

/// A folder of files named by digest: records under a key made from all that went into them, and
/// blobs under their content. Each appears whole or not at all and is checked when it is read, so
/// any number of builds can share it, and any part of it can be deleted.
class Cache {
 public:
  explicit Cache(Path folder) : folder_(std::move(folder)) {}

  /// Another release of texelfit makes other keys.
  template <class... Parts>
  static Digest key(const Parts&... parts) {
    return Digest::of(serialized(release(), parts...));
  }

  template <class Record>
  std::optional<Record> find(const Digest& key) const {
    return unsealed<Record>(read(key));
  }

  template <class Record>
  Status keep(const Digest& key, const Record& record) const {
    return write_file({path_of(key), sealed(record)});
  }

  /// 0 if it is absent.
  size_t blob_bytes(const Digest& digest) const;
  /// A damaged blob is removed, so that what it belonged to is made again.
  Result<Bytes> read_blob(const Digest& digest) const;
  /// Whether read_blob has failed since this was last asked.
  bool lost_a_blob() const { return lost_a_blob_.exchange(false); }
  Result<Digest> keep_blob(Bytes bytes) const;

  const Path& folder() const { return folder_; }

 private:
  static std::string_view release();
  Path path_of(const Digest& digest) const;
  /// Empty if it is absent.
  Bytes read(const Digest& digest) const;

  Path folder_;
  mutable std::atomic<bool> lost_a_blob_ = false;
};

}  // namespace texelfit
