#include <algorithm>

#include "planned_look.hpp"

namespace texelfit::test {
namespace {

/// An opaque red base under green at alpha 0.8, as two passes.
class AnyEsOverlay : public testing::Test {
 protected:
  static constexpr Rgba kBlended{51, 204, 0, 255};

  LookPack look_{
      kLookSize,
      BlendSpace::gamma,
      {layer_of(Image(kLookSize, {255, 0, 0, 255})), layer_of(Image(kLookSize, {0, 255, 0, 204}))}};
  PlannedLook planned_{look_, must(plan_look(look_, {.samplers = 1}, Strategy::passes)).plan(),
                       Device::gles2};
  std::vector<Draw> draws_ = planned_.draws();
};

TEST_F(AnyEsOverlay, LeavesTheTargetOpaqueWhereOneBlendFunctionLeaves84Percent) {
  EXPECT_EQ(drawn(draws_, kLookSize), Image(kLookSize, kBlended));
  draws_[1].state.blend[2] = BlendFactor::source_alpha;
  EXPECT_NEAR(drawn(draws_, kLookSize).at(0, 0).a / 255.0, 0.84, 0.005);
}

TEST_F(AnyEsOverlay, AddingAlphaIsWrongOnAClearTarget) {
  draws_[0].values.begin()->second[3] = 0.5F;
  EXPECT_NEAR(drawn(draws_, kLookSize, {}).at(0, 0).a / 255.0, 0.9, 0.005);
  draws_[1].state.blend[3] = BlendFactor::one;
  EXPECT_EQ(drawn(draws_, kLookSize, {}).at(0, 0).a, 255);
}

TEST_F(AnyEsOverlay, TheDepthOffsetEndsZFighting) {
  // One slanted surface, whose depths each pass rounds in its own way.
  const Rect all = Rect::of(kLookSize);
  draws_[1].triangles = quad(all.grown(13), kLookSize, all, kLookSize);
  for (Draw& draw : draws_) {
    for (Vertex& vertex : draw.triangles)
      vertex.position[2] = 0.31F * vertex.position[0] + 0.17F * vertex.position[1];
  }
  constexpr Size kScreen{400, 280};
  const auto lost_pixels = [&] {
    const Image screen = drawn(draws_, kScreen);
    return kScreen.area() - std::ranges::count(screen.pixels(), kBlended);
  };
  EXPECT_EQ(lost_pixels(), 0);
  draws_[1].state.depth_offset = 0;
  EXPECT_GT(lost_pixels(), 0);
  EXPECT_LT(lost_pixels(), kScreen.area() / 2);
}

}  // namespace
}  // namespace texelfit::test
