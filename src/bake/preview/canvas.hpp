#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "bake/engine/draw_state.hpp"
#include "bake/gl/gl_objects.hpp"
#include "runtime/image/pixels.hpp"

namespace texelfit {

Float4 fractions_of(Rgba color);

/// The attributes of the generic shaders.
struct Vertex {
  /// In clip space, where y = -1 is the canvas's top row.
  Float4 position{};
  std::array<float, 2> uv{};
  Float4 color{1, 1, 1, 1};
  float channel = 0;
};

/// Two triangles that show `source`, in texels of a texture of `texture_size`, on `target`.
std::vector<Vertex> quad(Rect target, Size canvas_size, Rect source, Size texture_size);

struct Draw {
  GlProgram program;
  std::vector<Vertex> triangles;
  /// By uniform name. Each uniform that the program uses needs an entry; matrices are the identity.
  std::map<std::string, GlTexture> textures;
  std::map<std::string, Float4> values;
  DrawState state;
};

enum class CanvasKind {
  bytes,
  /// Blends in linear light and holds sRGB. Needs ES 3.
  srgb,
  /// Rounds far less between draws. Needs ES 3.
  half_floats,
};

/// A colour and depth target.
class Canvas {
 public:
  /// `ground` is premultiplied, and in linear light for CanvasKind::srgb.
  static Result<Canvas> create(Size size, Float4 ground = {}, CanvasKind kind = CanvasKind::bytes);

  Status draw(const Draw& draw) const;

  /// As the target holds them: premultiplied.
  Image pixels() const;

 private:
  GlTarget target_;
  CanvasKind kind_ = CanvasKind::bytes;
};

}  // namespace texelfit
