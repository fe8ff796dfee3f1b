#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "runtime/base/result.hpp"
#include "runtime/codec/texture.hpp"

// Programs, textures and targets on the GPU. Each starts GL if need be.

namespace texelfit {

/// The name of a GL object, which is deleted with its last copy.
using GlName = std::shared_ptr<const uint32_t>;

/// Fails if GL has recorded an error since the last check.
Status check_gl(std::string_view action);

struct GlUniform {
  std::string name;
  uint32_t type;
};

struct GlProgram {
  GlName name;
  /// Those that the linker kept.
  std::vector<GlUniform> uniforms;
};

/// An error holds the compiler's log.
Result<GlProgram> link_program(const std::string& vertex, const std::string& fragment);

struct GlTexture {
  GlName name;
};

/// The driver decodes the blocks. Filtering is bilinear, or trilinear with mips, and edges clamp.
/// `srgb` has the sampler give linear light, and needs ES 3.
Result<GlTexture> upload_texture(const Texture& texture, bool srgb = false);

/// A framebuffer with colour and depth.
struct GlTarget {
  Size size;
  GlName framebuffer;
  GlName color;
  GlName depth;

  /// Draws and reads go to all of it from now on.
  void bind() const;
};

/// `color_format` is a sized format of GL's. It leaves the target bound.
Result<GlTarget> make_target(Size size, uint32_t color_format);

}  // namespace texelfit
