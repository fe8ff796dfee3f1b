#include "bake/preview/draws.hpp"

#include <utility>

#include "bake/gl/gl_context.hpp"
#include "bake/texture/texture_codec.hpp"

namespace texelfit {

Result<GlTexture> upload_image(ImageView image, bool srgb) {
  return upload_texture(encode_texture(image, Format::rgba8, {}), srgb);
}

Result<GlProgram> generic_program(const Shader& shader) {
  TEXELFIT_ASSIGN(const int version, start_gl());
  const Language language = version >= 3 ? Language::es300 : Language::es100;
  return link_program(shader_text("generic.vert", language, shader.settings()),
                      shader_text("generic.frag", language, shader.settings()));
}

Result<Draw> sprite_draw(const GlProgram& program, const StoredImage& stored, Rgba color) {
  const Rect picture = Rect::of(stored.notes.picture);
  Draw draw{program, quad(picture, picture.size(), picture, stored.color.size)};
  for (Vertex& vertex : draw.triangles) vertex.color = fractions_of(color);
  TEXELFIT_ASSIGN(draw.textures["u_texture"], upload_texture(stored.color));
  if (stored.alpha) {
    TEXELFIT_ASSIGN(draw.textures["u_alphaTexture"], upload_texture(*stored.alpha));
  }
  const auto width = static_cast<float>(stored.color.size.width);
  const auto height = static_cast<float>(stored.color.size.height);
  draw.values = {{"u_texelSize", {1 / width, 1 / height, width, height}}, {"u_colorOnTop", {}}};
  return draw;
}

Result<std::vector<Draw>> text_draws(const GlProgram& program, const FontDescriptor& font,
                                     std::span<const Image> pages, const TextLayout& layout,
                                     const TextColors& colors) {
  std::vector<GlTexture> uploaded(pages.size());
  std::vector<Draw> draws;
  int current_page = -1;
  for (auto [index, target] : layout.quads) {
    const GlyphRecord& glyph = font.glyphs[index];
    if (!uploaded[glyph.page].name) {
      TEXELFIT_ASSIGN(uploaded[glyph.page], upload_image(pages[glyph.page]));
    }
    if (std::exchange(current_page, glyph.page) != glyph.page) {
      draws.push_back({.program = program,
                       .textures = {{"u_texture", uploaded[glyph.page]}},
                       .values = {{"u_outlineColor", fractions_of(colors.outline)}}});
    }
    target.x -= layout.bounds.x;
    target.y -= layout.bounds.y;
    for (Vertex vertex : quad(target, layout.bounds.size(), glyph.box, pages[glyph.page].size())) {
      vertex.color = fractions_of(colors.fill);
      vertex.channel = static_cast<float>(glyph.channel);
      draws.back().triangles.push_back(vertex);
    }
  }
  return draws;
}

Result<Draw> pass_draw(const GlProgram& program, const MaterialPass& pass,
                       const std::function<Result<Image>(const std::string&)>& load) {
  constexpr Rect kWhole{0, 0, 1, 1};
  Draw draw{.program = program,
            .triangles = quad(kWhole, kWhole.size(), kWhole, kWhole.size()),
            .values = pass.bindings.values,
            .state = pass.state};
  for (const auto& [uniform, name] : pass.bindings.textures) {
    TEXELFIT_ASSIGN(const Image image, load(name));
    TEXELFIT_ASSIGN(draw.textures[uniform], upload_image(image));
  }
  return draw;
}

}  // namespace texelfit
