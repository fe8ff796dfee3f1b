#include "bake/job/look/merge_job.hpp"

#include <fmt/core.h>

#include "bake/job/texture/encode_job.hpp"
#include "bake/job/texture/split_job.hpp"
#include "bake/look/edit.hpp"
#include "bake/look/load.hpp"
#include "bake/look/look_file.hpp"
#include "runtime/compose/compositor.hpp"

namespace texelfit {
namespace {

Result<Container> container_named_by(const Path& out) {
  std::string known;
  for (const ContainerInfo& row : all_containers()) {
    if (lower_extension(out) == fmt::format(".{}", row.name)) return row.value;
    known += fmt::format(" .{}", row.name);
  }
  return usage_error(fmt::format("-o {}: end the name in one of{}", to_text(out), known));
}

Format default_merge_format(const TextureOptions& options) {
  const EngineInfo& engine = info(options.engine);
  if (engine.container_for(Format::rgba8, options.container)) return Format::rgba8;
  if (options.container == Container::astc) return Format::astc_4x4;
  return engine.shaders.draws({engine.textures.split_layout}) ? Format::etc1 : Format::etc2_rgba;
}

Result<EncodeJobOptions> encoding_of(const MergeJobOptions& options) {
  EncodeJobOptions encoding = options.encode;
  TEXELFIT_ASSIGN(encoding.texture.container, container_named_by(options.out));
  encoding.texture.extension = to_text(options.out.extension());
  encoding.format = options.format.value_or(default_merge_format(encoding.texture));
  return encoding;
}

Status apply_edits(const MergeJobOptions& options, Look& look) {
  for (const std::string& edit : options.set) TEXELFIT_TRY(set_image(look, edit).about("--set"));
  for (const std::string& edit : options.tint) TEXELFIT_TRY(set_tint(look, edit).about("--tint"));
  for (const std::string& name : options.hide) {
    TEXELFIT_ASSIGN(LookLayer * layer, look.layer_named(name).about("--hide"));
    layer->style.visible = false;
  }
  return {};
}

Result<BakedAsset> bake_as_pair(Image picture, const Path& stem, const EncodeJobOptions& encoding,
                                const Runner& runner) {
  TEXELFIT_ASSIGN(const TextureJob job, split_job({.texture = encoding.texture}));
  TEXELFIT_ASSIGN(BakedAsset asset, job.bake(std::move(picture), stem, runner));
  if (asset.report.psnr < encoding.min_psnr) {
    return limit_error(fmt::format("the split pair reaches {:.2f} dB, under --min-psnr {}",
                                   asset.report.psnr, *encoding.min_psnr));
  }
  const std::vector<OutputRecord>& outputs = asset.report.outputs;
  asset.report.notes.push_back(
      outputs.size() == 1 ? "it has alpha, so that is stacked with the colour"
                          : fmt::format("it has alpha, so it is split into {} and {}",
                                        to_text(outputs[0].path), to_text(outputs[1].path)));
  return asset;
}

}  // namespace

Options options_of(MergeJobOptions& options) {
  Options texture = options_of(options.encode);
  std::erase_if(texture, [](const Option& option) {
    return option.name == "format" || option.name == "container";
  });
  return Options{
             required(path_option("LOOK", "", "A look file (TOML)", options.look)),
             output_option("FILE", "The image or texture to write; its extension says which kind",
                           options.out),
             text_option("set", "LAYER=IMAGE", "Show one of a layer's options, or any other image",
                         options.set),
             text_option("tint", "LAYER=#RRGGBBAA", "Change a layer's tint", options.tint),
             text_option("hide", "LAYER", "Leave a layer out", options.hide),
             choice_option("format", "The texture format (default rgba8); etc1 splits off alpha",
                           encodable_formats(), options.format),
         } +
         texture;
}

Result<Image> merged_picture(Look look, const Runner& runner) {
  for (LookLayer& layer : look.layers) layer.options.resize(1);
  TEXELFIT_ASSIGN(const LookPack pack, load_look(look, runner));
  return merge_layers(pack.stack(), pack.size, pack.space, false, runner);
}

Result<BakedAsset> merge_look(const MergeJobOptions& options, const Runner& runner) {
  TEXELFIT_ASSIGN(const EncodeJobOptions encoding, encoding_of(options));
  TEXELFIT_ASSIGN(const TextureJob job, encode_job(encoding));
  TEXELFIT_ASSIGN(Look look, read_look(options.look));
  TEXELFIT_TRY(apply_edits(options, look));
  TEXELFIT_ASSIGN(Image picture, merged_picture(look, runner));

  const bool splits = encoding.format == Format::etc1 && !encoding.drop_alpha &&
                      classify_alpha(picture) != AlphaKind::opaque;
  const Path stem = Path(options.out).replace_extension();
  TEXELFIT_ASSIGN(BakedAsset asset,
                  (splits ? bake_as_pair(std::move(picture), stem, encoding, runner)
                          : job.bake(std::move(picture), stem, runner))
                      .about(to_text(options.look)));
  asset.report.source = options.look;
  asset.report.facts.push_back({"layers", std::ssize(look.layers)});
  asset.report.inputs = look.inputs();
  return asset;
}

}  // namespace texelfit
