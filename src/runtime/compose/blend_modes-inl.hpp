// The blend modes of W3C Compositing and Blending Level 1. Highway includes this file once for each
// target.
#if defined(TEXELFIT_BLEND_MODES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_BLEND_MODES_INL
#undef TEXELFIT_BLEND_MODES_INL
#else
#define TEXELFIT_BLEND_MODES_INL
#endif

#include "runtime/compose/fractions-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::HWY_NAMESPACE {

/// One channel of the sum, and the same channel of the layer that goes over it.
struct ChannelBlend {
  FractionPlane& backdrop;
  const FractionPlane& backdrop_alpha;
  const FractionPlane& source;
  const FractionPlane& weight;
};

/// `mode(backdrop, alpha, source, at)` gives alpha * B(backdrop / alpha, source). In that form only
/// soft light has to divide.
template <class Mode>
HWY_FLATTEN void blend_with(ChannelBlend planes, Mode mode) {
  for_each_place([&](Place at) HWY_ATTR {
    const Fractions backdrop = load(planes.backdrop, at);
    const Fractions alpha = load(planes.backdrop_alpha, at);
    const Fractions source = load(planes.source, at);
    const Fractions over_backdrop = hn::Max(mode(backdrop, alpha, source, at), all(0));
    const Fractions blended = hn::SaturatedAdd(over_backdrop, times(source, one_minus(alpha)));
    store(mix(backdrop, blended, load(planes.weight, at)), planes.backdrop, at);
  });
}

HWY_INLINE Fractions doubled(Fractions values) {
  return hn::SaturatedAdd(values, values);
}

HWY_INLINE Fractions overlay(Fractions backdrop, Fractions alpha, Fractions source) {
  const Fractions headroom = hn::Sub(alpha, backdrop);
  return hn::IfThenElse(hn::Gt(backdrop, headroom),
                        hn::SaturatedSub(alpha, times(doubled(headroom), one_minus(source))),
                        times(doubled(backdrop), source));
}

/// The specification's D(x): ((16x - 12)x + 4)x up to a quarter, and the root above.
HWY_INLINE Fractions soft_light_curve(Fractions color, Fractions root) {
  // In terms of q = 4x the cubic is q - q*q * (3 - q) / 4, and no step leaves 0..1.
  const Fractions quarter = all(kFractionOne / 4);
  const Fractions low = hn::Min(color, quarter);
  const Fractions q = hn::ShiftLeft<2>(low);
  const Fractions cubic = hn::Sub(q, times(times(q, q), hn::Sub(one_minus(quarter), low)));
  return hn::IfThenElse(hn::Gt(color, quarter), root, cubic);
}

inline void blend_soft_light(ChannelBlend planes) {
  FractionPlane straight = planes.backdrop;
  divide_by_alpha(std::span<FractionPlane, 1>(&straight, 1), planes.backdrop_alpha);
  FractionPlane roots;
  take_roots(straight, roots);
  blend_with(planes, [&](Fractions backdrop, Fractions alpha, Fractions source, Place at) HWY_ATTR {
    const Fractions color = load(straight, at);
    // 2 * source - 1 pulls towards the curve when positive, and towards color squared otherwise.
    const Fractions pull = hn::Sub(source, one_minus(source));
    const Fractions goal =
        hn::IfThenElse(hn::Gt(pull, all(0)), times(alpha, soft_light_curve(color, load(roots, at))),
                       times(backdrop, color));
    return mix(backdrop, goal, hn::Abs(pull));
  });
}

inline void blend_channel(Blend blend, ChannelBlend planes) {
  using F = Fractions;
  switch (blend) {
    case Blend::normal:
      return for_each_place([&](Place at) HWY_ATTR {
        store(mix(load(planes.backdrop, at), load(planes.source, at), load(planes.weight, at)),
              planes.backdrop, at);
      });
    case Blend::multiply:
      return blend_with(
          planes, [](F backdrop, F, F source, Place) HWY_ATTR { return times(backdrop, source); });
    case Blend::screen:
      return blend_with(planes, [](F backdrop, F alpha, F source, Place)
                                    HWY_ATTR { return mix(backdrop, alpha, source); });
    case Blend::overlay:
      return blend_with(planes, [](F backdrop, F alpha, F source, Place)
                                    HWY_ATTR { return overlay(backdrop, alpha, source); });
    case Blend::soft_light:
      return blend_soft_light(planes);
    case Blend::add:
      return blend_with(planes, [](F backdrop, F alpha, F source, Place) HWY_ATTR {
        return hn::Min(alpha, hn::SaturatedAdd(backdrop, times(source, alpha)));
      });
    case Blend::darken:
      return blend_with(planes, [](F backdrop, F alpha, F source, Place)
                                    HWY_ATTR { return hn::Min(backdrop, times(source, alpha)); });
    case Blend::lighten:
      return blend_with(planes, [](F backdrop, F alpha, F source, Place)
                                    HWY_ATTR { return hn::Max(backdrop, times(source, alpha)); });
    case Blend::erase:
      return for_each_place([&](Place at) HWY_ATTR {
        store(mix(load(planes.backdrop, at), all(0), load(planes.weight, at)), planes.backdrop, at);
      });
  }
}

}  // namespace texelfit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
