#pragma once

#include "bake/engine/engine.hpp"
#include "bake/files/containers/container.hpp"
#include "bake/job/option.hpp"
#include "bake/texture/picture.hpp"
#include "runtime/codec/codec.hpp"

namespace texelfit {

inline constexpr auto kDevices = std::to_array<Named<Device>>(
    {{"gles2", Device::gles2}, {"gles3", Device::gles3}, {"astc", Device::astc}});

/// What `--format auto` assumes when it is not told.
inline constexpr Device kDefaultDevice = Device::gles3;
inline constexpr double kDefaultMinPsnr = 38;

enum class AlphaStorage { automatic, etc1, etc1_luma, a8 };

/// What `split` and `encode` share.
struct TextureOptions {
  ShapeOptions shape;
  Effort effort = Effort::normal;
  /// By default the engine's choice for the format.
  std::optional<Container> container;
  std::optional<Device> device;
  /// Whether the GPU turns colour into linear light. By default only KTX 2 says so.
  std::optional<bool> srgb;
  std::optional<Engine> engine;
  /// The container's extension as the user spelt it, where they named the file themselves.
  std::string extension;
};

struct SplitJobOptions {
  TextureOptions texture;
  AlphaStorage alpha = AlphaStorage::automatic;
  std::optional<double> min_alpha_psnr;
  std::optional<Layout> layout;
};

struct EncodeJobOptions {
  TextureOptions texture;
  /// Absent for `auto`.
  std::optional<Format> format;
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
