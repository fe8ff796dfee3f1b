// The best base and table for one half of one block, by branch and bound.
//
// If each channel could pick its own selectors, the error would be a sum of three numbers from
// LevelErrors. That sum is a lower bound, and rules out most tables and codes. For each code that
// is left in one channel, two channels together give a tighter bound; only pairs that pass it have
// the third channel scanned.

#if defined(TEXELFIT_ETC1_TABLE_SEARCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC1_TABLE_SEARCH_INL
#undef TEXELFIT_ETC1_TABLE_SEARCH_INL
#else
#define TEXELFIT_ETC1_TABLE_SEARCH_INL
#endif

#include <hwy/highway.h>

#include <bit>
#include <optional>
#include <utility>

#include "runtime/codec/etc1/exact_half-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc1::HWY_NAMESPACE {

/// Bit n stands for code n.
using CodeSet = uint32_t;
/// The codes that a search may use in each channel.
using CodeBox = std::array<CodeSet, 3>;

HWY_INLINE CodeSet lanes_below(Wide values, int limit) {
  uint8_t bits[8] = {};
  hn::StoreMaskBits(WideTag(), values < wides(limit), bits);
  return bits[0] | bits[1] << 8;
}

/// Searches the bases of one table.
class TableSearch {
 public:
  TableSearch(const ExactHalf& half, bool differential, int table, SingleFit& best)
      : half_(half), differential_(differential), table_(table), best_(best) {}

  /// Replaces the best fit if a base in `box` has less error.
  void run(const CodeBox& box) {
    for (int channel = 0; channel < 3; ++channel) {
      open_[channel] = box[channel] & codes_passing_alone(channel);
      if (open_[channel] == 0) return;
    }
    // The fewer codes the outer loops have, the fewer scans they start.
    const auto by_count = [&](int& one, int& other) {
      if (std::popcount(open_[other]) < std::popcount(open_[one])) std::swap(one, other);
    };
    by_count(outer_, middle_);
    by_count(middle_, inner_);
    by_count(outer_, middle_);

    tabulate(middle_, middle_costs_);
    for (CodeSet codes = open_[outer_]; codes != 0; codes &= codes - 1)
      search_under(std::countr_zero(codes));
  }

 private:
  /// The Costs of one channel, for runs of codes from its first open one.
  struct CostRows {
    HWY_ALIGN int32_t of[32 / kWideLanes][4][8][kWideLanes];
  };

  int least(int channel) const {
    return half_.least_channel_errors[differential_ ? 1 : 0][table_][channel];
  }
  int first_open(int channel) const { return std::countr_zero(open_[channel]); }
  int runs(int channel) const {
    return divide_up(32 - std::countl_zero(open_[channel]) - first_open(channel), kWideLanes);
  }

  CodeSet codes_passing_alone(int channel) const {
    const int limit = best_.error - half_.lower_bound(differential_, table_) + least(channel);
    const int32_t* errors =
        half_.channel_errors[channel] + candidate_index(differential_, table_, 0);
    CodeSet codes = 0;
    for (int code = 0; code < code_count(differential_); code += kWideLanes) {
      codes |= lanes_below(hn::Load(WideTag(), errors + code), limit) << code;
    }
    return codes;
  }

  void tabulate(int channel, CostRows& rows) const {
    for (int run = 0; run < runs(channel); ++run) {
      const Wide codes = hn::Iota(WideTag(), first_open(channel) + run * kWideLanes);
      const Wide bases = hn::ShiftRight<2>(codes * wides(quarters_per_code(differential_)));
      for (int selector = 0; selector < 4; ++selector) {
        const Wide levels =
            hn::Min(hn::Max(bases + wides(modifier(table_, selector)), wides(0)), wides(255));
        HWY_UNROLL(8)
        for (int texel = 0; texel < 8; ++texel) {
          const Wide miss = levels - wides(half_.values[channel][texel]);
          hn::Store(miss * miss * wides(half_.weights[texel]), WideTag(),
                    rows.of[run][selector][texel]);
        }
      }
    }
  }

  HWY_INLINE Costs add_channel(const Costs& costs, int channel) const {
    return add_costs(costs, half_, channel, widen(code_[channel], differential_), table_);
  }

  /// The error of each code of a run, together with the channels that `fixed` sums.
  static HWY_INLINE Wide errors_of_run(const Costs& fixed, const CostRows& rows, int run) {
    Wide errors = wides(0);
    HWY_UNROLL(8)
    for (int texel = 0; texel < 8; ++texel) {
      const auto cost = [&](int selector) HWY_ATTR {
        return hn::Load(WideTag(), rows.of[run][selector][texel]) +
               wides(fixed.of[selector][texel]);
      };
      errors = errors + hn::Min(hn::Min(cost(0), cost(1)), hn::Min(cost(2), cost(3)));
    }
    return errors;
  }

  void search_under(int outer_code) {
    code_[outer_] = outer_code;
    const Costs outer_costs = add_channel({}, outer_);
    CodeSet passing = 0;
    for (int run = 0; run < runs(middle_); ++run) {
      const Wide errors = errors_of_run(outer_costs, middle_costs_, run);
      passing |= lanes_below(errors, best_.error - least(inner_))
                 << (first_open(middle_) + run * kWideLanes);
    }
    for (passing &= open_[middle_]; passing != 0; passing &= passing - 1) {
      code_[middle_] = std::countr_zero(passing);
      scan_inner(add_channel(outer_costs, middle_));
    }
  }

  void scan_inner(const Costs& fixed) {
    if (!inner_tabulated_) tabulate(inner_, inner_costs_);
    inner_tabulated_ = true;
    for (int run = 0; run < runs(inner_); ++run) {
      const int first = first_open(inner_) + run * kWideLanes;
      const Wide errors = errors_of_run(fixed, inner_costs_, run);
      for (CodeSet lanes = lanes_below(errors, best_.error) & open_[inner_] >> first; lanes != 0;
           lanes &= lanes - 1) {
        const int lane = std::countr_zero(lanes);
        code_[inner_] = first + lane;
        const int error = hn::ExtractLane(errors, lane);
        if (error < best_.error) best_ = {code_, table_, error};
      }
    }
  }

  CostRows middle_costs_;
  CostRows inner_costs_;
  const ExactHalf& half_;
  bool differential_;
  int table_;
  SingleFit& best_;
  CodeBox open_;
  Triple code_;
  int outer_ = 0;
  int middle_ = 1;
  int inner_ = 2;
  bool inner_tabulated_ = false;
};

/// The best fit in `box`, if its error is below `limit`. Of equals, it finds the same one on every
/// target.
HWY_NOINLINE inline std::optional<SingleFit> best_fit(const ExactHalf& half, bool differential,
                                                      const CodeBox& box, int limit) {
  SingleFit best{{}, 0, limit};
  for (int table = 0; table < kTableCount; ++table) {
    if (half.lower_bound(differential, table) < best.error)
      TableSearch(half, differential, table, best).run(box);
  }
  return best.error < limit ? std::optional(best) : std::nullopt;
}

}  // namespace texelfit::etc1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
