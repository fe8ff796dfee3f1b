#include "bake/job/font/font_job.hpp"

#include <fmt/format.h>

#include <numeric>

#include "bake/font/bake_font.hpp"
#include "bake/job/font/font_inputs.hpp"
#include "bake/job/font/font_preset.hpp"
#include "bake/job/shader_job.hpp"
#include "bake/job/texture/texture_options.hpp"

namespace texelfit {
namespace {

/// A .bmfc decides the storage only where the options say nothing of it.
FontJobOptions with_storage_of(const BmfontConfig& config, FontJobOptions options) {
  if (options.channels || options.format || options.auto_format || config.packed) return options;
  options.channels = FontChannels::a;
  if (config.bit_depth == 8 && config.icons.empty() && options.icons.empty() &&
      info(options.engine).container_for(Format::a8)) {
    options.format = Format::a8;
    options.container = options.container.value_or(Container::png);
  }
  return options;
}

PackOptions packing_for(const FontJobOptions& options, const std::optional<BmfontConfig>& config) {
  PackOptions packing;
  if (config) packing = {config->padding, config->spacing, {config->page_size}};
  if (options.padding) packing.padding.fill(*options.padding);
  if (options.spacing) packing.spacing.fill(*options.spacing);
  if (options.page_size) packing.pages.largest = {*options.page_size, *options.page_size};
  packing.pages.loadable_pages = info(options.engine).fonts.max_pages;
  packing.pages.max_pages = options.max_pages.value_or(packing.pages.loadable_pages);
  packing.pages.power_of_two = !options.npot;
  return packing;
}

void report_font(const GlyphSet& set, const BakedFont& font, const PackOptions& packing,
                 AssetReport& report) {
  const auto bytes = static_cast<double>(report.gpu_bytes());
  const size_t page_texels = font.pages.front().size.area() * font.pages.size();
  const size_t plain_texels =
      plain_atlas_texels(set, packing).value_or(page_texels * font.storage.plane_count);
  const double fill = std::accumulate(font.fill.begin(), font.fill.end(), 0.0) /
                      static_cast<double>(font.fill.size());
  report.rgba8_bytes = plain_texels * sizeof(Rgba);
  report.psnr = font.coverage_psnr;
  report.facts = {{"face", set.info.face},
                  {"size", std::abs(set.info.size)},
                  {"glyphs", std::ssize(set.glyphs)},
                  {"kerning_pairs", std::ssize(set.kernings)},
                  {"channels", std::string(name_in(kFontChannels, font.storage.channels))},
                  {"fill_percent", 100 * fill},
                  {"times_smaller_than_rgba8", static_cast<double>(report.rgba8_bytes) / bytes},
                  {"times_smaller_than_a8", static_cast<double>(plain_texels) / bytes}};

  if (font.fill.size() > 1 && font.fill.back() < 0.5) {
    report.notes.push_back(
        fmt::format("the last page is only {:.0f}% full; another --page-size may take less memory",
                    100 * font.fill.back()));
  }
  if (!font.passed_over.empty()) {
    report.notes.push_back(fmt::format("passed over: {}", fmt::join(font.passed_over, "; ")));
  }
  if (font.storage.ink == Ink::packed_alike) {
    report.notes.push_back(fmt::format(
        "three planes in {} ghost into each other: coverage is {:.1f} dB; look at the text, or use "
        "--format auto",
        info(font.storage.format).name, font.coverage_psnr));
  }
}

}  // namespace

Result<BakedAsset> run_font_job(const FontJobOptions& options, const Path& out,
                                const Runner& runner) {
  if (std::error_code absent; !out.has_filename() || is_directory(out, absent)) {
    return usage_error("it is a folder; name the descriptor, such as -o fonts/body.fnt")
        .about(to_text(out));
  }
  const EngineInfo& engine = info(options.engine);
  if (!engine.fonts.takes_spaces_in_names && to_text(out.stem()).find(' ') != std::string::npos) {
    return usage_error(fmt::format("{} cuts a page's name at a space; rename it", engine.name))
        .about(to_text(out));
  }
  // Contradictions are refused before any work.
  TEXELFIT_TRY(check_font_options(options));
  TEXELFIT_ASSIGN(FontInputs inputs, read_font_inputs(options, runner));
  const FontJobOptions settled = inputs.config ? with_storage_of(*inputs.config, options) : options;

  FontBakeOptions bake{
      .min_psnr = options.min_psnr.value_or(options.auto_format ? kDefaultMinPsnr : 0),
      .packing = packing_for(options, inputs.config),
      .effort = options.effort};
  TEXELFIT_ASSIGN(bake.storages, font_storages_for(settled));
  TEXELFIT_ASSIGN(BakedFont font, bake_font(inputs.set, bake, runner));
  TEXELFIT_TRY(check_engine_draws(engine, inputs.set, font.storage));

  BakedAsset baked{{.source = options.fonts.front(), .notes = std::move(inputs.notes)}};
  const Container container = *page_container(settled, font.storage.format);
  if (font.storage.is_packed() && !engine.fonts.packed_note.empty())
    baked.report.notes.emplace_back(engine.fonts.packed_note);
  // The binary dialect needs page names of one length.
  const size_t digits = std::to_string(font.pages.size() - 1).size();
  for (const Texture& page : font.pages) {
    const std::string name =
        fmt::format("{}_{:0{}}.{}", to_text(out.stem()), font.descriptor.pages.size(), digits,
                    info(container).name);
    baked.add_texture(out.parent_path() / path_from(name), "page", container, page,
                      {.picture = page.size,
                       .content = Content::data,
                       .bottom_first = font.storage.bottom_first});
    font.descriptor.pages.push_back(name);
  }
  TEXELFIT_ASSIGN(Bytes descriptor,
                  write_descriptor(font.descriptor, dialect_for(options, inputs.dialect)));
  baked.files.push_back({out, std::move(descriptor)});
  report_font(inputs.set, font, bake.packing, baked.report);
  baked.report.facts.insert(baked.report.facts.begin(), {"descriptor", to_text(out)});
  baked.report.facts.push_back(
      shader_fact(page_shader(font.storage, container, inputs.set.outlined)));

  baked.report.inputs = std::move(inputs.files);
  return baked;
}

}  // namespace texelfit
