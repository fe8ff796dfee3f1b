// Where ETC2's three new modes keep their colours. A decoder knows them by a differential sum that
// leaves 0..31: red's for T, else green's for H, else blue's for planar.

#if defined(TEXELFIT_ETC2_LAYOUT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC2_LAYOUT_INL
#undef TEXELFIT_ETC2_LAYOUT_INL
#else
#define TEXELFIT_ETC2_LAYOUT_INL
#endif

#include <hwy/highway.h>

#include "runtime/codec/blocks/texels-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc2::HWY_NAMESPACE {

using namespace texelfit::HWY_NAMESPACE;
using texelfit::HWY_NAMESPACE::choose;

/// A number made of ranges of a block's 64 bits, the most significant first. A range stays within
/// one part of Words.
template <int kHigh, int kLow, int... kMore>
struct Field {
  using Head = Field<kHigh, kLow>;
  using Tail = Field<kMore...>;
  static constexpr int kWidth = Head::kWidth + Tail::kWidth;

  static HWY_INLINE Int read(const Words& words) {
    return hn::ShiftLeft<Tail::kWidth>(Head::read(words)) | Tail::read(words);
  }
  static HWY_INLINE void write(Words& words, Int value) {
    Head::write(words, hn::ShiftRight<Tail::kWidth>(value));
    Tail::write(words, value);
  }
};

template <int kHigh, int kLow>
struct Field<kHigh, kLow> {
  static_assert(kHigh / 16 == kLow / 16);
  static constexpr int kPart = 3 - kLow / 16;
  static constexpr int kWidth = kHigh - kLow + 1;
  static constexpr int kMask = (1 << kWidth) - 1;

  static HWY_INLINE Int read(const Words& words) {
    return as_int(hn::ShiftRight<kLow % 16>(words.part[kPart])) & ints(kMask);
  }
  /// Only sets bits.
  static HWY_INLINE void write(Words& words, Int value) {
    words.part[kPart] = words.part[kPart] | hn::ShiftLeft<kLow % 16>(as_uint(value & ints(kMask)));
  }
};

template <class Red, class Green, class Blue>
struct ColorField {
  static HWY_INLINE Color read(const Words& words) {
    return {Red::read(words), Green::read(words), Blue::read(words)};
  }
  static HWY_INLINE void write(Words& words, const Color& code) {
    Red::write(words, code.r);
    Green::write(words, code.g);
    Blue::write(words, code.b);
  }
};

using TFirst = ColorField<Field<60, 59, 57, 56>, Field<55, 52>, Field<51, 48>>;
using TSecond = ColorField<Field<47, 44>, Field<43, 40>, Field<39, 36>>;
using TDistance = Field<35, 34, 32, 32>;

using HFirst = ColorField<Field<62, 59>, Field<58, 56, 52, 52>, Field<51, 51, 49, 48, 47, 47>>;
using HSecond = ColorField<Field<46, 43>, Field<42, 39>, Field<38, 35>>;
/// The two high bits. The order of the colours gives the third.
using HDistance = Field<34, 34, 32, 32>;

using PlaneOrigin = ColorField<Field<62, 57>, Field<56, 56, 54, 49>, Field<48, 48, 44, 43, 41, 39>>;
using PlaneRight = ColorField<Field<38, 34, 32, 32>, Field<31, 25>, Field<24, 19>>;
using PlaneBelow = ColorField<Field<18, 16, 15, 13>, Field<12, 6>, Field<5, 0>>;

/// Set in all three modes. Punch-through blocks read it as "opaque", and are always differential.
using DifferentialBit = Field<33, 33>;

/// A channel's byte, read as a 5-bit base and a 3-bit delta.
template <int kChannel>
struct DifferentialSum {
  static constexpr int kLow = 56 - 8 * kChannel;
  template <int kHighBit, int kLowBit>
  using Bits = Field<kLow + kHighBit, kLow + kLowBit>;

  static HWY_INLINE Bool overflows(const Words& words) {
    const Int delta = (Bits<2, 0>::read(words) ^ ints(4)) - ints(4);
    return less(uints(31), as_uint(Bits<7, 3>::read(words) + delta));
  }
  /// Takes bits 7, 6, 5 and 2.
  static HWY_INLINE void force_overflow(Words& words) {
    const Bool upward = Bits<4, 3>::read(words) + Bits<1, 0>::read(words) > ints(3);
    Bits<7, 0>::write(words, choose(upward, ints(0xE0), ints(0x04)));
  }
  /// Takes bit 7.
  static HWY_INLINE void prevent_overflow(Words& words) {
    Bits<7, 7>::write(words, hn::Not(Bits<6, 6>::read(words)));
  }
};

using RedSum = DifferentialSum<0>;
using GreenSum = DifferentialSum<1>;
using BlueSum = DifferentialSum<2>;

/// Where each mode's packing starts.
HWY_INLINE Words blank_words() {
  Words words{{uints(0), uints(0), uints(0), uints(0)}};
  DifferentialBit::write(words, ints(1));
  return words;
}

HWY_INLINE Words choose(Bool condition, const Words& yes, const Words& no) {
  const auto part = [&](int index)
                        HWY_ATTR { return choose(condition, yes.part[index], no.part[index]); };
  return {{part(0), part(1), part(2), part(3)}};
}

}  // namespace texelfit::etc2::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
