#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace texelfit {

using Bytes = std::vector<uint8_t>;
using ByteView = std::span<const uint8_t>;

inline ByteView bytes_of(std::string_view text) {
  return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}

inline std::string_view text_of(ByteView bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

enum class ByteOrder { little, big };

/// Reads the fields of a binary file. Past the end it gives zeros and remembers that, so a parser
/// checks overran() once for a group of fields.
class ByteReader {
 public:
  explicit ByteReader(ByteView bytes, ByteOrder order = ByteOrder::little)
      : rest_(bytes), order_(order) {}

  uint8_t u8() { return static_cast<uint8_t>(integer(1)); }
  uint16_t u16() { return static_cast<uint16_t>(integer(2)); }
  uint32_t u32() { return static_cast<uint32_t>(integer(4)); }
  uint64_t u64() { return integer(8); }
  uint64_t integer(int byte_count);

  /// The next `count` bytes, or none if fewer are left.
  ByteView take(uint64_t count);

  size_t remaining() const { return rest_.size(); }
  bool overran() const { return overran_; }

 private:
  ByteView rest_;
  ByteOrder order_;
  bool overran_ = false;
};

class ByteWriter {
 public:
  explicit ByteWriter(ByteOrder order = ByteOrder::little) : order_(order) {}

  void u8(uint64_t value) { integer(value, 1); }
  void u16(uint64_t value) { integer(value, 2); }
  void u32(uint64_t value) { integer(value, 4); }
  void u64(uint64_t value) { integer(value, 8); }
  /// Writes the low `byte_count` bytes of `value`.
  void integer(uint64_t value, int byte_count);

  void append(ByteView bytes);
  /// Writes zeros up to the next multiple of `alignment`.
  void align(size_t alignment);
  void reserve(size_t byte_count) { bytes_.reserve(byte_count); }

  size_t size() const { return bytes_.size(); }
  Bytes finish() && { return std::move(bytes_); }

 private:
  Bytes bytes_;
  ByteOrder order_;
};

}  // namespace texelfit
