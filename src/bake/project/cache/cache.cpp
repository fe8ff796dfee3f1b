#include "bake/project/cache/cache.hpp"

#include "bake/files/read.hpp"

namespace texelfit {

size_t Cache::blob_bytes(const Digest& digest) const {
  return stamp_of(path_of(digest)).value_or(FileStamp()).size;
}

Result<Bytes> Cache::read_blob(const Digest& digest) const {
  Bytes bytes = read(digest);
  if (Digest::of(bytes) == digest) return bytes;
  std::error_code ignored;
  std::filesystem::remove(path_of(digest), ignored);
  lost_a_blob_ = true;
  return io_error("its copy in the cache is damaged or gone; build again");
}

Result<Digest> Cache::keep_blob(Bytes bytes) const {
  const Digest digest = Digest::of(bytes);
  if (read(digest) != bytes) TEXELFIT_TRY(write_file({path_of(digest), std::move(bytes)}));
  return digest;
}

std::string_view Cache::release() {
  return TEXELFIT_VERSION;
}

Path Cache::path_of(const Digest& digest) const {
  const std::string name = digest.hex();
  return folder_ / name.substr(0, 2) / name.substr(2);
}

Bytes Cache::read(const Digest& digest) const {
  Result<Bytes> bytes = read_file(path_of(digest));
  return bytes ? *std::move(bytes) : Bytes();
}

}  // namespace texelfit
