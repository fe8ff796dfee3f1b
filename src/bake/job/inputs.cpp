#include "bake/job/inputs.hpp"

#include <set>

#include "bake/files/folder.hpp"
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
