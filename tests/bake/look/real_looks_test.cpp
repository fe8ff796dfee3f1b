#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "bake/files/image_file.hpp"
#include "bake/files/text.hpp"
#include "runtime/compose/compositor.hpp"
#include "runtime/image/alpha.hpp"
#include "runtime/layers/reference_merge.hpp"
#include "support/paths.hpp"
#include "support/results.hpp"

namespace texelfit::test {
namespace {

std::vector<DenseLayer> real_layers(const std::string& name) {
  const Path folder = shared_path("corpus/layers/" + name);
  const auto stack = nlohmann::json::parse(must(read_text(folder / "stack.json")));
  std::vector<DenseLayer> layers;
  for (const auto& layer : stack.at("bottom_to_top")) {
    const auto tint = layer.value("tint", std::array<uint8_t, 4>{255, 255, 255, 255});
    layers.push_back({.image = must(read_image(folder / layer.at("file").get<std::string>())),
                      .style = {.tint = {tint[0], tint[1], tint[2], tint[3]}}});
  }
  return layers;
}

TEST(RealLooksCorpus, AreWithinOneStepOfTheReference) {
  SKIP_WITHOUT_SHARED();
  for (const char* name : {"face_makeup", "keri"}) {
    const std::vector<DenseLayer> layers = real_layers(name);
    const LayerStack stack = sparse_stack(layers);
    const Size size = layers[0].image.size();
    for (const auto& [space_name, space] : kBlendSpaces) {
      const ReferenceMerge reference(layers, size, space);
      for (const bool premultiplied : {false, true}) {
        const Image merged = merge_layers(stack, size, space, premultiplied);
        EXPECT_LE(reference.largest_error(merged, premultiplied), 1.0) << name << " " << space_name;
      }
    }
  }
}

TEST(RealLooksCorpus, TheFaceStaysOpaqueAndTakesUnderASixthOfItsDenseSize) {
  SKIP_WITHOUT_SHARED();
  const LayerStack stack = sparse_stack(real_layers("face_makeup"));
  const Size size = stack[0].image->size();
  EXPECT_EQ(classify_alpha(merge_layers(stack, size, BlendSpace::gamma)), AlphaKind::opaque);
  size_t bytes = 0;
  for (const Layer& layer : stack) bytes += layer.image->memory_bytes();
  EXPECT_LT(bytes, stack.size() * size.area() * sizeof(Rgba) / 6);
}

}  // namespace
}  // namespace texelfit::test
