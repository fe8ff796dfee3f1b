#include "bake/job/texture/encode_job.hpp"
#include "cli/images_command.hpp"

namespace texelfit {
namespace {

class EncodeCommand : public ImagesCommand {
  Help help() const override {
    return {
        "encode", "Encode each image as one texture",
        "texelfit encode backgrounds -o baked --format etc1 --mips\n"
        "texelfit encode art -o baked --format auto --device astc --min-psnr 40 --container ktx2\n"
        "texelfit encode sky.png -o baked --format rgb565 --dither\n"
        "texelfit encode normals -o baked --format rgba8 --content data --max-size 512"};
  }

  Options job_options() override { return options_of(options_); }
  Result<TextureJob> make_job() const override { return encode_job(options_); }

  EncodeJobOptions options_;
};

const bool kEncodeRegistered = register_command<EncodeCommand>();

}  // namespace
}  // namespace texelfit
