#pragma once

#include <optional>

#include "bake/job/option.hpp"
#include "runtime/image/pixels.hpp"

namespace texelfit {

struct PreviewOptions {
  /// A texture or image, a font's descriptor, or a plan's material description.
  Path file;
  Path out;
  /// By default clear, or black behind text.
  std::optional<Rgba> ground;
  /// The vertex colour of a sprite or text.
  std::optional<Rgba> color;
  int scale = 1;

  Path alpha_texture;

  std::string text;
  std::optional<Rgba> outline_color;

  /// LAYER=OPTION, and LAYER=COLOUR.
  std::vector<std::string> set;
  std::vector<std::string> tint;
};

Options options_of(PreviewOptions& options);

struct Preview {
  /// Straight alpha, top row first.
  Image image;
  std::string shader;
  std::vector<Path> inputs;
  std::vector<std::string> notes;
};

/// Draws the file through GLES with the shader that texelfit generates for it, and writes the PNG.
Result<Preview> preview_to_png(const PreviewOptions& options);

}  // namespace texelfit
