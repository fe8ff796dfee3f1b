#include "bake/project/init.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "bake/files/read.hpp"
#include "bake/files/words.hpp"
#include "bake/job/report_json.hpp"
#include "bake/project/art_survey.hpp"
#include "bake/project/project.hpp"

namespace texelfit {
namespace {

/// Enough for several thousand glyphs at kInitFontSize.
constexpr size_t kInitFontBytes = 4 * kMebibyte;
constexpr int kInitFontSize = 24;

/// Keys for a folder whose name has one of the words.
struct GroupGuess {
  std::array<std::string_view, 4> words;
  std::string_view keys;
};

constexpr auto kGroupGuesses = std::to_array<GroupGuess>({
    {{"ui", "gui", "hud", "icon"}, "importance = 4  # seen at full size, and for long\n"},
    {{"bg", "background", "sky", "scene"},
     "importance = 0.5\nmin-scale = 0.5  # may shrink to half its size\n"},
    {{"fx", "vfx", "effect", "particle"}, "min-scale = 0.5  # may shrink to half its size\n"},
    {{"normal", "bump", "mask", "lut"}, "content = \"data\"\n"},
});

/// JSON's strings and lists are TOML's too.
template <class Value>
std::string as_toml(const Value& value) {
  return json_text(Json(value), -1);
}

std::string group_toml(const std::string& folder, const ArtSurvey& art) {
  std::string text = fmt::format("\n[[textures]]\nname = {}\nfiles = [{}]\n",
                                 as_toml(folder.empty() ? "loose" : folder),
                                 as_toml(folder.empty() ? "*.*" : folder + "/**/*.*"));
  std::vector<std::string> left_out = art.left_out;
  std::erase_if(left_out, [&](const std::string& file) {
    return folder.empty() ? file.find('/') != std::string::npos : !file.starts_with(folder + "/");
  });
  if (!left_out.empty())
    text +=
        fmt::format("exclude = {}  # layers of looks, and sources of PNGs\n", as_toml(left_out));

  for (const auto& [words, keys] : kGroupGuesses) {
    if (has_any_word(folder, words)) return text.append(keys);
  }
  return text;
}

/// A file's stem, numbered if another has it.
std::string unused_name(const std::string& file, std::set<std::string>& used) {
  const std::string stem = to_text(path_from(file).stem());
  std::string name = stem;
  for (int number = 2; !used.insert(ascii_lower(name)).second; ++number)
    name = fmt::format("{}_{}", stem, number);
  return name;
}

std::string project_toml(const ArtSurvey& art) {
  const size_t bytes = art.gpu_bytes * 5 / 4 + art.fonts.size() * kInitFontBytes;
  std::string text = fmt::format(
      R"(# `texelfit build` bakes this folder for each target. Open baked/report.html afterwards.
version = 1
out = "baked"
engine = "generic"

# The budget is a guess: the art as ETC1, and a quarter more. Put your own figure here.
[target.old]
device = "gles2"
budget = "{0} MiB"
samplers = 8

[target.new]
device = "astc"
budget = "{0} MiB"
samplers = 16
)",
      bytes / kMebibyte + 1);
  for (const auto& [folder, images] : art.images) text += group_toml(folder, art);

  std::set<std::string> names;
  for (const auto& [font, faces] : art.fonts) {
    text += fmt::format(
        "\n[[font]]\nname = {}\nfonts = [{}]\nsize = {}\nformat = \"auto\"\ncharset = "
        "[\"ascii\"]\nchars = {}\n"
        "allow-missing = true  # until each font has only its own text\n",
        as_toml(unused_name(font, names)), as_toml(font), kInitFontSize, as_toml(art.texts));
    if (!faces.empty())
      text += fmt::format("face = {}  # of {}\n", as_toml(faces.front()), as_toml(faces));
  }
  for (const std::string& look : art.looks) {
    text +=
        fmt::format("\n[[look]]\nname = {}\nfile = {}\nas = \"pack\"  # or \"plan\", or \"both\"\n",
                    as_toml(unused_name(look, names)), as_toml(look));
  }
  return text;
}

}  // namespace

Result<InitOutcome> init_project(const Path& folder, const ThreadPool& pool,
                                 const Progress& progress) {
  const Path file = (folder / kProjectFileName).lexically_normal();
  if (std::error_code absent; exists(file, absent))
    return usage_error("it exists already; edit it, or delete it first").about(to_text(file));
  TEXELFIT_ASSIGN(const ArtSurvey art, survey_art(folder, pool, progress));
  int64_t images = 0;
  for (const auto& [name, files] : art.images) images += std::ssize(files);
  if (images == 0 && art.fonts.empty() && art.looks.empty())
    return bad_input("it holds no images, fonts or looks").about(to_text(folder));

  TEXELFIT_TRY(write_file(text_file(file, project_toml(art))));
  return InitOutcome{{{"project", to_text(file)},
                      {"images", images},
                      {"groups", std::ssize(art.images)},
                      {"fonts", std::ssize(art.fonts)},
                      {"looks", std::ssize(art.looks)}},
                     art.warnings};
}

}  // namespace texelfit
