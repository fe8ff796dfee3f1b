#include "cli/tool.hpp"
#include "support/fonts.hpp"

namespace texelfit::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class ShadersTool : public ToolTest {
 protected:
  ShadersTool() { put_image("hero.png", sprite_image({16, 16}, 1)); }

  static std::vector<std::string> bake_font(std::vector<std::string> more) {
    more.insert(more.begin(),
                {"font", kLatinFont, "-o", "out/a.fnt", "--size", "16", "--text", "AB"});
    return more;
  }
};

TEST_F(ShadersTool, GlslangAcceptsEveryGenericShader) {
  run_json({"shaders", "--engine", "generic", "-o", "out"});
  std::vector<std::string> command = files_in("out");
  EXPECT_THAT(command, testing::IsSupersetOf({"es100/split.frag", "es300/packed-font.vert"}));
  command.insert(command.begin(), "glslangValidator");
  const Outcome outcome = run_program(command, path("out"));
  EXPECT_EQ(outcome.exit_code, 0) << outcome.out;
}

TEST_F(ShadersTool, NguiFindsEveryVariantByName) {
  for (const nlohmann::json report = run_json({"shaders", "--engine", "ngui", "-o", "out"});
       const auto& shader : report["shaders"]) {
    const std::string title = shader["title"];
    const std::string name = shader["name"];
    EXPECT_EQ(title.find("Packed") != std::string::npos, name.starts_with("packed-font"));
    EXPECT_EQ(title.find("Premultiplied") != std::string::npos, name.ends_with("premultiplied"));
    const std::string hidden = "Hidden/" + title;
    const std::vector titles{title, hidden + " 1", hidden + " 2", hidden + " 3",
                             hidden + " (TextureClip)"};
    for (size_t variant = 0; variant < titles.size(); ++variant) {
      const std::string file = shader["files"].at(variant);
      EXPECT_THAT(file, HasSubstr("/Resources/"));
      EXPECT_THAT(text_at(file), HasSubstr("Shader \"" + titles[variant] + "\" {"));
    }
  }
}

TEST_F(ShadersTool, UnityUiShadersTakePartInMasking) {
  run_json({"shaders", "--engine", "unity", "-o", "out"});
  const std::string text = text_at("out/UI/split.shader");
  for (const std::string property : {"_Stencil", "_StencilComp", "_StencilOp", "_StencilReadMask",
                                     "_StencilWriteMask", "_ColorMask"}) {
    EXPECT_THAT(text, HasSubstr(property + " (\""));
    EXPECT_THAT(text, HasSubstr("[" + property + "]"));
  }
  EXPECT_THAT(text, HasSubstr("ZTest [unity_GUIZTestMode]"));
}

TEST_F(ShadersTool, SplitNamesItsShaderAndWritesItForAnEngine) {
  EXPECT_THAT(run({"split", "hero.png", "-o", "named"}).out, HasSubstr("shader 'split'; --engine"));
  EXPECT_THAT(files_in("named"), testing::ElementsAre("hero_A.ktx", "hero_S.ktx"));

  const Outcome outcome = run({"split", "hero.png", "-o", "out", "--layout", "stacked",
                               "--premultiply", "--engine", "unity"});
  EXPECT_THAT(outcome.out,
              HasSubstr("'Texelfit/UI/Stacked Premultiplied', written to out/shaders"));
  EXPECT_THAT(files_in("out/shaders"), testing::ElementsAre("Sprites/stacked-premultiplied.shader",
                                                            "UI/stacked-premultiplied.shader"));
}

TEST_F(ShadersTool, AnOrdinaryTextureNeedsNone) {
  std::vector<std::string> encode{"encode",   "hero.png", "-o",       "out",
                                  "--format", "rgba8",    "--engine", "generic"};
  EXPECT_THAT(run(encode).out, Not(HasSubstr("shader")));
  EXPECT_TRUE(files_in("out/shaders").empty());
  encode.emplace_back("--premultiply");
  EXPECT_EQ(run_json(encode)["assets"][0]["shader"], "sprite-premultiplied");
  EXPECT_THAT(files_in("out/shaders"), Contains("es100/sprite-premultiplied.frag"));
}

TEST_F(ShadersTool, NguiRefusesIconsInAPackedFont) {
  EXPECT_TRUE(refuses(bake_font({"--icon", "U+E000=hero.png", "--engine", "ngui"}), Fault::usage,
                      "cannot express a colour icon"));
  EXPECT_TRUE(files_in("out").empty());
  run_json(bake_font({"--icon", "U+E000=hero.png", "--engine", "unity"}));
  EXPECT_THAT(files_in("out"), Contains("shaders/UI/packed-font.shader"));
}

}  // namespace
}  // namespace texelfit::test
