#include "runtime/base/bytes.hpp"

#include <gtest/gtest.h>

namespace texelfit {
namespace {

TEST(Bytes, FieldsFollowTheByteOrder) {
  ByteWriter writer(ByteOrder::big);
  writer.u16(0x0102);
  writer.u8(3);
  writer.align(4);
  const Bytes bytes = std::move(writer).finish();
  EXPECT_EQ(bytes, (Bytes{1, 2, 3, 0}));
  EXPECT_EQ(ByteReader(bytes, ByteOrder::big).u32(), 0x01020300U);
  EXPECT_EQ(ByteReader(bytes, ByteOrder::little).u32(), 0x00030201U);
}

TEST(Bytes, ReadingPastTheEndGivesZerosAndIsRemembered) {
  const Bytes bytes{9, 9, 9};
  ByteReader reader(bytes);
  EXPECT_EQ(reader.u16(), 0x0909);
  EXPECT_FALSE(reader.overran());
  EXPECT_EQ(reader.u16(), 0);
  EXPECT_EQ(reader.u8(), 0);
  EXPECT_TRUE(reader.overran());
}

}  // namespace
}  // namespace texelfit
