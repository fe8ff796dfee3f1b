// The search of Effort::best: the block with the least error that the format has.

#if defined(TEXELFIT_ETC1_EXACT_SEARCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC1_EXACT_SEARCH_INL
#undef TEXELFIT_ETC1_EXACT_SEARCH_INL
#else
#define TEXELFIT_ETC1_EXACT_SEARCH_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>

#include "runtime/codec/etc1/table_search-inl.hpp"
#include "runtime/codec/etc1/thorough_search-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc1::HWY_NAMESPACE {

/// Weights are rounded up to 512ths of a block's heaviest, so that any error fits in 31 bits.
constexpr int exact_weight(int alpha, int most_alpha) {
  return divide_up(512 * alpha * alpha, most_alpha * most_alpha);
}

/// Improves on a choice for one lane's block until nothing is better.
class ExactSearch {
 public:
  ExactSearch(const Texels& texels, int lane) {
    int most_alpha = 1;
    for (const Int& alpha : texels.alpha) most_alpha = std::max(most_alpha, lane_of(alpha, lane));
    for (int texel = 0; texel < 16; ++texel) {
      colors_[texel] = lane_of(texels.color[texel], lane);
      weights_[texel] =
          texels.weighted ? exact_weight(lane_of(texels.alpha[texel], lane), most_alpha) : 1;
    }
    for (int id = 0; id < 4; ++id) {
      ExactHalf& half = halves_[id / 2][id % 2];
      for (int index = 0; index < 8; ++index) {
        const int texel = texel_of_half(id >= 2, id % 2, index);
        for (int channel = 0; channel < 3; ++channel)
          half.values[channel][index] = colors_[texel][channel];
        half.weights[index] = weights_[texel];
      }
    }
  }

  /// The findings of the thorough search only set the first bounds.
  SingleChoice run(const Findings& findings, int lane, Modes modes) {
    best_ = measured(lane_of(findings.best, lane));
    if (best_.error() == 0) return best_;

    for (int channel = 0; channel < 3; ++channel) sum_channel_errors(channel);
    for (auto& halves : halves_) {
      for (ExactHalf& half : halves) half.find_least_channel_errors();
    }
    for (const Choice& unpaired : findings.unpaired) {
      const SingleChoice hint = lane_of(unpaired, lane);
      if (hint.differential || modes == Modes::both) search_mode(measured(hint));
    }
    return best_;
  }

  /// The low 32 bits of the best block. Texels without weight get their nearest colour too.
  uint32_t selector_bits() const {
    uint32_t bits = 0;
    for (int which = 0; which < 2; ++which) {
      ExactTexels evenly = static_cast<const ExactTexels&>(half_of(best_, which));
      std::fill_n(evenly.weights, 8, 1);
      const Costs costs = costs_of(evenly, best_.half[which], best_.differential);
      for (int index = 0; index < 8; ++index) {
        const auto& of = costs.of;
        const bool negative =
            std::min(of[2][index], of[3][index]) < std::min(of[0][index], of[1][index]);
        const bool large =
            std::min(of[1][index], of[3][index]) < std::min(of[0][index], of[2][index]);
        bits |= (uint32_t{negative} << 16 | uint32_t{large})
                << texel_of_half(best_.flipped, which, index);
      }
    }
    return bits;
  }

 private:
  SingleChoice measured(SingleChoice choice) const {
    for (int which = 0; which < 2; ++which) {
      SingleFit& fit = choice.half[which];
      const Costs costs = costs_of(half_of(choice, which), fit, choice.differential);
      const auto& of = costs.of;
      fit.error = 0;
      for (int index = 0; index < 8; ++index) {
        fit.error +=
            std::min(std::min(of[0][index], of[1][index]), std::min(of[2][index], of[3][index]));
      }
    }
    return choice;
  }

  /// Both flips are made of the same four quadrants.
  void sum_channel_errors(int channel) {
    const LevelErrors& errors = LevelErrors::table();
    const uint16_t* rows[16];
    for (int texel = 0; texel < 16; ++texel) rows[texel] = errors.row(colors_[texel][channel]);
    for (int at = 0; at < kCandidates; at += kWideLanes) {
      Wide quadrants[4];
      HWY_UNROLL(4)
      for (int quadrant = 0; quadrant < 4; ++quadrant) {
        quadrants[quadrant] = wides(0);
        HWY_UNROLL(4)
        for (int index = 0; index < 4; ++index) {
          const int texel = texel_of_quadrant(quadrant, index);
          const auto row = hn::Load(hn::Rebind<uint16_t, WideTag>(), rows[texel] + at);
          quadrants[quadrant] =
              quadrants[quadrant] + hn::PromoteTo(WideTag(), row) * wides(weights_[texel]);
        }
      }
      HWY_UNROLL(2)
      for (int which = 0; which < 2; ++which) {
        hn::Store(quadrants[2 * which] + quadrants[2 * which + 1], WideTag(),
                  halves_[0][which].channel_errors[channel] + at);
        hn::Store(quadrants[which] + quadrants[which + 2], WideTag(),
                  halves_[1][which].channel_errors[channel] + at);
      }
    }
  }

  const ExactHalf& half_of(const SingleChoice& choice, int which) const {
    return halves_[choice.flipped ? 1 : 0][which];
  }

  /// Searches the flip and precision of `choice`, each half on its own at first.
  void search_mode(SingleChoice choice) {
    constexpr CodeBox kAnyCode = {~0U, ~0U, ~0U};
    // The half with more error goes first, as its lower bound is the looser.
    const int first = choice.half[0].error > choice.half[1].error ? 0 : 1;
    int least_of_other = half_of(choice, 1 - first).lower_bound(choice.differential);
    for (const int which : {first, 1 - first}) {
      SingleFit& fit = choice.half[which];
      const int limit = best_.error() - least_of_other;
      fit = best_fit(half_of(choice, which), choice.differential, kAnyCode,
                     std::min(limit, fit.error))
                .value_or(fit);
      if (fit.error >= limit) return;
      least_of_other = fit.error;
    }
    bring_within_reach(choice, {kAnyCode, kAnyCode});
  }

  /// Each half of `choice` is the best in its box, and together they beat the best block so far.
  /// If they lie too far apart in a channel, then for a code between them, either the lower base
  /// rises above that code, or it does not and the higher base comes down to within its reach.
  void bring_within_reach(const SingleChoice& choice, const std::array<CodeBox, 2>& boxes) {
    int channel = 0;
    int excess = 0;
    for (int other = 0; choice.differential && other < 3; ++other) {
      const int delta = choice.half[1].code[other] - choice.half[0].code[other];
      const int beyond = std::max(delta - kMaxDelta, kMinDelta - delta);
      if (beyond <= excess) continue;
      channel = other;
      excess = beyond;
    }
    if (excess == 0) {
      best_ = choice;
      return;
    }

    const int lower = choice.half[0].code[channel] < choice.half[1].code[channel] ? 0 : 1;
    const int reach = lower == 0 ? kMaxDelta : -kMinDelta;
    const int cut = choice.half[lower].code[channel] + (excess - 1) / 2;
    const auto codes_up_to = [](int code) { return (CodeSet{2} << code) - 1; };

    std::array<CodeBox, 2> narrowed = boxes;
    narrowed[lower][channel] &= ~codes_up_to(cut);
    search_again(choice, lower, narrowed);

    narrowed[lower][channel] = boxes[lower][channel] & codes_up_to(cut);
    narrowed[1 - lower][channel] &= codes_up_to(cut + reach);
    search_again(choice, 1 - lower, narrowed);
  }

  void search_again(SingleChoice choice, int which, const std::array<CodeBox, 2>& boxes) {
    if (choice.error() >= best_.error()) return;
    const int limit = best_.error() - choice.half[1 - which].error;
    if (const auto fit = best_fit(half_of(choice, which), true, boxes[which], limit)) {
      choice.half[which] = *fit;
      bring_within_reach(choice, boxes);
    }
  }

  /// By flip, then half.
  ExactHalf halves_[2][2];
  Triple colors_[16];
  int weights_[16];
  SingleChoice best_;
};

inline Encoded search_exactly(const Texels& texels, const Findings& findings, Modes modes) {
  ChoiceLanes choices;
  // pack() cannot tell distances above kHighest apart, so the selectors are found here.
  HWY_ALIGN uint16_t negative_bits[kLanes];
  HWY_ALIGN uint16_t large_bits[kLanes];
  for (int lane = 0; lane < kLanes; ++lane) {
    ExactSearch search(texels, lane);
    choices.set(lane, search.run(findings, lane, modes));
    const uint32_t selectors = search.selector_bits();
    negative_bits[lane] = static_cast<uint16_t>(selectors >> 16);
    large_bits[lane] = static_cast<uint16_t>(selectors);
  }
  Encoded encoded = pack(texels, choices.vectors());
  encoded.words.part[2] = hn::Load(UintTag(), negative_bits);
  encoded.words.part[3] = hn::Load(UintTag(), large_bits);
  return encoded;
}

}  // namespace texelfit::etc1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
