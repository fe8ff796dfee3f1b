#include "runtime/compose/hasher.hpp"

#include <cstring>

namespace texelfit {

void Hasher::add(ByteView bytes) {
  add(bytes.size());
  uint64_t word = 0;
  for (; bytes.size() >= sizeof word; bytes = bytes.subspan(sizeof word)) {
    std::memcpy(&word, bytes.data(), sizeof word);
    add(word);
  }
  if (!bytes.empty()) add(ByteReader(bytes).integer(static_cast<int>(bytes.size())));
}

}  // namespace texelfit
