#include "cli/tool.hpp"
#include "support/fonts.hpp"

namespace texelfit {
namespace {

using Report = test::ToolTest;

TEST_F(Report, WorksInChromiumAndKeepsNamesAsText) {
  SKIP_WITHOUT_NODE_PACKAGES();
  const std::string hostile = "art/<!--<script></script><img src=x onerror=document.title=1>";
  put_image(hostile + ".png", Image({16, 16}, {0, 0, 0, 255}));
  put_image("art/noise.png", test::noise_image({48, 48}, 1));
  put_image("art/sky.png", test::painted_image({48, 48}, 2));
  put_text("texelfit.toml", std::string() +
                                "[[textures]]\nfiles = 'art'\nformat = 'etc1'\n[[font]]\nname = "
                                "'body'\nsize = 16\nfonts = '" +
                                test::kLatinFont + "'");
  run_json({"build"});
  // The page must need nothing beside it.
  put_text("alone/report.html", text_at("baked/report.html"));

  const auto seen = run_peer("use-report.js", {"alone/report.html", "font"});
  EXPECT_EQ(seen["worstFirst"][0], "art/noise");
  EXPECT_THAT(seen["reason"], testing::HasSubstr("etc1"));
  EXPECT_EQ(seen["controlsWork"],
            nlohmann::json({{"wipe", true}, {"zoom", true}, {"ground", true}, {"errorMap", true}}));
  EXPECT_EQ(seen["byName"], nlohmann::json({hostile, "art/noise", "art/sky", "body (font)"}));
  EXPECT_EQ(seen["found"], nlohmann::json({"body (font)"}));
  EXPECT_THAT(seen["gallery"],
              testing::IsSupersetOf({"a line of text", "red channel", "green channel"}));
  EXPECT_THAT(seen["title"], testing::EndsWith("texture memory"));
  EXPECT_THAT(seen["schemes"], testing::Each(testing::AnyOf("data", "file")));
}

}  // namespace
}  // namespace texelfit
