#include "bake/project/cache/digest.hpp"

#include <fmt/core.h>
#include <xxhash.h>

namespace texelfit {

Digest Digest::of(ByteView bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return {hash.high64, hash.low64};
}

std::string Digest::hex() const {
  return fmt::format("{:016x}{:016x}", high, low);
}

}  // namespace texelfit
