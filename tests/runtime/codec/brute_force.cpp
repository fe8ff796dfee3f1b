#include "brute_force.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace texelfit::test {
namespace {

constexpr int kModifiers[8][4] = {{2, 8, -2, -8},       {5, 17, -5, -17},    {9, 29, -9, -29},
                                  {13, 42, -13, -42},   {18, 60, -18, -60},  {24, 80, -24, -80},
                                  {33, 106, -33, -106}, {47, 183, -47, -183}};
constexpr int64_t kNever = INT64_MAX / 64;

/// The error of a half with its best table, for each base.
using Errors = std::vector<int64_t>;

int squared_miss(int value, int codes, int code, int modifier) {
  const int base = codes == 32 ? code * 8 + code / 4 : code * 17;
  const int miss = std::clamp(base + modifier, 0, 255) - value;
  return miss * miss;
}

void add_texel_errors(Rgba texel, int64_t weight, int codes, const int (&modifiers)[4],
                      Errors& errors) {
  int misses[3][4][32] = {};
  const std::array<int, 3> values = {texel.r, texel.g, texel.b};
  for (int channel = 0; channel < 3; ++channel) {
    for (int selector = 0; selector < 4; ++selector) {
      for (int code = 0; code < codes; ++code) {
        misses[channel][selector][code] =
            squared_miss(values[channel], codes, code, modifiers[selector]);
      }
    }
  }
  int64_t* error = errors.data();
  for (int red = 0; red < codes; ++red) {
    for (int green = 0; green < codes; ++green) {
      for (int blue = 0; blue < codes; ++blue) {
        const auto miss = [&](int selector) {
          return misses[0][selector][red] + misses[1][selector][green] + misses[2][selector][blue];
        };
        *error++ += weight * std::min(std::min(miss(0), miss(1)), std::min(miss(2), miss(3)));
      }
    }
  }
}

Errors color_errors(ImageView half, View<const int> weights, int codes) {
  Errors least(codes * codes * codes, kNever);
  for (const auto& modifiers : kModifiers) {
    Errors errors(least.size());
    for (int y = 0; y < half.height(); ++y) {
      for (int x = 0; x < half.width(); ++x)
        add_texel_errors(half.at(x, y), weights.at(x, y), codes, modifiers, errors);
    }
    for (size_t base = 0; base < least.size(); ++base)
      least[base] = std::min(least[base], errors[base]);
  }
  return least;
}

int64_t grey_error(MaskView half, int codes, int code, const int (&modifiers)[4]) {
  int64_t error = 0;
  for (int y = 0; y < half.height(); ++y) {
    for (const int value : half.row(y)) {
      int miss = INT32_MAX;
      for (const int modifier : modifiers)
        miss = std::min(miss, squared_miss(value, codes, code, modifier));
      error += miss > 0 && (value == 0 || value == 255) ? kNever : miss;
    }
  }
  return error;
}

Errors grey_errors(MaskView half, int codes) {
  Errors least(codes, kNever);
  for (int code = 0; code < codes; ++code) {
    for (const auto& modifiers : kModifiers)
      least[code] = std::min(least[code], grey_error(half, codes, code, modifiers));
  }
  return least;
}

/// For each 5-bit base, the least error of any base -4..3 codes from it in every channel.
Errors least_within_delta(Errors errors) {
  for (size_t stride = 1; stride < errors.size(); stride *= 32) {
    const Errors before = errors;
    for (size_t base = 0; base < errors.size(); ++base) {
      const int code = static_cast<int>(base / stride % 32);
      for (int other = std::max(code - 4, 0); other <= std::min(code + 3, 31); ++other) {
        errors[base] = std::min(errors[base], before[base - code * stride + other * stride]);
      }
    }
  }
  return errors;
}

/// `errors_of(half, codes)` gives Errors.
template <class ErrorsOf>
int64_t least_block_error(ErrorsOf errors_of) {
  constexpr Rect kHalves[2][2] = {{{0, 0, 2, 4}, {2, 0, 2, 4}}, {{0, 0, 4, 2}, {0, 2, 4, 2}}};
  int64_t least = kNever;
  for (const auto& [first, second] : kHalves) {
    least = std::min(
        least, std::ranges::min(errors_of(first, 16)) + std::ranges::min(errors_of(second, 16)));
    const Errors own = errors_of(first, 32);
    const Errors partners = least_within_delta(errors_of(second, 32));
    for (size_t base = 0; base < own.size(); ++base)
      least = std::min(least, own[base] + partners[base]);
  }
  return least;
}

}  // namespace

int64_t least_etc1_error(ImageView block, View<const int> weights) {
  return least_block_error([&](Rect half, int codes) {
    return color_errors(block.crop(half), weights.crop(half), codes);
  });
}

int64_t least_grey_etc1_error(MaskView block) {
  return least_block_error(
      [&](Rect half, int codes) { return grey_errors(block.crop(half), codes); });
}

}  // namespace texelfit::test
