#include "cli/tool.hpp"

namespace texelfit::test {
namespace {

class Merge : public ToolTest {
 protected:
  Merge() {
    put_image("look/skin.png", Image({16, 8}, {200, 200, 200, 255}));
    put_image("look/matte.png", Image({4, 4}, {255, 255, 255, 255}));
    put_image("look/gloss.png", Image({4, 4}, {255, 255, 255, 51}));
    put_text("look/face.toml",
             "[[layer]]\nimage = 'skin.png'\n"
             "[[layer]]\nname = 'lips'\nimage = 'matte.png'\noptions = ['gloss.png']\n"
             "tint = '#ff0000'\noffset = [8, 4]\n");
  }

  static std::vector<std::string> merge_to(const std::string& out, std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"merge", "look/face.toml", "-o", out});
    return flags;
  }

  Rgba lips_with(const std::vector<std::string>& flags) const {
    run_json(merge_to("face.png", flags));
    return image_at("face.png").at(9, 5);
  }
};

TEST_F(Merge, TakesOptionsOtherImagesAndTints) {
  put_image("mine.png", Image({4, 4}, {10, 20, 30, 255}));
  EXPECT_EQ(lips_with({}), (Rgba{255, 0, 0, 255}));
  EXPECT_EQ(lips_with({"--set", "lips=gloss.png"}), (Rgba{211, 160, 160, 255}));
  EXPECT_EQ(lips_with({"--set", "lips=mine.png", "--tint", "lips=#00ffff"}),
            (Rgba{0, 20, 30, 255}));
  EXPECT_EQ(lips_with({"--hide", "lips", "--tint", "skin=#ffffff80"}), (Rgba{200, 200, 200, 128}));
}

TEST_F(Merge, WritesTheContainerThatTheNameAsksFor) {
  const auto report = run_json(merge_to("out/face.ktx", {"--format", "rgb565", "--mips"}));
  const auto& output = report.at("assets").at(0).at("outputs").at(0);
  EXPECT_EQ(output.at("path"), "out/face.ktx");
  EXPECT_EQ(output.at("format"), "rgb565");
  EXPECT_EQ(report.at("gpu_bytes"), 2 * (128 + 32 + 8 + 2 + 1));
  run_json(merge_to("out/face.pkm", {}));
  EXPECT_LE(largest_difference(image_at("out/face.pkm"), image_at("out/face.ktx")), 10);
}

TEST_F(Merge, KeepsTheLetterCaseOfTheName) {
  run_json(merge_to("out/Face.PKM", {"--bottom-first"}));
  EXPECT_THAT(files_in("out"), testing::ElementsAre("Face.PKM", "Face.PKM.texelfit"));
}

TEST_F(Merge, SplitsAnEtc1LookThatHasAlpha) {
  run_json(merge_to("out/face.ktx", {"--format", "etc1", "--hide", "skin"}));
  EXPECT_THAT(files_in("out"), testing::ElementsAre("face_A.ktx", "face_S.ktx"));
  EXPECT_EQ(image_at("out/face_S.ktx").at(0, 0).a, 0);
  EXPECT_EQ(image_at("out/face_S.ktx").at(9, 5).a, 255);
}

TEST_F(Merge, RefusesMistakesAndWritesNothing) {
  const auto with = [](const std::vector<std::string>& flags) {
    return merge_to("out/a.png", flags);
  };
  EXPECT_TRUE(refuses(with({"--tint", "lisp=#fff"}), Fault::usage, "did you mean 'lips'?"));
  EXPECT_TRUE(refuses(with({"--tint", "lips=red"}), Fault::usage, "'red' is not a colour"));
  EXPECT_TRUE(refuses(with({"--set", "lips"}), Fault::usage, "LAYER=IMAGE"));
  EXPECT_TRUE(refuses(with({"--set", "lips=gone.png"}), Fault::io, "gone.png"));
  EXPECT_TRUE(refuses(with({"--format", "etc1"}), Fault::usage, "cannot hold etc1"));
  EXPECT_TRUE(refuses(merge_to("out/a.gif", {}), Fault::usage, ".png"));
  EXPECT_TRUE(refuses({"merge", "gone.toml", "-o", "out/a.png"}, Fault::io, "gone.toml"));
  EXPECT_FALSE(exists(path("out")));
}

TEST_F(Merge, NeverOverwritesALayer) {
  const Image before = image_at("look/gloss.png");
  EXPECT_TRUE(refuses(merge_to("look/gloss.png", {}), Fault::usage, "gloss.png"));
  EXPECT_EQ(image_at("look/gloss.png"), before);
}

}  // namespace
}  // namespace texelfit::test
