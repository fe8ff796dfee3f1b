#include "bake/job/inputs.hpp"

#include <algorithm>
#include <set>

#include "bake/files/image_file.hpp"
#include "bake/files/texture_file.hpp"

namespace texelfit {
namespace {

Result<std::vector<ImageInput>> inputs_in_folder(const Path& folder, const Path& out) {
  TEXELFIT_ASSIGN(const std::vector<Path> files, images_under(folder));
  const Path out_identity = identity_of(out);
  std::vector<ImageInput> inputs;
  for (const Path& file : files) {
    if (lies_within(identity_of(file), out_identity) && is_baked_png(file)) continue;
    inputs.push_back({file, out / file.lexically_relative(folder).replace_extension()});
  }
  if (!inputs.empty()) return inputs;
  return bad_input(files.empty() ? "the folder holds no PNG, JPEG, TGA, BMP or PSD images"
                                 : "the folder holds only earlier outputs; to use them as input, "
                                   "give -o another folder")
      .about(to_text(folder));
}

}  // namespace

Result<FolderWalk> walk_folder(const Path& folder) {
  FolderWalk found;
  std::error_code error;
  std::filesystem::recursive_directory_iterator walk(
      folder, std::filesystem::directory_options::follow_directory_symlink, error);
  std::set<Path> linked;
  for (Path last = folder; error || walk != decltype(walk)(); walk.increment(error)) {
    if (error) return io_error("cannot be listed: " + error.message()).about(to_text(last));
    last = walk->path();
    std::error_code broken_link;
    const bool is_folder = walk->is_directory(broken_link);
    // Such as .git, and the "._hero.png" that macOS leaves on shared drives.
    const bool hidden = to_text(last.filename()).starts_with('.');
    const bool loops = is_folder && walk->is_symlink(broken_link) &&
                       (lies_within(identity_of(last.parent_path()), identity_of(last)) ||
                        !linked.insert(identity_of(last.parent_path()) / last.filename()).second);
    if (hidden || loops) {
      walk.disable_recursion_pending();
    } else {
      (is_folder ? found.folders : found.files).push_back(last);
    }
  }
  std::ranges::sort(found.files);
  return found;
}

Result<std::vector<Path>> files_under(const Path& folder, bool (*wanted)(const Path&)) {
  TEXELFIT_ASSIGN(FolderWalk found, walk_folder(folder));
  std::erase_if(found.files, [wanted](const Path& file) { return !wanted(file); });
  return std::move(found.files);
}

Result<std::vector<Path>> images_under(const Path& folder) {
  return files_under(folder, has_image_extension);
}

ImageInputs find_images(std::span<const Path> arguments, const Path& out) {
  ImageInputs found;
  for (const Path& argument : arguments) {
    if (std::error_code missing; !is_directory(argument, missing)) {
      found.images.push_back({argument, out / argument.stem()});
    } else if (const auto inputs = inputs_in_folder(argument, out)) {
      found.images.insert(found.images.end(), inputs->begin(), inputs->end());
    } else {
      found.failures.push_back(inputs.error());
    }
  }
  // Naming one file twice is not a clash.
  std::set<std::pair<Path, Path>> seen;
  std::erase_if(found.images, [&](const ImageInput& input) {
    return !seen.emplace(identity_of(input.source), input.stem).second;
  });
  return found;
}

}  // namespace texelfit
