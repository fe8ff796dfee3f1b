#pragma once

#include "bake/files/containers/container.hpp"
#include "bake/job/option.hpp"
#include "bake/texture/picture.hpp"
#include "runtime/codec/codec.hpp"

namespace texelfit {

inline constexpr auto kDevices = std::to_array<Named<Device>>(
    {{"gles2", Device::gles2}, {"gles3", Device::gles3}, {"astc", Device::astc}});

enum class AlphaStorage { automatic, etc1, a8 };

/// What `split` and `encode` share.
struct TextureOptions {
  ShapeOptions shape;
  Effort effort = Effort::normal;
  Container container = Container::ktx;
  std::optional<Device> device;
};

struct SplitJobOptions {
  TextureOptions texture;
  AlphaStorage alpha = AlphaStorage::automatic;
  std::optional<double> min_alpha_psnr;
  Layout layout = Layout::pair;
};

struct EncodeJobOptions {
  TextureOptions texture;
  Format format = Format::etc1;
  std::optional<double> min_psnr;
  bool drop_alpha = false;
  bool dither = false;
};

Option effort_option(Effort& field);

/// The formats that users can ask for, under their names.
std::vector<Named<Format>> encodable_formats();

Options options_of(SplitJobOptions& options);
Options options_of(EncodeJobOptions& options);

}  // namespace texelfit
