#include "cli/tool.hpp"

namespace texelfit::test {
namespace {

class Pack : public ToolTest {
 protected:
  const std::string look = to_text(source_path("examples/game/looks/face.toml"));
  const nlohmann::json report = run_json({"pack", look, "-o", "face.txlook"});
};

TEST_F(Pack, IsFarSmallerThanItsDenseLayersAndInfoListsThem) {
  const auto facts = run_json({"info", "face.txlook"});
  EXPECT_GE(facts.at("layers"), 12);
  EXPECT_EQ(facts.at("layer_1"), "hair: art/hair_buns.png art/hair_long.png");
  EXPECT_LT(facts.at("file_bytes").get<int>(), facts.at("dense_bytes").get<int>() / 6);
  EXPECT_EQ(facts.at("file_bytes"), report.at("assets").at(0).at("file_bytes"));

  put_text("cut.txlook", text_at("face.txlook").substr(0, 5000));
  EXPECT_TRUE(refuses({"info", "cut.txlook"}, Fault::bad_input, "cut short"));
}

TEST_F(Pack, HasTheSameBytesOnOneThread) {
  run_json({"pack", look, "-o", "again.txlook", "--threads", "1"});
  EXPECT_TRUE(text_at("again.txlook") == text_at("face.txlook"));
}

TEST_F(Pack, TheCExampleUploadsWhatMergeDraws) {
  const Outcome outcome = run_program({TEXELFIT_EXAMPLE_C, "face.txlook", "face.rgba"}, path("."));
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  run_json({"merge", look, "-o", "face.png", "--tint", "hair=#ff9933", "--tint", "fringe=#ff9933",
            "--set", "mouth=art/mouth_cat.png"});
  const std::string uploaded = text_at("face.rgba");
  const Image merged = image_at("face.png");
  ASSERT_EQ(uploaded.size(), merged.pixels().size_bytes());
  EXPECT_EQ(Image(ImageView(reinterpret_cast<const Rgba*>(uploaded.data()), merged.size())),
            merged);
}

TEST_F(Pack, TheCppExamplesFiftyCharactersShareTheirTextures) {
  const Outcome outcome = run_program({TEXELFIT_EXAMPLE_CPP, "face.txlook"}, path("."));
  EXPECT_EQ(outcome.out, "50 characters share 6 textures\n") << outcome.err;
}

}  // namespace
}  // namespace texelfit::test
