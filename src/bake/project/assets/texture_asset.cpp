#include "bake/project/assets/texture_asset.hpp"

#include "bake/job/texture/encode_job.hpp"
#include "bake/job/texture/texture_job.hpp"
#include "bake/project/assets/previews.hpp"

namespace texelfit {

Result<BuiltAsset> make_texture(const Path& source, const TextureRecipe& recipe,
                                const TextureCandidate& candidate, const BuildContext& context) {
  const Runner& runner = context.runner;
  const TextureOptions& options = recipe.encode.texture;
  const bool shrunk = candidate.shrunk_side > 0;
  TEXELFIT_ASSIGN(TextureSubject subject, read_subject(source, recipe, context));
  const Size source_size = subject.image.size();
  const Picture full =
      shrunk ? picture_of(subject.image, subject.shape, 0, Layout::plain, runner) : Picture();
  Picture picture = picture_of(std::move(subject.image), subject.shape, candidate.shrunk_side,
                               candidate.storage.layout, runner);
  const StoredImage stored =
      store(picture, candidate.storage, {options.effort, recipe.encode.dither}, runner);

  Image drawn = sample_area(stored, 0, Rect::of(stored.notes.picture), runner);
  if (shrunk) drawn = stretch_to(full, drawn, runner);
  const double shrunk_error = shrunk ? stretched_error(full, drawn, runner) : 0;
  const ComparedPictures compared =
      compare_pictures((shrunk ? full : picture).subject(), drawn, stored.notes);
  drawn = {};

  std::vector<std::string> notes;
  if (subject.storage) notes = notes_on_format(picture, *subject.storage, *recipe.encode.format);
  BakedAsset baked = finish_texture(
      std::move(picture), stored,
      paths_for(candidate.storage, context.placeholder_folder() / "", options), options, runner);
  baked.report.notes.insert(baked.report.notes.end(), notes.begin(), notes.end());
  if (shrunk) {
    baked.report.psnr = psnr(shrunk_error);
    baked.report.rgba8_bytes = Storage{Format::rgba8}.gpu_bytes(full);
  }
  baked.report.facts.push_back({"source_width", source_size.width});
  baked.report.facts.push_back({"source_height", source_size.height});
  TEXELFIT_ASSIGN(BuiltAsset asset, keep_asset("texture", std::move(baked), context));
  TEXELFIT_TRY(add_picture(asset, "before", compared.before, context));
  TEXELFIT_TRY(add_picture(asset, "after", compared.after, context));
  return asset;
}

void name_texture(BuiltAsset& asset, const std::string& name) {
  asset.name = name;
  for (NamedBlob& file : asset.files) file.name.insert(0, name);
  for (OutputRecord& output : asset.report.outputs)
    output.path = path_from(name + to_text(output.path));
}

}  // namespace texelfit
