// The facts of an EAC word. It has a base, a multiplier and a table of eight modifiers, and each
// texel selects one level: the base plus a modifier times the multiplier.

#if defined(TEXELFIT_EAC_WORD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_EAC_WORD_INL
#undef TEXELFIT_EAC_WORD_INL
#else
#define TEXELFIT_EAC_WORD_INL
#endif

#include <hwy/highway.h>

#include "runtime/codec/blocks/texels-inl.hpp"
#include "runtime/codec/eac/eac.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::eac::HWY_NAMESPACE {

using namespace texelfit::HWY_NAMESPACE;
using texelfit::HWY_NAMESPACE::choose;

inline constexpr int kTableCount = 16;

/// By table, the modifiers of selectors 4 to 7. Selectors 0 to 3 mirror them: -1 - modifier.
inline constexpr int16_t kModifiers[kTableCount][4] = {
    {2, 5, 8, 14}, {2, 6, 9, 12}, {1, 4, 7, 12}, {1, 3, 5, 12}, {2, 5, 7, 11}, {2, 6, 8, 10},
    {3, 6, 7, 10}, {2, 4, 7, 10}, {1, 5, 7, 9},  {1, 4, 7, 9},  {1, 3, 7, 9},  {1, 4, 6, 9},
    {2, 3, 6, 9},  {0, 1, 2, 9},  {3, 5, 7, 8},  {2, 4, 6, 8}};

/// Each lane's modifier of selector 4 + `size`.
HWY_INLINE Int modifier_of(Int table, int size) {
  static constexpr auto kColumns = [] {
    std::array<std::array<std::array<int16_t, 8>, 2>, 4> columns{};
    for (int at = 0; at < 4 * kTableCount; ++at)
      columns[at % 4][at / 32][at / 4 % 8] = kModifiers[at / 4][at % 4];
    return columns;
  }();
  const Int row = table & ints(7);
  return choose(table > ints(7), look_up(kColumns[size][1], row), look_up(kColumns[size][0], row));
}

/// Selectors take 3 bits each from bit 47 down, so two of them straddle parts of Words.
struct SelectorPlace {
  explicit constexpr SelectorPlace(int texel)
      : part(3 - (45 - 3 * texel) / 16), shift((45 - 3 * texel) % 16) {}
  constexpr bool straddles() const { return shift > 13; }

  int part;
  int shift;
};

HWY_INLINE Int selector_of(const Words& words, int texel) {
  const SelectorPlace place(texel);
  Uint bits = hn::ShiftRightSame(words.part[place.part], place.shift);
  if (place.straddles())
    bits = bits | hn::ShiftLeftSame(words.part[place.part - 1], 16 - place.shift);
  return as_int(bits) & ints(7);
}

HWY_INLINE void add_selector(Words& words, int texel, Int selector) {
  const SelectorPlace place(texel);
  Uint& part = words.part[place.part];
  Uint& part_above = words.part[place.part - 1];
  part = part | hn::ShiftLeftSame(as_uint(selector), place.shift);
  if (place.straddles())
    part_above = part_above | hn::ShiftRightSame(as_uint(selector), 16 - place.shift);
}

/// value * 255 / top, rounded, for `top` 2046 or 2047.
HWY_INLINE Int to_eight_bits(Int value, int top) {
  const Uint in_128ths =
      hn::MulHigh(hn::ShiftLeft<5>(as_uint(value)), uints((255 << 18) / top + 1));
  return as_int(hn::ShiftRight<7>(in_128ths + uints(64)));
}

/// Gives 8-bit values.
HWY_NOINLINE inline void unpack(const Words& words, Kind kind, Int (&values)[16]) {
  constexpr int kSignedTop = 1023;
  Int base = high_byte(words.part[0]);
  Int multiplier = hn::ShiftRight<4>(low_byte(words.part[0]));
  int top = 255;
  if (kind != Kind::alpha) multiplier = hn::Max(hn::ShiftLeft<3>(multiplier), ints(1));
  if (kind == Kind::unsigned11) {
    base = hn::ShiftLeft<3>(base) + ints(4);
    top = 2047;
  } else if (kind == Kind::signed11) {
    base = hn::ShiftLeft<3>(hn::Max(hn::ShiftRight<8>(as_int(words.part[0])), ints(-127))) +
           ints(kSignedTop);
    top = 2 * kSignedTop;
  }

  Int sizes[4];
  for (int size = 0; size < 4; ++size)
    sizes[size] = modifier_of(as_int(words.part[0]) & ints(15), size);
  for (int texel = 0; texel < 16; ++texel) {
    const Int selector = selector_of(words, texel);
    const Bool odd = hn::TestBit(selector, ints(1));
    const Int size = choose(hn::TestBit(selector, ints(2)), choose(odd, sizes[3], sizes[2]),
                            choose(odd, sizes[1], sizes[0]));
    const Int level =
        clamp(base + choose(selector > ints(3), size, hn::Not(size)) * multiplier, 0, top);
    values[texel] = kind == Kind::alpha ? level : to_eight_bits(level, top);
  }
}

}  // namespace texelfit::eac::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
