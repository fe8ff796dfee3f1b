#include <array>
#include <climits>

#include "runtime/codec/etc1/block.hpp"
#include "runtime/codec/etc1/etc1.hpp"

namespace texelfit {
namespace {

using Texels = std::array<Rgba, 16>;

struct HalfFit {
  std::array<int, 3> code{};
  int table = 0;
  uint32_t selectors = 0;
  int64_t error = INT64_MAX / 4;
};

bool in_half(int texel, int flip, int half) {
  return (flip != 0 ? texel % 4 : texel / 4) / 2 == half;
}

/// Alpha is the root of the weight. With `keep_ends`, a miss of 0 or 255 costs most.
HalfFit fit_half(const Texels& texels, int flip, int half, std::array<int, 3> code, bool differential, bool keep_ends) {
  HalfFit best;
  for (int table = 0; table < etc1::kTableCount; ++table) {
    HalfFit fit{code, table, 0, 0};
    int levels[4][3];
    for (int selector = 0; selector < 4; ++selector) {
      for (int c = 0; c < 3; ++c) levels[selector][c] = etc1::level(etc1::widen(code[c], differential), table, selector);
    }
    for (int texel = 0; texel < 16; ++texel) {
      if (!in_half(texel, flip, half)) continue;
      const Rgba want = texels[texel];
      int least = INT_MAX;
      for (int selector = 0; selector < 4; ++selector) {
        const int r = levels[selector][0] - want.r;
        const int g = levels[selector][1] - want.g;
        const int b = levels[selector][2] - want.b;
        least = std::min(least, (r * r + g * g + b * b) * 4 + selector);
      }
      const bool is_end = keep_ends && (want.r == 0 || want.r == 255);
      fit.error += int64_t{least / 4} * want.a * want.a * (is_end ? 1 << 22 : 1);
      fit.selectors |= static_cast<uint32_t>((least & 1) | (least & 2) << 15) << texel;
    }
    if (fit.error < best.error) best = fit;
  }
  return best;
}

struct BestBlock {
  int64_t error = INT64_MAX;
  uint8_t* out;

  void offer(const HalfFit& first, const HalfFit& second, int flip, bool differential) {
    if (first.error + second.error >= error) return;
    for (int c = 0; c < 3; ++c) {
      const int delta = second.code[c] - first.code[c];
      if (differential && (delta < etc1::kMinDelta || delta > etc1::kMaxDelta)) return;
    }
    error = first.error + second.error;
    for (int c = 0; c < 3; ++c) {
      out[c] = static_cast<uint8_t>(differential ? first.code[c] << 3 | ((second.code[c] - first.code[c]) & 7) : first.code[c] << 4 | second.code[c]);
    }
    out[3] = static_cast<uint8_t>(first.table << 5 | second.table << 2 | (differential ? 2 : 0) | flip);
    for (int byte = 0; byte < 4; ++byte) out[4 + byte] = static_cast<uint8_t>((first.selectors | second.selectors) >> (24 - 8 * byte));
  }
};

std::array<int, 3> mean_code(const Texels& texels, int flip, int half, int last_code) {
  std::array<int64_t, 4> sum{};
  for (int texel = 0; texel < 16; ++texel) {
    const Rgba t = texels[texel];
    const int weight = in_half(texel, flip, half) ? t.a * t.a : 0;
    sum = {sum[0] + weight * t.r, sum[1] + weight * t.g, sum[2] + weight * t.b, sum[3] + weight};
  }
  const auto code = [&](int c) { return static_cast<int>((sum[c] * last_code / std::max<int64_t>(sum[3], 1) + 127) / 255); };
  return {code(0), code(1), code(2)};
}

void encode_color_block(const Texels& texels, uint8_t* out) {
  BestBlock best{.out = out};
  for (int mode = 0; mode < 4; ++mode) {
    const int flip = mode & 1;
    const bool differential = mode >= 2;
    const auto fit = [&](int half) { return fit_half(texels, flip, half, mean_code(texels, flip, half, differential ? 31 : 15), differential, false); };
    best.offer(fit(0), fit(1), flip, differential);
  }
}

void encode_grey_block(const Texels& texels, uint8_t* out) {
  BestBlock best{.out = out};
  for (int mode = 0; mode < 4 && best.error > 0; ++mode) {
    const int flip = mode & 1;
    const bool differential = mode >= 2;
    const int codes = differential ? 32 : 16;
    HalfFit fits[2][32];
    for (int code = 0; code < codes; ++code) {
      for (int half = 0; half < 2; ++half) fits[half][code] = fit_half(texels, flip, half, {code, code, code}, differential, true);
    }
    for (int pair = 0; pair < codes * codes; ++pair) best.offer(fits[0][pair / codes], fits[1][pair % codes], flip, differential);
  }
}

template <class Pixel, class Convert, class EncodeBlock>
void encode_blocks(View<const Pixel> image, uint8_t* out, Convert convert, EncodeBlock encode_block) {
  Texels previous;
  for (int y = 0; y < image.height(); y += 4) {
    for (int x = 0; x < image.width(); x += 4, out += etc1::kBlockBytes) {
      Texels texels;
      for (int texel = 0; texel < 16; ++texel) {
        texels[texel] = convert(image.at(std::min(x + texel / 4, image.width() - 1), std::min(y + texel % 4, image.height() - 1)));
      }
      if (x + y > 0 && texels == previous) {
        std::copy_n(out - etc1::kBlockBytes, etc1::kBlockBytes, out);
      } else {
        encode_block(texels, out);
      }
      previous = texels;
    }
  }
}

}  // namespace

void encode_etc1(ImageView image, const EncodeOptions& options, uint8_t* out) {
  const auto weigh = [&](Rgba texel) {
    if (!options.alpha_is_weight) texel.a = 1;
    return texel;
  };
  encode_blocks(image, out, weigh, encode_color_block);
}

void encode_etc1_mask(MaskView mask, const EncodeOptions& /*options*/, uint8_t* out) {
  encode_blocks(mask, out, [](uint8_t value) { return Rgba{value, value, value, 1}; }, encode_grey_block);
}

}  // namespace texelfit
