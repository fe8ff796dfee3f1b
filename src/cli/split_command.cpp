#include "bake/job/texture/split_job.hpp"
#include "cli/images_command.hpp"

namespace texelfit {
namespace {

class SplitCommand : public ImagesCommand {
  Help help() const override {
    return {"split", "Split sprites into ETC1 colour (NAME_S) and alpha (NAME_A)",
            "texelfit split sprites -o baked\n"
            "texelfit split hero.png -o baked --effort best --mips --pot pad\n"
            "texelfit split ui -o baked --layout stacked --container pkm\n"
            "texelfit split ui -o Assets/Split --container png"};
  }

  Options job_options() override { return options_of(options_); }
  Result<TextureJob> make_job() const override { return split_job(options_); }

  SplitJobOptions options_;
};

const bool kSplitRegistered = register_command<SplitCommand>();

}  // namespace
}  // namespace texelfit
