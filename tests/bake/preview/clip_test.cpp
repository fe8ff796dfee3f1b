#include <algorithm>
#include <cmath>

#include "frame.hpp"
#include "shaderlab.hpp"

namespace texelfit::test {
namespace {

constexpr Size kClipCanvas{40, 40};

float place_of(int pixel) {
  return 2 * (static_cast<float>(pixel) + 0.5F) / kClipCanvas.width - 1;
}

/// Solid white, whether it is read as a split sprite or as a glyph of NGUI's.
Draw white_draw(const Shader& shader) {
  const GlTexture white = must(upload_image(Image({1, 1}, {255, 255, 255, 255})));
  const Rect all = Rect::of(kClipCanvas);
  Draw draw{{},
            quad(all, kClipCanvas, all, kClipCanvas),
            {{"u_texture", white}, {"u_alphaTexture", white}}};
  for (Vertex& vertex : draw.triangles) {
    if (shader.font) vertex.color = {1, 0.49F, 0.49F, 0.49F};
  }
  return draw;
}

int clip_error(const Draw& draw, const std::function<float(int, int)>& shown) {
  return largest_difference(drawn({draw}, kClipCanvas),
                            over_ground(kClipCanvas, BlendSpace::gamma, [&](int x, int y) {
                              return times({1, 1, 1, 1}, shown(x, y));
                            }));
}

struct Panel {
  float center_x, center_y, half_width, half_height, softness, angle;

  float shown(float x, float y) const {
    const float across = x * std::cos(angle) - y * std::sin(angle) - center_x;
    const float down = x * std::sin(angle) + y * std::cos(angle) - center_y;
    return std::clamp(
        std::min(half_width - std::abs(across), half_height - std::abs(down)) / softness, 0.0F,
        1.0F);
  }
};

TEST(NguiClip, NestedPanelsFadeAndTurn) {
  const std::array<Panel, 3> panels{{{0.1F, 0, 0.8F, 0.7F, 0.2F, 0},
                                     {-0.2F, 0.1F, 0.7F, 0.6F, 0.1F, 0.5F},
                                     {0, -0.3F, 0.9F, 0.5F, 0.3F, -0.8F}}};
  for (size_t count = 1; count <= panels.size(); ++count) {
    const Shader shader =
        count == 2 ? Shader{.layout = Layout::pair} : font_shader(Coverage::packed, false);
    const std::string path = "Resources/" + shader.name() + "-" + std::to_string(count) + ".shader";
    Draw draw = white_draw(shader);
    for (size_t index = 0; index < count; ++index) {
      const auto [x, y, width, height, softness, angle] = panels[index];
      draw.values["_ClipRange" + std::to_string(index)] = {-x / width, -y / height, 1 / width,
                                                           1 / height};
      draw.values["_ClipArgs" + std::to_string(index)] = {width / softness, height / softness,
                                                          std::sin(angle), std::cos(angle)};
    }
    const ShaderLab lab(engine_file(Engine::ngui, shader, path), BlendSpace::gamma);
    EXPECT_LE(clip_error(lab.adopt(draw),
                         [&](int x, int y) {
                           float least = 1;
                           for (const Panel& panel : std::span(panels).first(count))
                             least = std::min(least, panel.shown(place_of(x), place_of(y)));
                           return least;
                         }),
              2)
        << path;
  }
}

TEST(NguiClip, ATextureMasksThePanel) {
  const Shader shader = font_shader(Coverage::packed, false);
  const Image mask = noise_image({20, 20}, 7);
  Draw draw = white_draw(shader);
  draw.textures["_ClipTex"] = must(upload_image(mask));
  // The panel is the canvas's top right quarter.
  draw.values["_ClipRange0"] = {-1, 1, 2, 2};
  const ShaderLab lab(
      engine_file(Engine::ngui, shader, "Resources/packed-font-texture-clip.shader"),
      BlendSpace::gamma);
  EXPECT_LE(clip_error(lab.adopt(draw),
                       [&](int x, int y) {
                         return fractions_of(mask.at(std::max(x - 20, 0), std::min(y, 19)))[3];
                       }),
            2);
}

TEST(UnityClip, TheRectangleCuts) {
  const Shader shader{.layout = Layout::pair};
  Draw draw = white_draw(shader);
  draw.values["_ClipRect"] = {-0.5F, -0.2F, 0.8F, 0.4F};
  const ShaderLab lab(engine_file(Engine::unity, shader, "UI/split.shader"), BlendSpace::gamma,
                      {"UNITY_UI_CLIP_RECT", "UNITY_UI_ALPHACLIP"});
  EXPECT_LE(
      clip_error(lab.adopt(draw),
                 [](int x, int y) { return x >= 10 && x < 36 && y >= 16 && y < 28 ? 1.0F : 0.0F; }),
      1);
}

}  // namespace
}  // namespace texelfit::test
