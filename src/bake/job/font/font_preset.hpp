#pragma once

#include "bake/font/glyphs/glyph_set.hpp"
#include "bake/job/font/font_options.hpp"

// What the options, the device and an engine's row leave open to a font.

namespace texelfit {

/// One storage, or all that `--format auto` may choose among.
Result<std::vector<FontStorage>> font_storages_for(const FontJobOptions& options);

Result<Container> page_container(const FontJobOptions& options, Format format);

Shader page_shader(const FontStorage& storage, Container container, bool outlined);

/// Refuses a dialect or a number of pages that the engine does not read.
Status check_font_options(const FontJobOptions& options);

/// The option, or else the input's own dialect if the engine reads it, or else the engine's.
Dialect dialect_for(const FontJobOptions& options, Dialect of_input);

/// Refuses glyphs that the engine would lose or draw wrongly.
Status check_engine_draws(const EngineInfo& engine, const GlyphSet& set,
                          const FontStorage& storage);

}  // namespace texelfit
