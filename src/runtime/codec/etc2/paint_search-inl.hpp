// The search of the T and H modes. Each way to part the texels in two proposes colours for three
// shapes: T with either group as the lone colour, and H. The best of each shape is refitted to the
// texels that it paints, then walks to better neighbours on the 4-bit grid.

#if defined(TEXELFIT_ETC2_PAINT_SEARCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC2_PAINT_SEARCH_INL
#undef TEXELFIT_ETC2_PAINT_SEARCH_INL
#else
#define TEXELFIT_ETC2_PAINT_SEARCH_INL
#endif

#include <hwy/highway.h>

#include "runtime/codec/etc2/groups-inl.hpp"
#include "runtime/codec/etc2/paints-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc2::HWY_NAMESPACE {

struct PaintBreadth {
  /// How many lines the texels are cut along, and in how many places each.
  int lines;
  int cuts;
  /// How many distances a proposal tries, around the one that its spread suggests.
  int distances;
  /// How often each proposal is refitted before it is ranked.
  int refits;
  /// The most rounds of a walk.
  int rounds;
  /// Whether every line's best of each shape walks, or only the best of all.
  bool all_walk;
};

class PaintSearch {
 public:
  /// Blocks with holes keep to T, as H cannot reorder its colours around a hole.
  PaintSearch(const Texels& texels, Bool holed, const PaintBreadth& breadth)
      : texels_(texels), groups_(texels), holed_(holed), breadth_(breadth) {}

  Encoded run() {
    constexpr int kLumaEighths[] = {2, 8};
    Paints best = no_paints();
    for (int line = 0; line < breadth_.lines; ++line) {
      groups_.line_up(kLumaEighths[line]);
      Paints shapes[kShapes] = {no_paints(), no_paints(), no_paints()};
      for (int cut = 1; cut <= breadth_.cuts; ++cut)
        propose(32768 * cut / (breadth_.cuts + 1), shapes);
      for (Paints& shape : shapes) {
        if (breadth_.all_walk) polish(shape);
        keep_least(best, shape);
      }
    }
    if (!breadth_.all_walk) polish(best);
    return pack_paints(texels_, best, holed_);
  }

 private:
  static constexpr int kShapes = 3;
  static constexpr int kHShape = 2;

  static Paints no_paints() {
    return {{grey(ints(0)), grey(ints(0))}, ints(0), bools(false), uints(kHighest)};
  }

  static HWY_INLINE Color nearest_code(const Color& color) {
    return scaled(color, ints(32768 / 17 + 1));
  }

  /// The run of distances around the one that suits `spread`, which is in luma.
  Int first_distance_for(Int spread) const {
    Int first = ints(0);
    for (int last = breadth_.distances; last < std::ssize(kDistances); ++last) {
      const int between = kDistances[last - (breadth_.distances + 1) / 2] +
                          kDistances[last - breadth_.distances / 2];
      // The best distance is about three quarters of the spread.
      first = first - hn::VecFromMask(IntTag(), spread > ints(between * 9 / 4));
    }
    return first;
  }

  HWY_INLINE Palette open_palette(const Paints& paints) const {
    Palette palette = palette_of(paints);
    leave_out_hole(palette, holed_);
    return palette;
  }

  /// Brings `paints` within what the format can hold, and sets its error.
  HWY_NOINLINE void score(Paints& paints) const {
    for (Color& code : paints.code) code = clamp(code, 0, 15);
    const Bool tied = hn::And(paints.h_mode, rank_of(paints.code[0]) == rank_of(paints.code[1]));
    paints.distance = clamp(paints.distance, 0, 7) | hn::IfThenElseZero(tied, ints(1));
    paints.error = error_with(open_palette(paints), texels_.color, texels_.weight, 16);
  }

  HWY_NOINLINE void consider(Paints& best, Paints other) const {
    score(other);
    keep_least(best, other);
  }

  HWY_NOINLINE void propose(int cut, Paints (&shapes)[kShapes]) const {
    Bool in_first[16];
    Color means[2];
    Int spreads[2];
    groups_.cut(cut, in_first);
    groups_.find_means(texels_.color, in_first, means);
    groups_.find_spreads(in_first, means, spreads);
    for (int shape = 0; shape < kShapes; ++shape) {
      const int first = shape % 2;
      // H has no middle colour, so it wants a shorter distance, and both groups share it.
      const Int spread =
          shape == kHShape ? scaled(spreads[0] + spreads[1], ints(32768 / 3)) : spreads[1 - first];
      Paints paints{{nearest_code(means[first]), nearest_code(means[1 - first])},
                    first_distance_for(spread),
                    hn::AndNot(holed_, bools(shape == kHShape)),
                    uints(0)};
      for (int step = 0; step < breadth_.distances;
           ++step, paints.distance = paints.distance + ints(1)) {
        Paints proposal = paints;
        for (int round = 0; round < breadth_.refits; ++round) proposal = refitted(proposal);
        consider(shapes[shape], proposal);
      }
    }
  }

  /// Moves each colour by the mean miss of the texels that it paints.
  HWY_NOINLINE Paints refitted(Paints paints) const {
    const Palette palette = open_palette(paints);
    const Color colors[2] = {widen_paint(paints.code[0]), widen_paint(paints.code[1])};
    const Int first_selectors = choose(paints.h_mode, ints(2), ints(1));
    Color wishes[16];
    Bool in_first[16];
    for (int texel = 0; texel < 16; ++texel) {
      const Int selector = nearest_selector(palette, texels_.color[texel]);
      const Bool odd = hn::TestBit(selector, ints(1));
      const Color painted =
          choose(selector > ints(1), choose(odd, palette.color[3], palette.color[2]),
                 choose(odd, palette.color[1], palette.color[0]));
      in_first[texel] = selector < first_selectors;
      wishes[texel] = clamp(
          choose(in_first[texel], colors[0], colors[1]) + texels_.color[texel] - painted, 0, 255);
    }
    groups_.find_means(wishes, in_first, paints.code);
    for (Color& code : paints.code) code = nearest_code(code);
    return paints;
  }

  /// A block that has stopped improving stays as it is, so other lanes cannot change its result.
  HWY_NOINLINE void polish(Paints& best) const {
    consider(best, refitted(best));
    for (int round = 0; round < breadth_.rounds; ++round) {
      const Uint before = best.error;
      walk(best);
      consider(best, refitted(best));
      if (!any(less(best.error, before))) break;
    }
  }

  void walk(Paints& best) const {
    // Red, green, blue and distance. A step in grey with one in distance holds a paint still.
    constexpr int8_t kSteps[][4] = {{1, 1, 1, 0}, {1, 0, 0, 0}, {0, 1, 0, 0},
                                    {0, 0, 1, 0}, {1, 1, 1, 1}, {1, 1, 1, -1},
                                    {1, 1, 0, 0}, {1, 0, 1, 0}, {0, 1, 1, 0}};
    for (const int sign : {1, -1}) {
      Paints wider = best;
      wider.distance = wider.distance + ints(sign);
      consider(best, wider);
      for (int which = 0; which < 2; ++which) {
        for (const auto& step : kSteps) {
          Paints moved = best;
          moved.code[which] = moved.code[which] + Color{ints(sign * step[0]), ints(sign * step[1]),
                                                        ints(sign * step[2])};
          moved.distance = moved.distance + ints(sign * step[3]);
          consider(best, moved);
        }
      }
    }
  }

  const Texels& texels_;
  Groups groups_;
  Bool holed_;
  PaintBreadth breadth_;
};

}  // namespace texelfit::etc2::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
