#include "frame.hpp"

#include <cmath>
#include <cstdlib>

#include "bake/gl/gl_context.hpp"
#include "shaderlab.hpp"

namespace texelfit::test {
std::vector<Language> glsl_versions() {
  const bool wants_es2 = std::getenv("MESA_GLES_VERSION_OVERRIDE") != nullptr;
  EXPECT_EQ(must(start_gl()), wants_es2 ? 2 : 3);
  if (wants_es2) return {Language::es100};
  return {Language::es100, Language::es300};
}

GlProgram generic(const Shader& shader, Language language) {
  const std::string stem = std::string(name_in(kGlslVersions, language)) + "/" + shader.name();
  return must(link_program(engine_file(Engine::generic, shader, stem + ".vert"),
                           engine_file(Engine::generic, shader, stem + ".frag")));
}

Image drawn(const std::vector<Draw>& draws, Size size, Float4 ground, CanvasKind kind) {
  const Canvas canvas = must(Canvas::create(size, ground, kind));
  for (const Draw& draw : draws) must(canvas.draw(draw));
  return canvas.pixels();
}

CanvasKind canvas_for(BlendSpace space) {
  return space == BlendSpace::linear ? CanvasKind::srgb : CanvasKind::bytes;
}

Float4 in_space(Rgba color, BlendSpace space) {
  Float4 parts = fractions_of(color);
  if (space == BlendSpace::gamma) return parts;
  for (float& part : std::span(parts).first(3)) {
    part = part <= 0.04045F ? part / 12.92F : std::pow((part + 0.055F) / 1.055F, 2.4F);
  }
  return parts;
}

Float4 times(Float4 one, Float4 other) {
  return {one[0] * other[0], one[1] * other[1], one[2] * other[2], one[3] * other[3]};
}

Float4 times(Float4 color, float factor) {
  return times(color, {factor, factor, factor, factor});
}

Float4 premultiplied(Float4 color) {
  return times(color, {color[3], color[3], color[3], 1});
}

Image over_ground(Size size, BlendSpace space, const std::function<Float4(int, int)>& ink) {
  Image image(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const Float4 top = ink(x, y);
      const auto byte = [&](size_t channel) {
        const double sum = top[channel] + kGround[channel] * (1 - top[3]);
        const bool encoded = space == BlendSpace::linear && channel < 3;
        if (!encoded) return quantized<uint8_t>(sum);
        return quantized<uint8_t>(sum <= 0.0031308 ? sum * 12.92
                                                   : 1.055 * std::pow(sum, 1 / 2.4) - 0.055);
      };
      image.at(x, y) = {byte(0), byte(1), byte(2), byte(3)};
    }
  }
  return image;
}

}  // namespace texelfit::test
