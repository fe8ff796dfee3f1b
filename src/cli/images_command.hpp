#pragma once

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/shaders_summary.hpp"

namespace texelfit {

/// A command that runs a texture job on images and folders.
class ImagesCommand : public Command {
 public:
  bool bakes() const override { return true; }

  Options options() final {
    return Options{
               required(path_option(
                   "IMAGE", "", "Images (PNG, JPEG, TGA, BMP, PSD), or folders of them", inputs_)),
               output_option("DIR", "The folder to write to; input folders are mirrored in it",
                             out_)} +
           job_options();
  }

  Status run(Console& console, const ThreadPool& pool) final {
    TEXELFIT_ASSIGN(const TextureJob job, make_job());
    TEXELFIT_ASSIGN(const BakeReport report,
                    bake_images(inputs_, out_, job, pool, console.progress()));
    console.result(report);
    console.depfile.add(inputs_, {});
    return finish_with_shaders(console, report, job.engine, out_);
  }

 private:
  virtual Options job_options() = 0;
  virtual Result<TextureJob> make_job() const = 0;

  std::vector<Path> inputs_;
  Path out_;
};

}  // namespace texelfit
