#include "runtime/compose/blend.hpp"

#include "runtime/image/srgb.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/compose/blend.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "runtime/compose/blend_modes-inl.hpp"
#include "runtime/compose/channels-inl.hpp"
#include "runtime/compose/fractions-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::HWY_NAMESPACE {
namespace {

int16_t tinted_light(uint8_t srgb, uint16_t factor) {
  const uint32_t light = to_linear(srgb);
  // Light runs to 65535, and factors expect 255 << 8.
  return static_cast<int16_t>((light - (light >> 8)) * factor >> 16);
}

FlatChannel flat_color(const TileView& source, const Paint& paint, int channel) {
  const uint8_t value = *source[channel].texels;
  const uint16_t factor = paint.factors[channel];
  return {paint.space == BlendSpace::linear ? tinted_light(value, factor)
                                            : static_cast<int16_t>(value * factor >> 8)};
}

TintedChannel tinted(const TileView& source, const Paint& paint, int channel) {
  return {source[channel], paint.factors[channel]};
}

template <class Channel>
HWY_INLINE void fill(FractionPlane& plane, Channel channel) {
  for_each_place([&](Place at) HWY_ATTR { store(channel(at), plane, at); });
}

HWY_FLATTEN void expand_color(const TileView& source, const Paint& paint, int channel,
                              FractionPlane& out) {
  if (source[channel].flat()) return fill(out, flat_color(source, paint, channel));
  if (paint.space == BlendSpace::gamma)
    return fill(out, PrefetchingChannel{tinted(source, paint, channel)});

  const uint8_t* texels = source[channel].texels;
  for (int y = 0; y < kTileHeight; ++y) {
    int16_t* even = &out.values[FractionPlane::index_of(0, y)];
    for (int pair = 0; pair < kPairsInRow; ++pair, texels += 2) {
      even[pair] = static_cast<int16_t>(to_linear(texels[0]));
      even[pair + kPairsInRow] = static_cast<int16_t>(to_linear(texels[1]));
    }
  }
  const BytePairs factor = hn::Set(kPairLanes, paint.factors[channel]);
  for_each_place([&](Place at) HWY_ATTR {
    const BytePairs light = hn::BitCast(kPairLanes, load(out, at));
    const BytePairs scaled = hn::Sub(light, hn::ShiftRight<8>(light));
    store(hn::BitCast(kFractionLanes, hn::MulHigh(scaled, factor)), out, at);
  });
}

/// Normal blending of one colour is most of the work, so it takes one pass over the tile.
HWY_FLATTEN void draw_over(TileSum& sum, FlatChannel red, FlatChannel green, FlatChannel blue,
                           PrefetchingChannel alpha) {
  const bool keep_alpha = !sum.opaque;
  for_each_pair_of_places([&](Place even, Place odd) HWY_ATTR {
    const Fractions even_weight = alpha(even);
    const Fractions odd_weight = alpha(odd);
    const auto draw = [&](FractionPlane& plane, FlatChannel source) HWY_ATTR {
      const Fractions even_sum = mix(load(plane, even), source(even), even_weight);
      const Fractions odd_sum = mix(load(plane, odd), source(odd), odd_weight);
      store(even_sum, plane, even);
      store(odd_sum, plane, odd);
    };
    draw(sum.channels[0], red);
    draw(sum.channels[1], green);
    draw(sum.channels[2], blue);
    if (keep_alpha) draw(sum.channels[kTileAlpha], FlatChannel{kFractionOne});
  });
}

void blend_by_channel(TileSum& sum, const TileView& source, TileChannel mask, const Paint& paint) {
  FractionPlane weight;
  const PrefetchingChannel alpha{tinted(source, paint, kTileAlpha)};
  const PrefetchingChannel coverage{{mask, Paint::kFullFactor}};
  fill(weight, [=](Place at) HWY_ATTR { return times(alpha(at), coverage(at)); });

  FractionPlane& sum_alpha = sum.channels[kTileAlpha];
  if (sum.opaque) fill(sum_alpha, FlatChannel{kFractionOne});
  const bool erases = paint.blend == Blend::erase;
  FractionPlane color;
  for (int channel = 0; channel < kTileColors; ++channel) {
    if (!erases) expand_color(source, paint, channel, color);
    blend_channel(paint.blend, {sum.channels[channel], sum_alpha, color, weight});
  }

  sum.opaque = sum.opaque && !erases;
  if (sum.opaque) return;
  fill(color, FlatChannel{kFractionOne});
  blend_channel(erases ? Blend::erase : Blend::normal, {sum_alpha, sum_alpha, color, weight});
}

HWY_INLINE Fractions rounded_to_bytes(Fractions values) {
  return times(values, all(255));
}

/// Turns light into sRGB fractions that round to the right bytes.
void encode_light(FractionPlane& plane) {
  HWY_UNROLL(8)
  for (int16_t& value : plane.values) value = to_srgb(static_cast<uint16_t>(2 * value));
  fill(plane, [&](Place at) HWY_ATTR {
    const Fractions bytes = load(plane, at);
    return hn::Add(hn::ShiftLeft<7>(bytes), hn::ShiftRight<1>(bytes));
  });
}

/// `limit(color, alpha)` has the last word on each colour byte.
template <class Alpha, class Limit>
HWY_FLATTEN void write_pixels(const TileSum& sum, MutableImageView out, Alpha alpha, Limit limit) {
  for_each_pair_of_places([&](Place even, Place odd) HWY_ATTR {
    if (even.pair == 0) {
      // The same row of the next tile.
      for (size_t line = 0; line < sizeof(Rgba); ++line) {
        prefetch(out.row(even.y).data(), (sizeof(Rgba) + line) * kTileWidth);
      }
    }
    const auto color = [&](int channel, Place at) HWY_ATTR {
      return limit(rounded_to_bytes(load(sum.channels[channel], at)), alpha(at));
    };
    const auto join = [](Fractions low, Fractions high) HWY_ATTR {
      return hn::Or(hn::BitCast(kPairLanes, low), hn::ShiftLeft<8>(hn::BitCast(kPairLanes, high)));
    };
    hn::StoreInterleaved4(join(color(0, even), color(1, even)), join(color(2, even), alpha(even)),
                          join(color(0, odd), color(1, odd)), join(color(2, odd), alpha(odd)),
                          kPairLanes, reinterpret_cast<uint16_t*>(&out.at(2 * even.pair, even.y)));
  });
}

}  // namespace

void clear_tile(TileSum& sum) {
  for (FractionPlane& plane : sum.channels) fill(plane, FlatChannel{0});
  sum.opaque = false;
}

void cover_tile(TileSum& sum, const TileView& source, const Paint& paint) {
  for (int channel = 0; channel < kTileColors; ++channel) {
    expand_color(source, paint, channel, sum.channels[channel]);
  }
  sum.opaque = true;
}

void blend_tile(TileSum& sum, const TileView& source, TileChannel mask, const Paint& paint) {
  const bool plain = paint.blend == Blend::normal && mask.is_all(255);
  const PrefetchingChannel alpha{tinted(source, paint, kTileAlpha)};
  if (plain && source[0].flat() && source[1].flat() && source[2].flat()) {
    draw_over(sum, flat_color(source, paint, 0), flat_color(source, paint, 1),
              flat_color(source, paint, 2), alpha);
  } else {
    blend_by_channel(sum, source, mask, paint);
  }
}

HWY_FLATTEN void blend_pictures(TileSum& sum, std::span<const PaintedTile> pictures) {
  const bool keep_alpha = !sum.opaque;
  for_each_pair_of_places([&](Place even, Place odd) HWY_ATTR {
    Fractions even_red = load(sum.channels[0], even);
    Fractions odd_red = load(sum.channels[0], odd);
    Fractions even_green = load(sum.channels[1], even);
    Fractions odd_green = load(sum.channels[1], odd);
    Fractions even_blue = load(sum.channels[2], even);
    Fractions odd_blue = load(sum.channels[2], odd);
    Fractions even_alpha = keep_alpha ? load(sum.channels[kTileAlpha], even) : all(kFractionOne);
    Fractions odd_alpha = keep_alpha ? load(sum.channels[kTileAlpha], odd) : all(kFractionOne);
    for (const PaintedTile& picture : pictures) {
      prefetch_next_tile(picture.first_plane, even);
      const TintedChannel alpha = tinted(picture.source, *picture.paint, kTileAlpha);
      const Fractions even_weight = alpha(even);
      const Fractions odd_weight = alpha(odd);
      const auto draw = [&](Fractions& even_sum, Fractions& odd_sum, auto source) HWY_ATTR {
        even_sum = mix(even_sum, source(even), even_weight);
        odd_sum = mix(odd_sum, source(odd), odd_weight);
      };
      draw(even_red, odd_red, tinted(picture.source, *picture.paint, 0));
      draw(even_green, odd_green, tinted(picture.source, *picture.paint, 1));
      draw(even_blue, odd_blue, tinted(picture.source, *picture.paint, 2));
      draw(even_alpha, odd_alpha, FlatChannel{kFractionOne});
    }
    const auto keep = [&](int channel, Fractions even_sum, Fractions odd_sum) HWY_ATTR {
      store(even_sum, sum.channels[channel], even);
      store(odd_sum, sum.channels[channel], odd);
    };
    keep(0, even_red, odd_red);
    keep(1, even_green, odd_green);
    keep(2, even_blue, odd_blue);
    if (keep_alpha) keep(kTileAlpha, even_alpha, odd_alpha);
  });
}

void finish_tile(TileSum& sum, BlendSpace space, bool premultiplied, MutableImageView out) {
  const FractionPlane& sum_alpha = sum.channels[kTileAlpha];
  const auto colors = std::span(sum.channels).first<kTileColors>();
  if (!sum.opaque && !premultiplied) divide_by_alpha(colors, sum_alpha);
  if (space == BlendSpace::linear) {
    for (FractionPlane& color : colors) encode_light(color);
  }

  if (sum.opaque) {
    return write_pixels(sum, out, FlatChannel{255},
                        [](Fractions color, Fractions /*alpha*/) HWY_ATTR { return color; });
  }
  // Colour that is premultiplied in gamma must not round to more than its alpha.
  const Fractions slack = all(premultiplied && space == BlendSpace::gamma ? 0 : 255);
  write_pixels(
      sum, out, [&](Place at) HWY_ATTR { return rounded_to_bytes(load(sum_alpha, at)); },
      [&](Fractions color, Fractions alpha)
          HWY_ATTR { return hn::Min(color, hn::Or(alpha, slack)); });
}

}  // namespace texelfit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace texelfit {

HWY_EXPORT(clear_tile);
HWY_EXPORT(cover_tile);
HWY_EXPORT(blend_tile);
HWY_EXPORT(blend_pictures);
HWY_EXPORT(finish_tile);

void clear_tile(TileSum& sum) {
  HWY_DYNAMIC_DISPATCH(clear_tile)(sum);
}

void cover_tile(TileSum& sum, const TileView& source, const Paint& paint) {
  HWY_DYNAMIC_DISPATCH(cover_tile)(sum, source, paint);
}

void blend_tile(TileSum& sum, const TileView& source, TileChannel mask, const Paint& paint) {
  HWY_DYNAMIC_DISPATCH(blend_tile)(sum, source, mask, paint);
}

void blend_pictures(TileSum& sum, std::span<const PaintedTile> pictures) {
  HWY_DYNAMIC_DISPATCH(blend_pictures)(sum, pictures);
}

void finish_tile(TileSum& sum, BlendSpace space, bool premultiplied, MutableImageView out) {
  HWY_DYNAMIC_DISPATCH(finish_tile)(sum, space, premultiplied, out);
}

}  // namespace texelfit
#endif
