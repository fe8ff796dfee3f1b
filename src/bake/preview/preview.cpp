#include "bake/preview/preview.hpp"

#include <fmt/core.h>

#include "bake/files/image_file.hpp"
#include "bake/files/write.hpp"
#include "bake/job/font/font_files.hpp"
#include "bake/look/look.hpp"
#include "bake/preview/subjects.hpp"

namespace texelfit {
namespace {

constexpr int kMaxScale = 64;

Option color_option(std::string name, std::string help, std::optional<Rgba>& field) {
  return {std::move(name), "#RRGGBBAA", std::move(help), Option::Arity::one,
          [&field](const std::string& word) -> Status {
            TEXELFIT_ASSIGN(field, parse_color(word));
            return {};
          }};
}

Result<Preview> draw_subject(const PreviewOptions& options) {
  const bool plan = to_text(options.file).ends_with(".material.json");
  const bool font = !plan && is_font_descriptor(options.file);
  const auto misplaced = [&](std::string_view flags, std::string_view subject) {
    return usage_error(
        fmt::format("{} is not {}; leave out {}", to_text(options.file), subject, flags));
  };
  if (const std::string extension = lower_extension(options.file);
      extension == ".toml" || extension == ".txlook") {
    return usage_error(
        "run `texelfit plan` on the look file, and preview the .material.json that it writes");
  }
  if (!plan && !(options.set.empty() && options.tint.empty()))
    return misplaced("--set and --tint", "a plan");
  if (!font && (!options.text.empty() || options.outline_color)) {
    return misplaced("--text and --outline-color", "a font");
  }
  if ((plan || font) && !options.alpha_texture.empty())
    return misplaced("--alpha-texture", "a texture");
  if (plan && options.color) return misplaced("--color", "a texture or a font");
  if (plan) return preview_plan(options);
  return font ? preview_font(options) : preview_texture(options);
}

}  // namespace

Options options_of(PreviewOptions& options) {
  return {
      required(path_option("FILE", "",
                           "A texture (NAME_S brings its NAME_A), a .fnt or a .material.json",
                           options.file)),
      output_option("OUT.png", "The image to write", options.out),
      color_option("ground", "What to draw on (default clear; black for text)", options.ground),
      color_option("color", "The vertex colour of a sprite or text", options.color),
      integer_option("scale", "N", "Magnify N times, as the GPU filters it", options.scale, 1,
                     kMaxScale),
      path_option("alpha-texture", "FILE", "An alpha texture that is not called NAME_A",
                  options.alpha_texture),
      text_option("text", "STRING", "What to write with a font", options.text),
      color_option("outline-color", "For a font with an outline (default grey)",
                   options.outline_color),
      text_option("set", "LAYER=OPTION", "Show another option of a plan's live layer", options.set),
      text_option("tint", "LAYER=#RRGGBBAA", "Change the tint of a plan's layer", options.tint),
  };
}

Result<Preview> preview_to_png(const PreviewOptions& options) {
  if (lower_extension(options.out) != ".png") return usage_error("-o must name a .png file");
  TEXELFIT_ASSIGN(Preview preview, draw_subject(options));
  TEXELFIT_TRY(check_inputs_survive(preview.inputs, {&options.out, 1}));
  TEXELFIT_TRY(write_file({options.out, encode_png(preview.image)}));
  return preview;
}

}  // namespace texelfit
