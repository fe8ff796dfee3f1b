// The search of Effort::normal. The luma scan proposes a base for each table. It cannot see that a
// clamped level changes hue, which is how a half holds a colour beside black or white, so anchors
// propose more. True errors rank the proposals, and the best few are refitted.

#if defined(TEXELFIT_ETC1_THOROUGH_SEARCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC1_THOROUGH_SEARCH_INL
#undef TEXELFIT_ETC1_THOROUGH_SEARCH_INL
#else
#define TEXELFIT_ETC1_THOROUGH_SEARCH_INL
#endif

#include <hwy/highway.h>

#include "runtime/codec/etc1/luma_scan-inl.hpp"
#include "runtime/codec/etc1/pack-inl.hpp"
#include "runtime/codec/etc1/refit-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc1::HWY_NAMESPACE {

/// A table, and a base in eighths that is not yet rounded to any grid.
struct Aim {
  Color base;
  Int table;
};

HWY_INLINE Fit score_aim(const Half& half, const Grid& grid, const Aim& aim) {
  return score(half, grid, nearest_code(grid, aim.base), aim.table);
}

/// The mean of the texels at least as bright as the half's mean, or at least as dark.
inline Color mean_of_side(const Half& half, bool bright) {
  const Int mean = hn::ShiftRight<3>(luma(half.mean));
  Color sum = grey(ints(0));
  Int share = ints(1);
  for (int index = 0; index < 8; ++index) {
    const Bool across = bright ? half.luma[index] < mean : half.luma[index] > mean;
    const Int part = hn::IfThenZeroElse(across, half.share[index]);
    sum = sum + scaled(shift_left<5>(half.color[index]), part);
    share = share + hn::ShiftRight<2>(part);
  }
  return {eighths_of(sum.r, share), eighths_of(sum.g, share), eighths_of(sum.b, share)};
}

/// Tries bases that put one level right on a group of texels, leaving the rest to the other levels.
inline void try_anchors(const Half& half, Fit (&fits)[kTableCount]) {
  constexpr int kFirstWideTable = 4;
  const Grid fine = whole_grid(true);
  const Color dark = mean_of_side(half, false);
  const Color bright = mean_of_side(half, true);
  for (int table = 0; table < kTableCount; ++table) {
    const auto anchor = [&](const Color& group, int modifier) HWY_ATTR {
      const Aim aim{group - grey(ints(kEighths * modifier)), ints(table)};
      keep_better(fits[table], score_aim(half, fine, aim));
    };
    const int small = kSmall[table];
    if (table < kFirstWideTable) {
      for (const int modifier : {small, -small}) anchor(half.mean, modifier);
    } else {
      for (const int modifier : {-kLarge[table], -small, small}) {
        anchor(dark, modifier);
        anchor(bright, -modifier);
      }
    }
  }
}

/// Gives the best of `fits`, which has one for each table, and strikes it out.
inline Fit take_best(Fit (&fits)[kTableCount]) {
  Fit best = fits[0];
  for (int table = 1; table < kTableCount; ++table) keep_better(best, fits[table]);
  for (Fit& fit : fits) fit.error = choose(fit.table == best.table, uints(kHighest), fit.error);
  return best;
}

/// A half with its best 5-bit fit, and the aims of its best tables.
struct Shortlist {
  Half half;
  Fit fine;
  Aim aims[3];
};

HWY_NOINLINE inline void draw_up(Shortlist& list) {
  const Half& half = list.half;
  const Grid fine = whole_grid(true);
  Fit fits[kTableCount];
  scan_tables(half, fine, plan_scan(half, {.offsets = 7, .tables = kTableCount}), fits);
  for (Fit& fit : fits) fit = score(half, fine, fit.code, fit.table);
  try_anchors(half, fits);

  list.fine = no_fit();
  for (Aim& aim : list.aims) {
    const Fit fit = take_best(fits);
    aim = {refit(half, fine, fit), fit.table};
    keep_better(list.fine, fit);
    keep_better(list.fine, score_aim(half, fine, aim));
  }
}

/// The best fit on a grid that is coarser or narrower than the shortlist's own.
HWY_NOINLINE inline Fit fit_to_grid(const Shortlist& list, const Grid& grid) {
  const Scan scan = plan_scan(list.half, {.offsets = 3, .tables = 2});
  const Fit scanned = best_of_scan(list.half, grid, scan);
  Fit best = score(list.half, grid, scanned.code, scanned.table);
  for (const Aim& aim : list.aims) keep_better(best, score_aim(list.half, grid, aim));
  return best;
}

/// Where the 5-bit bases of `unpaired` lie too far apart, moves the one that loses less by it.
inline Choice pair_up(const Shortlist (&lists)[2], const Choice& unpaired) {
  const Bool apart = hn::Not(within_reach(unpaired.half[0].code, unpaired.half[1].code));
  if (!any(apart)) return unpaired;

  Choice pairs[2] = {unpaired, unpaired};
  for (int moved = 0; moved < 2; ++moved) {
    const Grid grid = grid_beside(unpaired.half[1 - moved].code, moved, bools(true));
    pairs[moved].half[moved] = choose(apart, fit_to_grid(lists[moved], grid), unpaired.half[moved]);
  }
  keep_better(pairs[0], pairs[1]);
  return pairs[0];
}

struct Findings {
  Choice best;
  /// The best halves of each flip in 5 bits, then in 4, even if they cannot share a block.
  Choice unpaired[4];
};

HWY_NOINLINE inline Findings search_thoroughly(const Texels& texels, Modes modes) {
  Findings findings;
  Choice best_of_flip[2];
  for (int flip = 0; flip < 2; ++flip) {
    const Bool flipped = bools(flip == 1);
    Shortlist lists[2];
    Choice& fine = findings.unpaired[flip];
    Choice& coarse = findings.unpaired[2 + flip];
    fine = {{no_fit(), no_fit()}, flipped, bools(true)};
    coarse = {{no_fit(), no_fit()}, flipped, bools(false)};
    for (int which = 0; which < 2; ++which) {
      cut_half(texels, flipped, which, lists[which].half);
      draw_up(lists[which]);
      fine.half[which] = lists[which].fine;
      coarse.half[which] = fit_to_grid(lists[which], whole_grid(false));
    }
    best_of_flip[flip] = pair_up(lists, fine);
    if (modes == Modes::both) keep_better(best_of_flip[flip], coarse);
  }
  findings.best = best_of_flip[0];
  keep_better(findings.best, best_of_flip[1]);
  return findings;
}

}  // namespace texelfit::etc1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
