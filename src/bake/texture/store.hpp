#pragma once

#include "bake/texture/measure.hpp"
#include "bake/texture/picture.hpp"
#include "runtime/codec/codec.hpp"

// From a picture to the textures that hold it.

namespace texelfit {

/// One texture in one format.
StoredImage store_plain(const Picture& picture, Format format, EncodeOptions options,
                        const Runner& runner = {});

/// The picture's alpha alone. Luma is for ETC1.
StoredAlpha store_alpha(const Picture& picture, Format format, const Runner& runner = {},
                        AlphaReading reading = AlphaReading::red);

/// Adds colour to what store_alpha made, as a pair or stacked, as the picture's notes say. ETC1
/// colour is encoded jointly with the alpha; rgb8 is the picture's own.
StoredImage store_split(const Picture& picture, StoredAlpha alpha, Format color_format,
                        Effort effort, const Runner& runner = {});

/// The top level as store_split would stack it in rgb8, without holding either half twice.
StoredImage store_lossless_stack(const Picture& picture);

/// Whether it is a sprite, to be judged by the visible and filtered measures.
bool is_drawn_with_alpha(const Picture& picture, const StoredImage& stored);

/// The measures that suit the picture.
Quality measure(const Picture& picture, const StoredImage& stored, const Runner& runner = {});

/// The one error that stands for an asset: visible for a sprite, otherwise that of the stored
/// channels.
double headline_error(const Picture& picture, const StoredImage& stored, const Quality& quality);

/// The channels that count where each is measured by itself.
Channels channels_in_use(const StoredImage& stored, bool opaque);

}  // namespace texelfit
