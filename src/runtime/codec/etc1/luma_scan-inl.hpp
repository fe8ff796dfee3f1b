// A cheap estimate of a half's error, exact while no level is clamped.
//
// Modifiers move a colour along the grey axis only. So the error is the sum of three parts: the
// spread of the texels across that axis, which no choice changes; the distance of the base from
// their mean across it (chroma); and a fit along it in one dimension (luma). Good bases therefore
// lie near the grey line through the mean, and the scan walks along that line.

#if defined(TEXELFIT_ETC1_LUMA_SCAN_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC1_LUMA_SCAN_INL
#undef TEXELFIT_ETC1_LUMA_SCAN_INL
#else
#define TEXELFIT_ETC1_LUMA_SCAN_INL
#endif

#include <hwy/highway.h>

#include "runtime/codec/etc1/half-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc1::HWY_NAMESPACE {

/// Three times the error that comes of the base's chroma.
HWY_INLINE Uint chroma_error(const Half& half, const Color& base) {
  const Color miss = shift_left<3>(base) - half.mean;
  const Color gaps = shift_left<6>(clamp(miss - Color{miss.g, miss.b, miss.r}, -511, 511));
  const Uint squares =
      hn::SaturatedAdd(as_uint(scaled(gaps.r, gaps.r)) + as_uint(scaled(gaps.g, gaps.g)),
                       as_uint(scaled(gaps.b, gaps.b)));
  return hn::MulHigh(squares, half.mean_weight);
}

/// A table's two sizes of modifier as luma: `middle` minus and plus `radius`.
struct LumaTable {
  Int middle;
  Int radius;
};

HWY_INLINE LumaTable luma_table(Int table) {
  const Int small = look_up(kSmall, table) * ints(3);
  const Int radius = hn::ShiftRight<1>(look_up(kLarge, table) * ints(3) - small);
  return {small + radius, radius};
}

/// Adds three times the luma error of texels that lie `gaps` from the base.
HWY_INLINE Uint add_luma_error(Uint error, const Half& half, const Int (&gaps)[8],
                               const LumaTable& table) {
  HWY_UNROLL(8)
  for (int index = 0; index < 8; ++index) {
    const Int miss = hn::Min(hn::Abs(gaps[index] - table.middle) - table.radius, ints(255));
    error = hn::SaturatedAdd(error, hn::MulHigh(square(miss), half.weight[index]));
  }
  return error;
}

/// How many levels the brightest and the darkest texel lie from the mean.
struct Spread {
  Int above;
  Int below;
};

HWY_INLINE Spread spread_of(const Half& half) {
  const Int mean = hn::ShiftRight<3>(luma(half.mean));
  Int above = ints(0);
  Int below = ints(0);
  HWY_UNROLL(8)
  for (int index = 0; index < 8; ++index) {
    // About a third, which turns luma into levels; less for texels that weigh little.
    const Int say = hn::Min(half.share[index], ints(2048)) * ints(5);
    const Int gap = scaled(half.luma[index] - mean, say);
    above = hn::Max(above, gap);
    below = hn::Min(below, gap);
  }
  return {above, hn::Neg(below)};
}

/// How many points on the grey line a scan tries, and how many tables at each.
struct Breadth {
  int offsets;
  int tables;
};

/// The points lie `stride` eighths apart around `centre`, and the tables start at `first_table`.
struct Scan {
  Breadth breadth;
  Color centre;
  Int stride;
  Int first_table;
};

/// The run of `tables` tables around the one whose levels span `range`.
HWY_INLINE Int first_table_for(Int range, int tables) {
  Int first_table = ints(0);
  for (int last = tables; last < kTableCount; ++last) {
    const int middle_span = kLarge[last - (tables + 1) / 2] + kLarge[last - tables / 2];
    first_table = first_table - hn::VecFromMask(IntTag(), range > ints(middle_span * 15 / 16));
  }
  return first_table;
}

HWY_INLINE Scan plan_scan(const Half& half, Breadth breadth) {
  // Along the grey line, some channel's 5-bit code changes every 22 eighths. Skipping the
  // odd base to reach further does better.
  constexpr int kLeastStride = 30;
  const Spread spread = spread_of(half);
  const Int range = spread.above + spread.below;
  const Color midrange = half.mean + grey((spread.above - spread.below) * ints(kEighths / 2));
  // In all, the points cover a third of the range.
  const Int stride = scaled(range * ints(kEighths), ints(32768 / 3 / breadth.offsets));
  return {breadth, midrange, hn::Max(stride, ints(kLeastStride)),
          first_table_for(range, breadth.tables)};
}

/// Gives the best base for each table of the scan, with its estimate in place of the error.
HWY_NOINLINE inline void scan_tables(const Half& half, const Grid& grid, const Scan& scan,
                                     Fit* fits) {
  LumaTable tables[kTableCount];
  Int best_offset[kTableCount];
  for (int slot = 0; slot < scan.breadth.tables; ++slot) {
    fits[slot].table = scan.first_table + ints(slot);
    fits[slot].error = uints(kHighest);
    tables[slot] = luma_table(fits[slot].table);
    best_offset[slot] = ints(0);
  }

  Int offset = hn::ShiftRight<1>(scan.stride * ints(1 - scan.breadth.offsets));
  for (int step = 0; step < scan.breadth.offsets; ++step, offset = offset + scan.stride) {
    const Color base = base_of(grid, nearest_code(grid, scan.centre + grey(offset)));
    const Uint chroma = chroma_error(half, base);
    Int gaps[8];
    HWY_UNROLL(8)
    for (int index = 0; index < 8; ++index) gaps[index] = hn::Abs(half.luma[index] - luma(base));

    for (int slot = 0; slot < scan.breadth.tables; ++slot) {
      const Uint error = add_luma_error(chroma, half, gaps, tables[slot]);
      best_offset[slot] = choose(less(error, fits[slot].error), offset, best_offset[slot]);
      fits[slot].error = hn::Min(error, fits[slot].error);
    }
  }

  for (int slot = 0; slot < scan.breadth.tables; ++slot) {
    fits[slot].code = nearest_code(grid, scan.centre + grey(best_offset[slot]));
  }
}

/// The scan's best fit, with its estimate in place of the error.
HWY_NOINLINE inline Fit best_of_scan(const Half& half, const Grid& grid, const Scan& scan) {
  Fit fits[kTableCount];
  scan_tables(half, grid, scan, fits);
  Fit best = fits[0];
  for (int slot = 1; slot < scan.breadth.tables; ++slot) keep_better(best, fits[slot]);
  return best;
}

}  // namespace texelfit::etc1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
