// The vocabulary of the block kernels. Each 16-bit lane of a vector belongs to one block, so a
// kernel reads like code for a single block, with choose() in place of `if`.

#if defined(TEXELFIT_BLOCKS_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_BLOCKS_LANES_INL
#undef TEXELFIT_BLOCKS_LANES_INL
#else
#define TEXELFIT_BLOCKS_LANES_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>

// Unrolled kernels take a long time to instrument, and show the sanitizers nothing more.
#if HWY_IS_ASAN
#undef HWY_UNROLL
#define HWY_UNROLL(factor)
#endif

HWY_BEFORE_NAMESPACE();
namespace texelfit::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using IntTag = hn::ScalableTag<int16_t>;
using UintTag = hn::ScalableTag<uint16_t>;
using Int = hn::Vec<IntTag>;
/// For weights, bit fields and squared errors. Sums of errors saturate at kHighest.
using Uint = hn::Vec<UintTag>;
using Bool = hn::Mask<IntTag>;

inline constexpr int kLanes = static_cast<int>(hn::MaxLanes(IntTag()));
inline constexpr int kHighest = 0xFFFF;

HWY_INLINE Int ints(int value) {
  return hn::Set(IntTag(), static_cast<int16_t>(value));
}
HWY_INLINE Uint uints(int value) {
  return hn::Set(UintTag(), static_cast<uint16_t>(value));
}
HWY_INLINE Bool bools(bool value) {
  return hn::MaskFromVec(ints(value ? -1 : 0));
}
HWY_INLINE Int as_int(Uint bits) {
  return hn::BitCast(IntTag(), bits);
}
HWY_INLINE Uint as_uint(Int bits) {
  return hn::BitCast(UintTag(), bits);
}

HWY_INLINE Int low_byte(Uint bits) {
  return as_int(bits & uints(255));
}
HWY_INLINE Int high_byte(Uint bits) {
  return as_int(hn::ShiftRight<8>(bits));
}
HWY_INLINE Uint join_bytes(Int high, Int low) {
  return as_uint(hn::ShiftLeft<8>(high) | low);
}
HWY_INLINE Uint swap_bytes(Uint bits) {
  return hn::ShiftLeft<8>(bits) | hn::ShiftRight<8>(bits);
}

HWY_INLINE Bool less(Uint one, Uint other) {
  return hn::RebindMask(IntTag(), one < other);
}
HWY_INLINE bool any(Bool condition) {
  return !hn::AllFalse(IntTag(), condition);
}

HWY_INLINE Int choose(Bool condition, Int yes, Int no) {
  return hn::IfThenElse(condition, yes, no);
}
HWY_INLINE Uint choose(Bool condition, Uint yes, Uint no) {
  return hn::IfThenElse(hn::RebindMask(UintTag(), condition), yes, no);
}
HWY_INLINE Bool choose(Bool condition, Bool yes, Bool no) {
  return hn::Or(hn::And(condition, yes), hn::AndNot(condition, no));
}

HWY_INLINE Int clamp(Int value, int low, int high) {
  return hn::Min(hn::Max(value, ints(low)), ints(high));
}

/// For values within 255 of zero.
HWY_INLINE Uint square(Int value) {
  return as_uint(value * value);
}

/// value * factor / 32768, rounded.
HWY_INLINE Int scaled(Int value, Int factor) {
  return hn::MulFixedPoint15(value, factor);
}

/// The first kBits binary places of part / whole, by long division. Needs 0 <= part <= whole and
/// 0 < whole < 16384. Where the two are equal, every place is 1.
template <int kBits>
HWY_INLINE Int fraction(Int part, Int whole) {
  const Int below_whole = whole - ints(1);
  Int places = ints(0);
  HWY_UNROLL(16)
  for (int bit = 0; bit < kBits; ++bit) {
    part = part + part;
    const Int fits = hn::VecFromMask(IntTag(), part > below_whole);
    part = part - hn::And(fits, whole);
    places = places + places - fits;
  }
  return places;
}

/// Each lane's entry of a table.
HWY_INLINE Int look_up(const std::array<int16_t, 8>& table, Int index) {
#if HWY_TARGET == HWY_SCALAR
  return ints(table[hn::GetLane(index)]);
#else
  const Int byte_indices = index * ints(0x0202) + ints(0x0100);
  return hn::TableLookupBytes(hn::LoadDup128(IntTag(), table.data()), byte_indices);
#endif
}

struct Color {
  Int r;
  Int g;
  Int b;
};

HWY_INLINE Color grey(Int value) {
  return {value, value, value};
}
HWY_INLINE Color operator+(const Color& one, const Color& other) {
  return {one.r + other.r, one.g + other.g, one.b + other.b};
}
HWY_INLINE Color operator-(const Color& one, const Color& other) {
  return {one.r - other.r, one.g - other.g, one.b - other.b};
}
HWY_INLINE Color operator*(const Color& color, Int factor) {
  return {color.r * factor, color.g * factor, color.b * factor};
}
template <int kBits>
HWY_INLINE Color shift_left(const Color& color) {
  return {hn::ShiftLeft<kBits>(color.r), hn::ShiftLeft<kBits>(color.g),
          hn::ShiftLeft<kBits>(color.b)};
}
template <int kBits>
HWY_INLINE Color shift_right(const Color& color) {
  return {hn::ShiftRight<kBits>(color.r), hn::ShiftRight<kBits>(color.g),
          hn::ShiftRight<kBits>(color.b)};
}
HWY_INLINE Color scaled(const Color& color, Int factor) {
  return {scaled(color.r, factor), scaled(color.g, factor), scaled(color.b, factor)};
}
HWY_INLINE Color min(const Color& one, const Color& other) {
  return {hn::Min(one.r, other.r), hn::Min(one.g, other.g), hn::Min(one.b, other.b)};
}
HWY_INLINE Color max(const Color& one, const Color& other) {
  return {hn::Max(one.r, other.r), hn::Max(one.g, other.g), hn::Max(one.b, other.b)};
}
HWY_INLINE Color clamp(const Color& color, int low, int high) {
  return min(max(color, grey(ints(low))), grey(ints(high)));
}
HWY_INLINE Color choose(Bool condition, const Color& yes, const Color& no) {
  return {choose(condition, yes.r, no.r), choose(condition, yes.g, no.g),
          choose(condition, yes.b, no.b)};
}

/// The sum of the channels: all three count equally in the error.
HWY_INLINE Int luma(const Color& color) {
  return color.r + color.g + color.b;
}

/// The squared distance between two 8-bit colours, up to kHighest.
HWY_INLINE Uint distance(const Color& one, const Color& other) {
  const Color gap = one - other;
  return hn::SaturatedAdd(hn::SaturatedAdd(square(gap.r), square(gap.g)), square(gap.b));
}

}  // namespace texelfit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
