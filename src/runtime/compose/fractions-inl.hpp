// Vectors of 15-bit fractions. Highway includes this file once for each target.
#if defined(TEXELFIT_FRACTIONS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_FRACTIONS_INL
#undef TEXELFIT_FRACTIONS_INL
#else
#define TEXELFIT_FRACTIONS_INL
#endif

#include <hwy/highway.h>

#include "runtime/compose/blend.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr int kPairsInRow = kTileWidth / 2;
inline constexpr hn::CappedTag<int16_t, kPairsInRow> kFractionLanes;
inline constexpr hn::CappedTag<uint16_t, kPairsInRow> kPairLanes;
using Fractions = hn::Vec<decltype(kFractionLanes)>;
using BytePairs = hn::Vec<decltype(kPairLanes)>;

/// A vector's worth of a tile: in row `y`, the even or the odd texels of the pairs from `pair` on.
struct Place {
  int y;
  int pair;
  bool odd;

  int index() const { return y * kTileWidth + (odd ? kPairsInRow : 0) + pair; }
};

/// Calls body(even place, odd place) for all of a tile.
template <class Body>
HWY_INLINE void for_each_pair_of_places(Body body) {
  for (int y = 0; y < kTileHeight; ++y) {
    for (int pair = 0; pair < kPairsInRow; pair += static_cast<int>(hn::Lanes(kPairLanes))) {
      body(Place{y, pair, false}, Place{y, pair, true});
    }
  }
}

template <class Body>
HWY_INLINE void for_each_place(Body body) {
  for_each_pair_of_places([&](Place even, Place odd) HWY_ATTR {
    body(even);
    body(odd);
  });
}

HWY_INLINE Fractions load(const FractionPlane& plane, Place at) {
  return hn::Load(kFractionLanes, plane.values.data() + at.index());
}

HWY_INLINE void store(Fractions values, FractionPlane& plane, Place at) {
  hn::Store(values, kFractionLanes, plane.values.data() + at.index());
}

HWY_INLINE Fractions all(int16_t fraction) {
  return hn::Set(kFractionLanes, fraction);
}

HWY_INLINE Fractions times(Fractions one, Fractions other) {
  return hn::MulFixedPoint15(one, other);
}

HWY_INLINE Fractions one_minus(Fractions values) {
  return hn::Sub(all(kFractionOne), values);
}

/// Never leaves the range from `from` to `to`, so an opaque sum stays exactly opaque.
HWY_INLINE Fractions mix(Fractions from, Fractions to, Fractions weight) {
  // With `from` on the left of both differences, x86 compilers load it once and not twice.
  return hn::Sub(from, times(hn::Sub(from, to), weight));
}

/// Sets each value of `out` to function(first, second), computed in floats and rounded down. The
/// function may multiply, divide and take roots, which IEEE 754 rounds one way only; a sum after a
/// product could be fused on one CPU and not on another.
template <class Function>
HWY_INLINE void map_as_floats(const FractionPlane& first, const FractionPlane& second,
                              FractionPlane& out, Function function) {
  const hn::CappedTag<float, kPairsInRow> floats;
  const hn::RebindToSigned<decltype(floats)> integers;
  const hn::Rebind<int16_t, decltype(floats)> fractions;
  for (size_t index = 0; index < kTileTexels; index += hn::Lanes(floats)) {
    const auto widened = [&](const FractionPlane& plane) HWY_ATTR {
      const auto narrow = hn::Load(fractions, plane.values.data() + index);
      return hn::ConvertTo(floats, hn::PromoteTo(integers, narrow));
    };
    const auto result = hn::ConvertTo(integers, function(floats, widened(first), widened(second)));
    hn::Store(hn::DemoteTo(fractions, result), fractions, out.values.data() + index);
  }
}

/// Premultiplied colour back to straight colour.
HWY_INLINE void divide_by_alpha(const FractionPlane& color, const FractionPlane& alpha,
                                FractionPlane& out) {
  map_as_floats(color, alpha, out, [](auto floats, auto part, auto whole) HWY_ATTR {
    const auto ratio = hn::Div(part, hn::Max(whole, hn::Set(floats, 1)));
    return hn::Mul(ratio, hn::Set(floats, kFractionOne));
  });
}

}  // namespace texelfit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
