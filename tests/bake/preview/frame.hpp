#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "bake/preview/draws.hpp"
#include "support/pictures.hpp"
#include "support/results.hpp"

// Suites whose names start with AnyEs run again under true ES 2.

namespace texelfit::test {

/// Premultiplied and half clear, so that a wrong blend shows in colour and in alpha.
inline constexpr Float4 kGround{0.1F, 0.2F, 0.4F, 0.5F};

/// ES 1.00, and 3.00 if the context takes it.
std::vector<Language> glsl_versions();
GlProgram generic(const Shader& shader, Language language);

Image drawn(const std::vector<Draw>& draws, Size size, Float4 ground = kGround,
            CanvasKind kind = CanvasKind::bytes);
CanvasKind canvas_for(BlendSpace space);

/// An sRGB colour as a renderer in `space` has it.
Float4 in_space(Rgba color, BlendSpace space);
Float4 premultiplied(Float4 color);
Float4 times(Float4 one, Float4 other);
Float4 times(Float4 color, float factor);

/// The target after premultiplied `ink` is drawn over kGround, worked out on the CPU.
Image over_ground(Size size, BlendSpace space, const std::function<Float4(int x, int y)>& ink);

}  // namespace texelfit::test
