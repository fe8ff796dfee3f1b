// The search of the planar mode: least squares, then walks to better neighbours on the grid.

#if defined(TEXELFIT_ETC2_PLANE_SEARCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC2_PLANE_SEARCH_INL
#undef TEXELFIT_ETC2_PLANE_SEARCH_INL
#else
#define TEXELFIT_ETC2_PLANE_SEARCH_INL
#endif

#include <hwy/highway.h>

#include "runtime/codec/etc2/plane-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc2::HWY_NAMESPACE {

/// The least-squares plane of value_of(texel), with no error yet.
template <class ValueOf>
HWY_INLINE Plane fit_plane(const PlaneChannel& channel, ValueOf value_of) {
  Int columns[4];
  Int rows[4];
  HWY_UNROLL(4)
  for (int line = 0; line < 4; ++line) {
    columns[line] = value_of(4 * line) + value_of(4 * line + 1) + value_of(4 * line + 2) +
                    value_of(4 * line + 3);
    rows[line] = value_of(line) + value_of(line + 4) + value_of(line + 8) + value_of(line + 12);
  }
  // Over four texels, in 16ths of a level.
  const auto rise = [](const Int(&sums)[4]) HWY_ATTR {
    return scaled((sums[3] - sums[0]) * ints(6) + (sums[2] - sums[1]) * ints(2),
                  ints(32768 * 4 / 5));
  };
  const Int across = rise(columns);
  const Int down = rise(rows);
  const Int origin = columns[0] + columns[1] + columns[2] + columns[3] -
                     scaled(across + down, ints(32768 * 3 / 8));

  // Most texels depend on both far corners, so the second makes up for the rounding of the first.
  const Int right = channel.nearest_code(origin + across);
  const Int rounding = hn::ShiftLeft<4>(channel.widen(right)) - (origin + across);
  const Int below = channel.nearest_code(origin + down - scaled(rounding, ints(32768 * 9 / 14)));
  return {channel.nearest_code(origin), right, below, uints(0)};
}

class PlaneSearch {
 public:
  PlaneSearch(const Texels& texels, const PlaneChannel& channel)
      : texels_(texels), channel_(channel) {}

  HWY_INLINE Plane run(int rounds) const {
    Plane best = texels_.weighted
                     ? fit_visible()
                     : fit_plane(channel_, [&](int texel) HWY_ATTR { return value(texel); });
    score(best);
    if (rounds > 0) walk(best, rounds);
    return best;
  }

 private:
  HWY_INLINE Int value(int texel) const { return texels_.color[texel].*channel_.value; }

  HWY_NOINLINE void score(Plane& plane) const {
    Uint error = uints(0);
    if (texels_.weighted) {
      for_each_level(channel_, plane, [&](int texel, Int level) HWY_ATTR {
        error = add_error(error, square(level - value(texel)), texels_.weight[texel]);
      });
    } else {
      for_each_level(channel_, plane, [&](int texel, Int level) HWY_ATTR {
        error = hn::SaturatedAdd(error, square(level - value(texel)));
      });
      // Equal weights can be applied once, unless the sum has saturated.
      error = choose(as_int(error) == ints(kHighest), error,
                     add_error(uints(0), error, texels_.weight[0]));
    }
    plane.error = error;
  }

  /// Texels with no weight take the heaviest one's value. Other weights are left to the walk.
  HWY_NOINLINE Plane fit_visible() const {
    Int heaviest = ints(0);
    Uint most = uints(0);
    for (int texel = 0; texel < 16; ++texel) {
      heaviest = choose(less(most, texels_.weight[texel]), value(texel), heaviest);
      most = hn::Max(most, texels_.weight[texel]);
    }
    return fit_plane(channel_, [&](int texel) HWY_ATTR {
      return choose(less(uints(0), texels_.weight[texel]), value(texel), heaviest);
    });
  }

  /// A block that has stopped improving stays as it is, so other lanes cannot change its result.
  HWY_NOINLINE void walk(Plane& best, int rounds) const {
    for (int round = 0; round < rounds; ++round) {
      const Plane from = best;
      const auto moved = [&](Int code, int digit) HWY_ATTR {
        return clamp(code + ints(digit % 3 - 1), 0, channel_.top_code);
      };
      // Each digit of `step`, in base 3, moves one corner down, nowhere or up.
      for (int step = 0; step < 27; ++step) {
        Plane plane{moved(from.origin, step), moved(from.right, step / 3),
                    moved(from.below, step / 9), uints(0)};
        score(plane);
        keep_least(best, plane);
      }
      if (!any(less(best.error, from.error))) break;
    }
  }

  const Texels& texels_;
  const PlaneChannel& channel_;
};

/// A walk takes up to `rounds` steps.
inline Encoded search_planes(const Texels& texels, int rounds) {
  Plane planes[3];
  for (int channel = 0; channel < 3; ++channel)
    planes[channel] = PlaneSearch(texels, kPlaneChannels[channel]).run(rounds);
  return pack_planes(planes);
}

}  // namespace texelfit::etc2::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
