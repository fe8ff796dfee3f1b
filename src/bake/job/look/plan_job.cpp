#include "bake/job/look/plan_job.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bake/engine/look_material.hpp"
#include "bake/job/shader_job.hpp"
#include "bake/job/texture/texture_options.hpp"
#include "bake/look/load.hpp"
#include "bake/look/look_file.hpp"
#include "bake/texture/measure.hpp"
#include "bake/texture/texture_codec.hpp"
#include "runtime/compose/compositor.hpp"
#include "runtime/image/arrange.hpp"

namespace texelfit {
namespace {

constexpr int kMaxSamplers = 256;
constexpr int kMaxUniformVectors = 224;

/// What cutting out and merging ahead of time have cost, in the visible measure.
double plan_psnr(const LookPack& look, const Plan& plan, const Runner& runner) {
  LayerStack planned;
  for (const Pass& pass : plan.passes) {
    for (const Slot& slot : pass.slots) {
      const Cutout& cutout = *slot.options.front();
      if (cutout.area.empty()) continue;
      planned.push_back(
          {std::make_shared<const SparseImage>(cutout.pixels.view()), {}, slot.style});
      planned.back().style.offset = {cutout.area.x, cutout.area.y};
    }
  }
  const auto merged = [&](const LayerStack& stack) {
    return merge_layers(stack, look.size, look.space, false, runner);
  };
  return measure(merged(look.stack()), merged(planned), Measures::straight, runner).visible();
}

AssetReport plan_report(const LookPack& look, const Planning& planning, const Runner& runner) {
  const Plan& plan = planning.plan();
  AssetReport report{.psnr = plan_psnr(look, plan, runner)};
  const std::vector<size_t> changeable = plan.changeable_layers();
  std::vector<std::string> frozen;
  for (size_t index = 0; index < look.layers.size(); ++index) {
    const PackedLayer& layer = look.layers[index];
    report.rgba8_bytes += (layer.live ? layer.options.size() : 1) * look.size.area() * sizeof(Rgba);
    if (layer.live && std::ranges::count(changeable, index) == 0) frozen.push_back(layer.name);
  }
  if (!frozen.empty()) {
    report.notes.push_back(fmt::format(
        "warning: these live layers are merged, and cannot change: {}", fmt::join(frozen, ", ")));
  }
  report.facts = {{"strategy", std::string(name_in(kStrategies, planning.strategy()))},
                  {"layers", std::ssize(look.layers)}};
  return report;
}

void add_sheets(BakedAsset& baked, const Plan& plan, const std::vector<SheetFile>& sheets,
                const Path& out, Container container, bool bottom_first, const Runner& runner) {
  std::vector<BakedAsset> parts(sheets.size());
  runner.for_each(static_cast<int>(sheets.size()), [&](size_t index) {
    const auto& [path, pass, sheet, version] = sheets[index];
    Image image = paint_sheet(plan.passes[pass], sheet, version);
    if (bottom_first) flip_rows(image.view());
    parts[index].add_texture(out / path_from(path), "page", container,
                             encode_texture(image, Format::rgba8, {}),
                             {.content = Content::data, .bottom_first = bottom_first});
  });
  for (BakedAsset& part : parts) {
    baked.report.outputs.push_back(part.report.outputs.front());
    std::ranges::move(part.files, std::back_inserter(baked.files));
  }
}

}  // namespace

Options options_of(PlanJobOptions& options) {
  PlanLimits& limits = options.limits;
  return {
      required(integer_option("samplers", "N", "The device's texture units (GLES2 promises 8)",
                              limits.samplers, 1, kMaxSamplers)),
      integer_option("reserved", "N", "Those that shadows, lighting and the like take (default 0)",
                     limits.reserved, 0, kMaxSamplers),
      integer_option("reserved-uniforms", "N",
                     "Fragment uniform vectors that your own shader takes (default 0)",
                     limits.reserved_uniforms, 0, kMaxUniformVectors),
      choice_option("strategy", "auto (default) takes the fewest passes, then bytes sampled",
                    kStrategies, options.strategy),
      choice_option("device", "The oldest class of device that must draw it (default gles2)",
                    kDevices, limits.device),
      integer_option("page-size", "N", "The longest side of an atlas (default 2048)",
                     limits.page_side, 4, kMaxImageSide),
      engine_option(options.engine, "unity and ngui add ShaderLab to the GLSL"),
      choice_option("container", "The kind of texture file (default ktx; png for Unity)",
                    all_containers(), options.container),
  };
}

Result<PlanAsset> run_plan_job(const PlanJobOptions& options, const Path& out,
                               const Runner& runner) {
  const EngineInfo& engine = info(options.engine);
  if (!engine.shaders.takes_plans) {
    return usage_error(fmt::format(
        "a plan's shaders do not load in {}; use `texelfit merge` or `texelfit pack`, or port "
        "those of --engine generic",
        engine.name));
  }
  std::optional<Container> wanted = options.container;
  if (!wanted && engine.textures.v_up) wanted = Container::png;
  TEXELFIT_ASSIGN(const Container container, engine.container_for(Format::rgba8, wanted));
  TEXELFIT_ASSIGN(const Look file, read_look(options.look));
  TEXELFIT_ASSIGN(const LookPack look, load_look(file, runner));

  PlanAsset asset;
  for (const PackedLayer& layer : look.layers) asset.layer_names.push_back(layer.name);
  TEXELFIT_ASSIGN(
      asset.planning,
      plan_look(look, options.limits, options.strategy, runner).about(to_text(options.look)));
  const Plan& plan = asset.planning.plan();
  const std::string stem = to_text(options.look.stem());
  LookMaterial made = look_material(look, plan, engine.value, options.limits.device,
                                    {stem, std::string(info(container).name)});

  BakedAsset& baked = asset.baked;
  baked.report = plan_report(look, asset.planning, runner);
  baked.report.source = options.look;
  baked.report.inputs = file.inputs();
  add_sheets(baked, plan, made.textures, out, container, engine.wants_bottom_first(container),
             runner);
  for (const ShaderFile& shader : made.shaders) {
    baked.files.push_back(text_file(out / path_from(shader.path), shader.text));
  }
  baked.files.push_back(
      text_file(out / path_from(stem + ".material.json"), material_json(made.material)));
  baked.report.facts.push_back({"material", to_text(baked.files.back().path)});
  asset.material = std::move(made.material);
  return asset;
}

}  // namespace texelfit
