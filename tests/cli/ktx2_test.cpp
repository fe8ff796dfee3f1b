#include "bake/files/texture_file.hpp"
#include "cli/tool.hpp"

namespace texelfit {
namespace {

using Ktx2Peer = test::ToolTest;

TEST_F(Ktx2Peer, KtxParseReadsWhatWeMeant) {
  SKIP_WITHOUT_NODE_PACKAGES();
  struct Case {
    std::string format;
    int vulkan;
    int color_model;
    int transfer;
  };
  put_image("hero.png", test::sprite_image({23, 17}, 1));
  for (const Case& expected :
       {Case{"astc-6x5", 164, 162, 2}, Case{"etc2-rgba", 152, 161, 2}, Case{"rgba4444", 2, 1, 1}}) {
    SCOPED_TRACE(expected.format);
    run_json({"encode", "hero.png", "-o", ".", "--format", expected.format, "--container", "ktx2",
              "--mips", "--premultiply", "--bottom-first"});
    const auto file = run_peer("read-ktx2.js", {"hero.ktx2"});
    EXPECT_EQ(file["vkFormat"], expected.vulkan);
    EXPECT_EQ(file["pixelWidth"], 23);
    EXPECT_EQ(file["keyValue"]["KTXorientation"], "ru");
    EXPECT_EQ(file["levels"],
              nlohmann::json(test::must(read_texture(path("hero.ktx2"))).texture.levels));
    const auto& descriptor = file["dataFormatDescriptor"][0];
    EXPECT_EQ(descriptor["colorModel"], expected.color_model);
    EXPECT_EQ(descriptor["transferFunction"], expected.transfer);
    EXPECT_EQ(descriptor["flags"], 1);
  }
}

}  // namespace
}  // namespace texelfit
