// Measures `texelfit build` through the real program.
//   project_bench scale [TEXTURES]   time and memory, on generated textures
//   project_bench gain FOLDER        the budget's choice against single formats, on real art

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "bake/files/images/png.hpp"
#include "bake/files/write.hpp"
#include "support/must.hpp"
#include "support/paths.hpp"
#include "support/pictures.hpp"
#include "support/stopwatch.hpp"

namespace texelfit::bench {
namespace {

constexpr double kBytesInMebibyte = 1 << 20;

test::Outcome build_in(const Path& folder, const std::string& option) {
  return must_run({TEXELFIT_PROGRAM, "build", option}, folder);
}

/// From 64 to 128 a side; two in three have alpha.
void put_texture(const Path& folder, int index, uint32_t seed) {
  const Size size{64 + index % 5 * 16, 64 + index / 5 % 5 * 16};
  const Image image =
      index % 3 == 0 ? test::painted_image(size, seed) : test::sprite_image(size, seed);
  must(write_file({folder / fmt::format("art/{}/{}.png", index / 100, index), encode_png(image)}));
}

void measure_scale(int count) {
  const test::ScratchFolder folder;
  for (int index = 0; index < count; ++index) put_texture(folder.path(), index, index);
  must(write_file(text_file(
      folder / "texelfit.toml",
      fmt::format(
          "[target.phone]\ndevice = 'gles2'\nbudget = '{} KiB'\n[[textures]]\nfiles = 'art'",
          10 * count))));
  const auto cold_build = [&](const std::string& threads) {
    for (const char* earlier : {"baked", ".texelfit-cache"}) remove_all(folder / earlier);
    return build_in(folder.path(), threads);
  };
  const double one_core = cold_build("--threads=1").seconds;
  const test::Outcome cold = cold_build("--threads=2");
  const double unchanged = best_seconds_of([&] { build_in(folder.path(), "--threads=2"); }, 0.5);
  put_texture(folder.path(), 0, count);
  const double one_changed = build_in(folder.path(), "--threads=2").seconds;
  fmt::print("| {} | {:.2f} s | {:.0f} MiB | {:.2f}× | {:.3f} s ({:.1f}%) | {:.2f} s |\n", count,
             cold.seconds, static_cast<double>(cold.peak_memory_bytes) / kBytesInMebibyte,
             one_core / cold.seconds, unchanged, 100 * unchanged / cold.seconds, one_changed);
}

struct BuildQuality {
  size_t gpu_bytes;
  /// Of the squared error over all texels, which is what the budget spends on.
  double psnr;
  double mean_psnr;
};

BuildQuality quality_of(const Path& folder, const Path& art, const std::string& target_keys,
                        const std::string& group_keys) {
  must(write_file(
      text_file(folder / "texelfit.toml",
                fmt::format("[target.phone]\n{}\n[[textures]]\nfiles = {}\n{}", target_keys,
                            nlohmann::json(to_text(art)).dump(), group_keys))));
  const auto report = nlohmann::json::parse(build_in(folder, "--json").out);
  double error = 0;
  double texels = 0;
  double mean = 0;
  for (const auto& asset : report["assets"]) {
    const double area = asset["source_width"].get<double>() * asset["source_height"].get<double>();
    error += area * std::pow(10, -asset["psnr"].get<double>() / 10);
    texels += area;
    mean += asset["psnr"].get<double>() / static_cast<double>(report["assets"].size());
  }
  return {report["gpu_bytes"], -10 * std::log10(error / texels), mean};
}

void measure_gain(const Path& art) {
  const test::ScratchFolder folder;
  fmt::print(
      "| Device | Single format | MiB | All texels, dB | With the budget | Mean of images, dB | "
      "With the budget |\n|---|---|---|---|---|---|---|\n");
  for (const auto& [device, format] : {std::pair{"gles2", "etc1"},
                                       {"gles2", "rgba4444"},
                                       {"gles3", "etc2-rgba"},
                                       {"astc", "astc-8x8"},
                                       {"astc", "astc-6x6"},
                                       {"astc", "astc-4x4"}}) {
    const std::string target = fmt::format("device = '{}'\n", device);
    const BuildQuality single =
        quality_of(folder.path(), art, target, fmt::format("format = '{}'", format));
    const BuildQuality fitted =
        quality_of(folder.path(), art, target + fmt::format("budget = {}", single.gpu_bytes), "");
    fmt::print("| {} | {} | {:.1f} | {:.2f} | {:.2f} | {:.2f} | {:.2f} |\n", device, format,
               static_cast<double>(single.gpu_bytes) / kBytesInMebibyte, single.psnr, fitted.psnr,
               single.mean_psnr, fitted.mean_psnr);
  }
}

int run_project_bench(const std::vector<std::string>& arguments) {
  if (arguments.size() == 2 && arguments[0] == "gain") {
    measure_gain(std::filesystem::absolute(path_from(arguments[1])));
  } else if (!arguments.empty() && arguments[0] == "scale") {
    fmt::print(
        "| Textures | Cold | Peak memory | Two cores against one | No change | One file changed "
        "|\n|---|---|---|---|---|---|\n");
    for (const int count :
         arguments.size() > 1 ? std::vector{std::stoi(arguments[1])} : std::vector{500, 5000})
      measure_scale(count);
  } else {
    fmt::print(stderr, "usage: project_bench scale [TEXTURES] | gain FOLDER\n");
    return 1;
  }
  return 0;
}

}  // namespace
}  // namespace texelfit::bench

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark that fails should abort
int main(int count, char** arguments) {
  return texelfit::bench::run_project_bench({arguments + 1, arguments + count});
}
