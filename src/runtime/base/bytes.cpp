#include "runtime/base/bytes.hpp"

namespace texelfit {
namespace {

int bit_position(ByteOrder order, int index, int byte_count) {
  return 8 * (order == ByteOrder::little ? index : byte_count - 1 - index);
}

}  // namespace

uint64_t ByteReader::integer(int byte_count) {
  uint64_t value = 0;
  int index = 0;
  for (const uint64_t byte : take(byte_count)) {
    value |= byte << bit_position(order_, index++, byte_count);
  }
  return value;
}

ByteView ByteReader::take(uint64_t count) {
  if (count > rest_.size()) {
    overran_ = true;
    rest_ = {};
    return {};
  }
  const ByteView taken = rest_.first(static_cast<size_t>(count));
  rest_ = rest_.subspan(taken.size());
  return taken;
}

void ByteWriter::integer(uint64_t value, int byte_count) {
  for (int index = 0; index < byte_count; ++index) {
    bytes_.push_back(static_cast<uint8_t>(value >> bit_position(order_, index, byte_count)));
  }
}

void ByteWriter::append(ByteView bytes) {
  bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
}

void ByteWriter::align(size_t alignment) {
  while (bytes_.size() % alignment != 0) bytes_.push_back(0);
}

}  // namespace texelfit
