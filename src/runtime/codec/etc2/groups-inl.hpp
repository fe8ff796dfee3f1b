// Parts a block's texels into two groups, one for each colour of the T and H modes.

#if defined(TEXELFIT_ETC2_GROUPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC2_GROUPS_INL
#undef TEXELFIT_ETC2_GROUPS_INL
#else
#define TEXELFIT_ETC2_GROUPS_INL
#endif

#include <hwy/highway.h>

#include "runtime/codec/etc2/layout-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc2::HWY_NAMESPACE {

/// A block's texels, with weights small enough that sums of weighted colours fit a lane.
class Groups {
 public:
  explicit Groups(const Texels& texels) : texels_(texels) {
    for (int texel = 0; texel < 16; ++texel) {
      const Uint weight = texels.weight[texel];
      votes_[texel] = as_int(hn::Max(hn::ShiftRight<12>(weight), hn::Min(weight, uints(1))));
    }
  }

  /// The weighted mean of each group's `colors`. An empty group takes the other's.
  HWY_NOINLINE void find_means(const Color (&colors)[16], const Bool (&in_first)[16],
                               Color (&means)[2]) const {
    Color sums[2] = {grey(ints(0)), grey(ints(0))};
    Int counts[2] = {ints(0), ints(0)};
    for (int texel = 0; texel < 16; ++texel) {
      const Int first_votes = hn::IfThenElseZero(in_first[texel], votes_[texel]);
      const Int second_votes = votes_[texel] - first_votes;
      sums[0] = sums[0] + colors[texel] * first_votes;
      sums[1] = sums[1] + colors[texel] * second_votes;
      counts[0] = counts[0] + first_votes;
      counts[1] = counts[1] + second_votes;
    }
    for (int group = 0; group < 2; ++group) {
      const Bool empty = counts[group] == ints(0);
      means[group] = mean_of(choose(empty, sums[1 - group], sums[group]),
                             choose(empty, counts[1 - group], counts[group]));
    }
  }

  /// Lines the texels up, from their mean toward the one that lies farthest from it. The modes can
  /// follow luma within a group, so it counts only `luma_eighths` eighths.
  HWY_NOINLINE void line_up(int luma_eighths) {
    Color sum = grey(ints(0));
    Int count = ints(0);
    for (int texel = 0; texel < 16; ++texel) {
      sum = sum + texels_.color[texel] * votes_[texel];
      count = count + votes_[texel];
    }
    const Color mean = mean_of(sum, count);

    Color offsets[16];
    Color axis = grey(ints(0));
    Int farthest = ints(0);
    for (int texel = 0; texel < 16; ++texel) {
      const Color whole = shift_left<5>(texels_.color[texel] - mean);
      const Color offset =
          whole - grey(scaled(luma(whole), ints(32768 / 3 * (8 - luma_eighths) / 8)));
      const Int length = hn::Abs(offset.r) + hn::Abs(offset.g) + hn::Abs(offset.b);
      const Int reach = scaled(length, hn::ShiftLeft<11>(votes_[texel]));
      axis = choose(reach > farthest, offset, axis);
      farthest = hn::Max(reach, farthest);
      offsets[texel] = offset;
    }

    lowest_ = highest_ = ints(0);
    for (int texel = 0; texel < 16; ++texel) {
      const Color& offset = offsets[texel];
      places_[texel] =
          scaled(offset.r, axis.r) + scaled(offset.g, axis.g) + scaled(offset.b, axis.b);
      lowest_ = hn::Min(lowest_, if_counted(texel, places_[texel]));
      highest_ = hn::Max(highest_, if_counted(texel, places_[texel]));
    }
  }

  /// Cuts the line at `part` 32768ths of its length.
  void cut(int part, Bool (&in_first)[16]) const {
    const Int threshold = lowest_ + scaled(highest_ - lowest_, ints(part));
    for (int texel = 0; texel < 16; ++texel) in_first[texel] = places_[texel] > threshold;
  }

  /// How far the texels of each group lie from its mean along the grey axis, at most, as luma.
  void find_spreads(const Bool (&in_first)[16], const Color (&means)[2], Int (&spreads)[2]) const {
    spreads[0] = spreads[1] = ints(0);
    for (int texel = 0; texel < 16; ++texel) {
      const Int mean = choose(in_first[texel], luma(means[0]), luma(means[1]));
      const Int gap = if_counted(texel, hn::Abs(luma(texels_.color[texel]) - mean));
      spreads[0] = hn::Max(spreads[0], hn::IfThenElseZero(in_first[texel], gap));
      spreads[1] = hn::Max(spreads[1], hn::IfThenZeroElse(in_first[texel], gap));
    }
  }

 private:
  /// `sum` is unsigned.
  static HWY_INLINE Color mean_of(const Color& sum, Int count) {
    const Int whole = hn::ShiftLeft<6>(hn::Max(count, ints(1)));
    const auto mean = [&](Int channel) HWY_ATTR {
      return fraction<8>(as_int(hn::ShiftRight<2>(as_uint(channel + hn::ShiftRight<1>(count)))),
                         whole);
    };
    return {mean(sum.r), mean(sum.g), mean(sum.b)};
  }

  /// Faint texels would stretch a range that they hardly care about.
  HWY_INLINE Int if_counted(int texel, Int value) const {
    return hn::IfThenElseZero(votes_[texel] > ints(1), value);
  }

  const Texels& texels_;
  /// From 0 to 15.
  Int votes_[16];
  Int places_[16];
  Int lowest_;
  Int highest_;
};

}  // namespace texelfit::etc2::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
