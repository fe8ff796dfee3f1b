#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/codec/eac/search.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "runtime/codec/eac/levels-inl.hpp"
#include "runtime/codec/eac/search-inl.hpp"

// For each table, the search tries multipliers and bases around those that stretch its levels over
// the block's range, then closes in on the best base.

HWY_BEFORE_NAMESPACE();
namespace texelfit::eac::HWY_NAMESPACE {
namespace {

struct Breadth {
  /// How many of kTablesByUse.
  int tables;
  int multipliers;
  /// To each side of the centred base.
  int bases;
  /// Whether every table closes in on its base, or only the best.
  bool all_close_in;
};

Breadth breadth_of(Effort effort) {
  constexpr Breadth kBreadths[] = {
      {2, 1, 0, false}, {8, 2, 0, false}, {16, 3, 1, true}, {16, 6, 6, true}};
  return kBreadths[static_cast<int>(effort)];
}

/// The first can reach both 0 and 255, so some candidate is always allowed.
constexpr int kTablesByUse[kTableCount] = {11, 13, 0, 14, 3, 7, 2, 15, 4, 8, 1, 10, 12, 5, 9, 6};

/// Its modifiers run from -3 to 2 without a gap.
constexpr int kFineTable = 13;

HWY_NOINLINE void consider(const Channel& channel, Levels& best, Levels other) {
  channel.score(other);
  keep_better(best, other);
}

/// Tries bases to both sides at half of `stride`, then a quarter, and so on.
void close_in(const Channel& channel, Int stride, int halvings, Levels& best) {
  for (int round = 0; round < halvings; ++round) {
    stride = hn::ShiftRight<1>(stride + ints(1));
    const Levels from = best;
    for (const Int step : {stride, hn::Neg(stride)}) {
      consider(channel, best, {from.base + step, from.multiplier, from.table, from.error});
    }
  }
}

Levels search_table(const Channel& channel, int table, const Breadth& breadth) {
  const int span = 2 * kModifiers[table][3] + 1;
  const Int range = channel.highest() - channel.lowest();
  // Between 0 and 255 nothing shorter than the range will do. Elsewhere the run is centred.
  const Bool pinned = hn::And(channel.touches_floor(), channel.touches_ceiling());
  const Int reaching = scaled(range + ints(span / 2), ints(32768 / span + 1));
  const Int centred =
      scaled(range - ints(span * (breadth.multipliers - 1) * 4 / 8), ints(32768 / span));
  Int multiplier = clamp(choose(pinned, reaching, centred), 1, 16 - breadth.multipliers);

  Levels best{ints(0), ints(1), ints(table), uints(kHighest)};
  const Int stride_per_multiplier = ints(32767 * 6 / 8 / std::max(breadth.bases, 1) / 4);
  const auto stride_of = [&](Int of) HWY_ATTR {
    return hn::Max(scaled(hn::ShiftLeft<2>(of) * ints(2), stride_per_multiplier), ints(1));
  };
  for (int index = 0; index < breadth.multipliers; ++index, multiplier = multiplier + ints(1)) {
    const Int base = hn::ShiftRight<1>(channel.lowest() + channel.highest() + multiplier);
    for (int step = -breadth.bases; step <= breadth.bases; ++step) {
      consider(channel, best,
               {base + stride_of(multiplier) * ints(step), multiplier, ints(table), uints(0)});
    }
  }
  if (breadth.all_close_in) close_in(channel, stride_of(best.multiplier), 2, best);
  return best;
}

}  // namespace

Words search(const Int (&values)[16], Kind kind, Effort effort) {
  const Breadth breadth = breadth_of(effort);
  const Channel channel(values, kind);
  Levels best{channel.lowest() + ints(3), ints(1), ints(kFineTable), uints(0)};
  channel.score(best);
  for (int index = 0; index < breadth.tables && any(less(uints(0), best.error)); ++index) {
    keep_better(best, search_table(channel, kTablesByUse[index], breadth));
  }
  if (any(less(uints(0), best.error)))
    close_in(channel, best.multiplier, effort == Effort::fastest ? 1 : 3, best);
  return channel.pack(best);
}

}  // namespace texelfit::eac::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
