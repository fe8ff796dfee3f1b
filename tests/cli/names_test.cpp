// Names that come from a game's files are text: they place no output and write no code.

#include <algorithm>

#include "cli/tool.hpp"
#include "support/fonts.hpp"

namespace texelfit::test {
namespace {

using Names = ToolTest;

TEST_F(Names, OfAssetsAndTargetsStayInTheOutputFolderAndOutOfShaders) {
  const std::vector<std::string> images{"art/...png", "art/..\\..\\..\\..\\x; discard; {.png"};
  for (const std::string& image : images) put_image("game/" + image, sprite_image({8, 8}, 1));
  put_image("outside/a.png", sprite_image({8, 8}, 2));
  put_text("game/look.toml",
           "[[layer]]\nname = '../../*/ discard; //'\nimage = '../outside/a.png'\nlive = true");
  put_text("game/texelfit.toml", std::string(R"(
    engine = "unity"
    [target."}; discard; {"]
    [[textures]]
    name = "../../../discard"
    files = ["art/*.png", "art/../../outside/*.png"]
    [[look]]
    name = "${layers} discard;"
    file = "look.toml"
    as = "both"
    samplers = 2
    [[font]]
    name = "x; discard;"
    size = 8
    text = "A"
    fonts = ")") + kLatinFont + '"');
  const std::vector<std::string> inputs = files_in(".");
  run_json({"build", "game"});

  int shaders = 0;
  for (const std::string& file : files_in(".")) {
    if (std::ranges::count(inputs, file) > 0 || file.starts_with("game/.texelfit-cache/")) continue;
    EXPECT_THAT(file, testing::StartsWith("game/baked/"));
    for (const char* extension : {".vert", ".frag", ".glsl", ".cginc", ".shader"}) {
      if (!file.ends_with(extension)) continue;
      EXPECT_THAT(text_at(file), testing::Not(testing::HasSubstr("discard;"))) << file;
      ++shaders;
    }
  }
  EXPECT_GT(shaders, 5);
}

}  // namespace
}  // namespace texelfit::test
