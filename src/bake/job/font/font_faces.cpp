#include "bake/job/font/font_faces.hpp"

#include <fmt/core.h>

#include "bake/files/read.hpp"

namespace texelfit {
namespace {

constexpr size_t kMaxFontFileBytes = 512 * kMebibyte;

struct FaceChoice {
  std::string file_name;
  std::vector<FaceName> faces;
  const FaceName* chosen = nullptr;
};

Status give_face(std::string_view wanted, std::span<FaceChoice> files) {
  // Every file has a face 0, but a number is meant for one that offers a choice.
  for (const size_t least_faces : {2, 1}) {
    for (FaceChoice& file : files) {
      if (file.chosen != nullptr || file.faces.size() < least_faces) continue;
      file.chosen = find_face(file.faces, wanted);
      if (file.chosen != nullptr) return {};
    }
  }
  std::string message = fmt::format("--face '{}' is not found", wanted);
  for (const FaceChoice& file : files) {
    message += fmt::format("\n{} has:{}", file.file_name, face_listing(file.faces));
  }
  return usage_error(message);
}

}  // namespace

Result<ChosenFaces> choose_faces(std::span<const Path> files, std::span<const std::string> wanted,
                                 std::string_view hint) {
  if (wanted.size() > files.size()) return usage_error("give at most one --face for each FONT");
  ChosenFaces result;
  std::vector<FaceChoice> choices;
  for (const Path& path : files) {
    TEXELFIT_ASSIGN(Bytes content, read_file(path, kMaxFontFileBytes));
    TEXELFIT_ASSIGN(std::vector<FaceName> faces, list_faces(content).about(to_text(path)));
    choices.push_back({to_text(path), std::move(faces)});
    result.contents.push_back(std::move(content));
  }
  for (size_t i = 0; i < wanted.size(); ++i) {
    const std::span<FaceChoice> all = choices;
    TEXELFIT_TRY(give_face(wanted[i], wanted.size() == files.size() ? all.subspan(i, 1) : all));
  }

  for (size_t i = 0; i < choices.size(); ++i) {
    auto& [file_name, faces, chosen] = choices[i];
    if (chosen == nullptr && !hint.empty()) chosen = find_face(faces, hint);
    if (chosen == nullptr && faces.size() > 1) {
      result.notes.push_back(
          fmt::format("{} has {} faces and the first is baked; choose with --face:{}", file_name,
                      faces.size(), face_listing(faces)));
    }
    result.fonts.push_back(
        {file_name, result.contents[i], chosen != nullptr ? *chosen : faces.front()});
  }
  return result;
}

}  // namespace texelfit
