// The font job, from reading the font to writing its files, beside FreeType drawing the same glyphs
// and keeping nothing. CPU time on one thread.

#include <fmt/core.h>
#include <freetype/freetype.h>

#include "bake/font/characters/charsets.hpp"
#include "bake/job/font/font_job.hpp"
#include "support/fonts.hpp"
#include "support/must.hpp"
#include "support/paths.hpp"
#include "support/stopwatch.hpp"

namespace texelfit::bench {
namespace {

constexpr int kSize = 32;
constexpr double kSecondsForEach = 2.5;

void draw_with_freetype(std::u32string_view characters) {
  FT_Library library = nullptr;
  FT_Face face = nullptr;
  FT_Error failure = FT_Init_FreeType(&library);
  if (failure == 0) failure = FT_New_Face(library, test::kCjkFont, test::kChineseFaceIndex, &face);
  if (failure == 0) failure = FT_Set_Pixel_Sizes(face, 0, kSize);
  for (const char32_t character : characters) {
    if (failure == 0)
      failure = FT_Load_Char(face, character, FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT);
  }
  FT_Done_FreeType(library);
  if (failure != 0) must(Status(io_error("FreeType cannot draw the font; install fonts-noto-cjk")));
}

void compare_with_freetype(const std::string& charset, const Path& out) {
  CharacterSet set;
  must(add_charsets(charset, set));
  const std::u32string characters = set.sorted();
  const FontJobOptions options{.fonts = {test::kCjkFont},
                               .faces = {test::kChineseFace},
                               .size = kSize,
                               .charsets = {charset}};
  const auto bake = [&] { must(write_files(must(run_font_job(options, out)).files)); };

  const double floor =
      best_seconds_of([&] { draw_with_freetype(characters); }, kSecondsForEach, Clock::cpu);
  const double ours = best_seconds_of(bake, kSecondsForEach, Clock::cpu);
  fmt::print("{:<16}{:>8}{:>12.3f}{:>12.3f}{:>8.2f}{:>12.1f}\n", charset, characters.size(), floor,
             ours, ours / floor, 1e6 * ours / static_cast<double>(characters.size()));
}

}  // namespace
}  // namespace texelfit::bench

int main() {
  const texelfit::test::ScratchFolder scratch;
  fmt::print("{:<16}{:>8}{:>12}{:>12}{:>8}{:>12}\n", "charset", "glyphs", "FreeType s",
             "texelfit s", "ratio", "us a glyph");
  for (const char* charset : {"ascii,gb2312-1", "U+4E00-9FA5"}) {
    texelfit::bench::compare_with_freetype(charset, scratch / "font.fnt");
  }
}
