#include "bake/project/art_survey.hpp"

#include <algorithm>
#include <atomic>
#include <set>

#include "bake/files/folder.hpp"
#include "bake/files/image_file.hpp"
#include "bake/files/text.hpp"
#include "bake/files/words.hpp"
#include "bake/font/characters/game_text.hpp"
#include "bake/font/glyphs/faces.hpp"
#include "bake/look/load.hpp"
#include "bake/look/look_file.hpp"
#include "runtime/image/alpha.hpp"

namespace texelfit {
namespace {

bool has_extension(const Path& file, std::initializer_list<std::string_view> extensions) {
  return std::ranges::count(extensions, lower_extension(file)) > 0;
}

/// Any .po file; other text only where its path says what it is, since a game has data files too.
bool looks_like_game_text(const Path& file) {
  constexpr auto kWords = std::to_array<std::string_view>(
      {"text", "lang", "language", "locale", "localization", "localisation", "translation",
       "string", "dialog", "dialogue", "chars", "charset"});
  const std::string path = to_text(file);
  const bool has_numeronym = path.find("i18n") != path.npos || path.find("l10n") != path.npos;
  return has_extension(file, {".po"}) ||
         (is_game_text(lower_extension(file)) && (has_numeronym || has_any_word(path, kWords)));
}

/// A CJK collection has a face for each region, and they draw the same characters differently.
std::string_view region_of_text(std::span<const std::string> texts) {
  constexpr auto kRegions = std::to_array<Named<std::string_view>>({{"hk", " HK"},
                                                                    {"tw", " TC"},
                                                                    {"hant", " TC"},
                                                                    {"zh", " SC"},
                                                                    {"chinese", " SC"},
                                                                    {"ja", " JP"},
                                                                    {"ko", " KR"}});
  for (const std::string& path : texts) {
    for (const auto& [language, region] : kRegions) {
      if (has_any_word(path, {&language, 1})) return region;
    }
  }
  return {};
}

std::vector<std::string> faces_of(const Path& font, std::string_view region) {
  // The build will report a bad file.
  const Result<Bytes> file = read_file(font);
  const Result<std::vector<FaceName>> faces = file ? list_faces(*file) : file.error();
  if (!faces || faces->size() < 2) return {};
  std::vector<std::string> names(faces->size());
  std::ranges::transform(*faces, names.begin(), &FaceName::full);
  const auto suited = std::ranges::find_if(
      names, [&](const std::string& name) { return name.find(region) != name.npos; });
  if (suited != names.end()) std::rotate(names.begin(), suited, suited + 1);
  return names;
}

/// Gives the files that the look is made of.
Result<std::vector<Path>> add_look(const Path& file, const std::string& name, const Runner& runner,
                                   ArtSurvey& survey) {
  TEXELFIT_ASSIGN(const Look look, read_look(file));
  TEXELFIT_ASSIGN(const LookPack pack, load_look(look, runner));
  survey.looks.push_back(name);
  survey.gpu_bytes += info(Format::rgba8).level_bytes(pack.size);
  return look.inputs();
}

bool is_meant_as_look(const Path& file) {
  if (!has_extension(file, {".toml"})) return false;
  const Result<std::string> text = read_text(file);
  return text && text->find("layer") != text->npos;
}

/// Both would be baked under one name.
bool has_png_twin(const Path& file, std::span<const Path> sorted_files) {
  return lower_extension(file) != ".png" &&
         std::ranges::binary_search(sorted_files, Path(file).replace_extension(".png"));
}

size_t etc1_bytes_of(std::span<const Path> images, const ThreadPool& pool,
                     const Progress& progress) {
  std::atomic<size_t> total = 0;
  for_each_file(images, pool, progress, [&](size_t index) {
    // The build will report a bad file.
    const Result<Image> image = read_image(images[index]);
    if (image)
      total += info(Format::etc1).level_bytes(image->size()) *
               (classify_alpha(*image) == AlphaKind::opaque ? 1 : 2);
  });
  return total;
}

}  // namespace

Result<ArtSurvey> survey_art(const Path& folder, const ThreadPool& pool, const Progress& progress) {
  TEXELFIT_ASSIGN(FolderWalk walk, walk_folder(folder));
  std::vector<Path>& files = walk.files;
  std::erase_if(
      files, [&](const Path& file) { return *file.lexically_relative(folder).begin() == "baked"; });
  ArtSurvey survey;
  std::set<Path> layers;
  for (const Path& file : files) {
    const Path relative = file.lexically_relative(folder);
    if (has_extension(file, {".ttf", ".otf", ".ttc"})) survey.fonts.push_back({to_text(relative)});
    if (looks_like_game_text(relative)) survey.texts.push_back(to_text(relative));
    if (!is_meant_as_look(file)) continue;
    if (const auto inputs = add_look(file, to_text(relative), pool.runner(), survey)) {
      for (const Path& input : *inputs) layers.insert(identity_of(input));
    } else {
      survey.warnings.push_back("not taken as a look: " + inputs.error().message);
    }
  }
  for (FoundFont& font : survey.fonts)
    font.faces = faces_of(folder / path_from(font.file), region_of_text(survey.texts));

  std::vector<Path> images;
  for (const Path& file : files) {
    const Path relative = file.lexically_relative(folder);
    if (!has_image_extension(file)) continue;
    if (layers.contains(identity_of(file)) || has_png_twin(file, files)) {
      survey.left_out.push_back(to_text(relative));
    } else {
      images.push_back(file);
      survey.images[relative.has_parent_path() ? to_text(*relative.begin()) : ""].push_back(
          to_text(relative));
    }
  }
  survey.gpu_bytes += etc1_bytes_of(images, pool, progress);
  return survey;
}

}  // namespace texelfit
