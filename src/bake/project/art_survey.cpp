#include "bake/project/art_survey.hpp"

#include <algorithm>
#include <atomic>
#include <set>

#include "bake/files/image_file.hpp"
#include "bake/files/text.hpp"
#include "bake/job/inputs.hpp"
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
  const std::string path = ascii_lower(to_text(file));
  const auto mentions = [&](std::string_view word) { return path.find(word) != std::string::npos; };
  return has_extension(file, {".po"}) ||
         (has_extension(file, {".txt", ".csv", ".json", ".xml"}) &&
          std::ranges::any_of(
              std::array{"text", "lang", "local", "i18n", "string", "dialog", "char"}, mentions));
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
  TEXELFIT_ASSIGN(const FolderWalk walk, walk_folder(folder));
  const std::vector<Path>& files = walk.files;
  ArtSurvey survey;
  std::set<Path> layers;
  for (const Path& file : files) {
    const Path relative = file.lexically_relative(folder);
    if (has_extension(file, {".ttf", ".otf", ".ttc"})) survey.fonts.push_back(to_text(relative));
    if (looks_like_game_text(relative)) survey.texts.push_back(to_text(relative));
    if (!has_extension(file, {".toml"})) continue;
    const Result<Look> look = read_look(file);
    const Result<LookPack> pack = look ? load_look(*look, pool.runner()) : look.error();
    if (!pack) continue;
    survey.looks.push_back(to_text(relative));
    survey.gpu_bytes += info(Format::rgba8).level_bytes(pack->size);
    for (const Path& input : look->inputs()) layers.insert(identity_of(input));
  }

  std::vector<Path> images;
  for (const Path& file : files) {
    const Path relative = file.lexically_relative(folder);
    if (!has_image_extension(file) || *relative.begin() == "baked") continue;
    if (layers.contains(identity_of(file))) {
      survey.layers.push_back(to_text(relative));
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
