#include "cli/tool.hpp"

namespace texelfit {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Batch : public test::ToolTest {
 protected:
  void put_sprite(std::string_view name) const { put_image(name, test::sprite_image({12, 12}, 1)); }
};

TEST_F(Batch, FoldersAreMirroredWhateverTheirNames) {
  put_sprite("my art/角色/主角 1.PNG");
  put_sprite("my art/v1.2.png");
  put_text("my art/notes.txt", "not an image");
  put_text("my art/._v1.2.png", "left by macOS");
  EXPECT_THAT(run({"encode", "my art/", "-o", "输出", "--format", "rgba8"}).out,
              HasSubstr("2 assets"));
  EXPECT_THAT(files_in("输出"), ElementsAre("v1.2.ktx", "角色/主角 1.ktx"));
}

TEST_F(Batch, LinkedFoldersAreFollowedButNotInCircles) {
  put_sprite("library/hero.png");
  create_directory(path("art"));
  create_directory_symlink(path("library"), path("art/link"));
  create_directory_symlink(path("art"), path("art/itself"));
  create_directory_symlink(path("art"), path("library/back"));
  run_json({"encode", "art", "-o", "out", "--format", "rgba8"});
  EXPECT_THAT(files_in("out"), ElementsAre("link/hero.ktx"));
}

TEST_F(Batch, ADepfileListsSubfoldersAndReplacesNoOutput) {
  put_sprite("art/people/hero.png");
  run_json({"split", "art", "-o", "out", "--depfile", "art.d"});
  EXPECT_THAT(text_at("art.d"),
              testing::StartsWith(
                  "out/people/hero_S.ktx out/people/hero_A.ktx: \\\n  art \\\n  art/people \\\n"));
  EXPECT_TRUE(refuses({"split", "art", "-o", "out", "--depfile", "out/people/hero_S.ktx"},
                      Fault::usage, "--depfile"));
}

TEST_F(Batch, ABadFileIsNamedAndTheRestAreDone) {
  put_text("art/a.png", "not an image");
  put_sprite("art/b.png");
  const test::Outcome outcome = run({"split", "art", "-o", "out", "--json"});
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_THAT(outcome.err, HasSubstr("art/a.png"));
  EXPECT_EQ(nlohmann::json::parse(outcome.out)["errors"][0]["code"], 3);
  EXPECT_THAT(files_in("out"), ElementsAre("b_A.ktx", "b_S.ktx"));
  EXPECT_TRUE(refuses({"split", "absent.png", "-o", "out"}, Fault::io, "absent.png"));
}

TEST_F(Batch, TwoInputsCannotShareAnOutput) {
  put_sprite("art/hero.png");
  put_sprite("art/Hero.tga");
  EXPECT_TRUE(refuses({"split", "art", "-o", "out"}, Fault::usage, "would both be written"));
  EXPECT_THAT(files_in("out"), testing::IsEmpty());
  EXPECT_EQ(run_json({"split", "art/hero.png", "./art/hero.png", "-o", "out"})["assets"].size(),
            1U);
}

TEST_F(Batch, NoInputIsOverwritten) {
  put_sprite("art/hero.png");
  put_sprite("art/hero_A.png");
  EXPECT_TRUE(refuses({"split", "art", "-o", "art", "--container", "png"}, Fault::usage,
                      "hero_A.png: it is an input"));
  EXPECT_TRUE(refuses({"decode", "art/hero.png", "-o", "art/../art/hero.png"}, Fault::usage,
                      "is an input"));
}

TEST_F(Batch, ASecondRunDoesNotTakeItsOwnOutputs) {
  put_sprite("here/hero.png");
  put_sprite("below/hero.png");
  for (int round = 0; round < 2; ++round) {
    run_json({"split", "here", "-o", "here", "--container", "png"});
    run_json({"split", "below", "-o", "below/out", "--container", "png"});
  }
  EXPECT_THAT(files_in("here"), ElementsAre("hero.png", "hero_A.png", "hero_S.png"));
  EXPECT_THAT(files_in("below"), ElementsAre("hero.png", "out/hero_A.png", "out/hero_S.png"));
}

TEST_F(Batch, ThreadsDoNotChangeTheBytes) {
  put_image("hero.png", test::sprite_image({300, 200}, 1));
  for (const std::string threads : {"1", "0"}) {
    run_json(
        {"split", "hero.png", "-o", threads, "--threads", threads, "--mips", "--effort", "fast"});
    run_json({"encode", "hero.png", "-o", threads, "--threads", threads, "--format", "astc-6x6",
              "--effort", "fastest"});
  }
  for (const std::string& name : files_in("1"))
    EXPECT_TRUE(text_at("0/" + name) == text_at("1/" + name)) << name;
}

TEST_F(Batch, HelpEndsInExamplesAndMistakesExitWithOne) {
  EXPECT_THAT(run({"split", "--help"}).out, HasSubstr("Examples:\n  texelfit split "));
  EXPECT_TRUE(refuses({"spilt"}, Fault::usage, "did you mean 'split'"));
  EXPECT_TRUE(refuses({"split", "a.png"}, Fault::usage, "--out is required"));
  EXPECT_TRUE(
      refuses({"split", "a.png", "-o", "out", "--max-size", "0"}, Fault::usage, "from 1 to 16384"));
}

TEST_F(Batch, QuietPrintsNothing) {
  put_sprite("hero.png");
  const test::Outcome outcome = run({"split", "hero.png", "-o", "out", "--quiet"});
  EXPECT_EQ(outcome.out + outcome.err, "");
}

}  // namespace
}  // namespace texelfit
