#include "runtime/compose/look_pack.hpp"

#include <algorithm>
#include <map>

#include "runtime/compose/hasher.hpp"

namespace texelfit {
namespace {

// The line ending and the high bit show up a transfer that took the file for text.
constexpr std::string_view kPackMagic = "\x89TXLOOK\n";
constexpr uint32_t kPackVersion = 1;
constexpr size_t kChecksumBytes = 8;
constexpr uint32_t kNoMask = 0xffffffff;
constexpr uint8_t kVisibleFlag = 1;
constexpr uint8_t kLiveFlag = 2;

uint64_t checksum_of(ByteView bytes) {
  Hasher hasher;
  hasher.add(bytes);
  return hasher.value();
}

Error cut_short() {
  return bad_input("the file is cut short");
}

/// Numbers images in order of first use.
class ImageIndex {
 public:
  explicit ImageIndex(const LookPack& pack) {
    for (const PackedLayer& layer : pack.layers) {
      for (const LayerOption& option : layer.options) add(option.image);
      if (layer.mask) add(layer.mask);
    }
  }

  const std::vector<SharedImage>& images() const { return images_; }
  size_t of(const SharedImage& image) const { return indices_.at(image->content_key()); }

 private:
  void add(const SharedImage& image) {
    if (indices_.emplace(image->content_key(), images_.size()).second) images_.push_back(image);
  }

  std::vector<SharedImage> images_;
  std::map<uint64_t, size_t> indices_;
};

void write_name(ByteWriter& writer, std::string_view name) {
  writer.u16(name.size());
  writer.append(bytes_of(name));
}

Result<std::string> read_name(ByteReader& reader) {
  const std::string_view name = text_of(reader.take(reader.u16()));
  if (reader.overran()) return cut_short();
  if (name.size() > kMaxNameBytes || name.find('\0') != std::string_view::npos) {
    return bad_input("a name is too long or holds a zero byte");
  }
  return std::string(name);
}

void write_layer(ByteWriter& writer, const PackedLayer& layer, const ImageIndex& index) {
  const LayerStyle& style = layer.style;
  write_name(writer, layer.name);
  for (const uint8_t channel : {style.tint.r, style.tint.g, style.tint.b, style.tint.a}) {
    writer.u8(channel);
  }
  writer.u16(style.opacity);
  writer.u16(style.offset.x);
  writer.u16(style.offset.y);
  writer.u8(static_cast<uint8_t>(style.blend));
  writer.u8((style.visible ? kVisibleFlag : 0) | (layer.live ? kLiveFlag : 0));
  writer.u32(layer.mask ? index.of(layer.mask) : kNoMask);
  writer.u16(layer.options.size());
  for (const LayerOption& option : layer.options) {
    write_name(writer, option.name);
    writer.u32(index.of(option.image));
  }
}

Result<SharedImage> image_numbered(uint32_t number, const std::vector<SharedImage>& images) {
  if (number >= images.size()) return bad_input("it names an image that is not there");
  return images[number];
}

Result<PackedLayer> read_layer(ByteReader& reader, const std::vector<SharedImage>& images) {
  PackedLayer layer;
  TEXELFIT_ASSIGN(layer.name, read_name(reader));
  LayerStyle& style = layer.style;
  style.tint = {reader.u8(), reader.u8(), reader.u8(), reader.u8()};
  style.opacity = reader.u16();
  style.offset = {static_cast<int16_t>(reader.u16()), static_cast<int16_t>(reader.u16())};
  const uint8_t blend = reader.u8();
  const uint8_t flags = reader.u8();
  const uint32_t mask = reader.u32();
  const int option_count = reader.u16();
  if (reader.overran()) return cut_short();

  if (!style.offset.within_limit()) return bad_input("its offset is out of range");
  if (blend >= kBlends.size()) return bad_input("its blend mode is unknown");
  if (flags > (kVisibleFlag | kLiveFlag)) return bad_input("its flags are unknown");
  if (option_count < 1 || option_count > kMaxOptions) {
    return bad_input("its number of options is out of range");
  }
  style.blend = static_cast<Blend>(blend);
  style.visible = (flags & kVisibleFlag) != 0;
  layer.live = (flags & kLiveFlag) != 0;
  if (mask != kNoMask) {
    TEXELFIT_ASSIGN(layer.mask, image_numbered(mask, images));
  }

  for (int index = 0; index < option_count; ++index) {
    LayerOption& option = layer.options.emplace_back();
    TEXELFIT_ASSIGN(option.name, read_name(reader));
    const uint32_t number = reader.u32();
    if (reader.overran()) return cut_short();
    TEXELFIT_ASSIGN(option.image, image_numbered(number, images));
  }
  return layer;
}

/// All that follows the version.
Result<LookPack> read_contents(ByteReader& reader) {
  const Size size{reader.u16(), reader.u16()};
  const uint16_t space = reader.u16();
  const int layer_count = reader.u16();
  const uint32_t image_count = reader.u32();
  if (reader.overran()) return cut_short();

  LookPack pack;
  TEXELFIT_ASSIGN(pack.size, checked_size(size.width, size.height));
  if (space >= kBlendSpaces.size()) return bad_input("the blending space is unknown");
  pack.space = static_cast<BlendSpace>(space);
  if (layer_count > kMaxLayers) {
    return bad_input("it has more than " + std::to_string(kMaxLayers) + " layers");
  }

  std::vector<SharedImage> images;
  for (uint32_t index = 0; index < image_count; ++index) {
    TEXELFIT_ASSIGN(SparseImage image,
                    SparseImage::read(reader).about("image " + std::to_string(index)));
    images.push_back(std::make_shared<const SparseImage>(std::move(image)));
  }
  for (int index = 0; index < layer_count; ++index) {
    TEXELFIT_ASSIGN(pack.layers.emplace_back(),
                    read_layer(reader, images).about("layer " + std::to_string(index)));
  }
  return pack;
}

}  // namespace

LayerStack LookPack::stack() const {
  LayerStack stack;
  for (const PackedLayer& layer : layers) {
    stack.push_back({layer.options.front().image, layer.mask, layer.style});
  }
  return stack;
}

std::vector<SharedImage> LookPack::distinct_images() const {
  return ImageIndex(*this).images();
}

size_t LookPack::image_memory_bytes() const {
  size_t total = 0;
  for (const SharedImage& image : distinct_images()) total += image->memory_bytes();
  return total;
}

bool is_look_pack(ByteView bytes) {
  return text_of(bytes).starts_with(kPackMagic);
}

Bytes write_look_pack(const LookPack& pack) {
  const ImageIndex index(pack);
  ByteWriter writer;
  writer.append(bytes_of(kPackMagic));
  writer.u32(kPackVersion);
  writer.u16(pack.size.width);
  writer.u16(pack.size.height);
  writer.u16(static_cast<uint16_t>(pack.space));
  writer.u16(pack.layers.size());
  writer.u32(index.images().size());
  for (const SharedImage& image : index.images()) image->write(writer);
  for (const PackedLayer& layer : pack.layers) write_layer(writer, layer, index);

  Bytes bytes = std::move(writer).finish();
  ByteWriter checksum;
  checksum.u64(checksum_of(bytes));
  const Bytes trailer = std::move(checksum).finish();
  bytes.insert(bytes.end(), trailer.begin(), trailer.end());
  return bytes;
}

Result<LookPack> read_look_pack(ByteView bytes) {
  if (!is_look_pack(bytes)) return bad_input("it is not a look pack; `texelfit pack` writes one");
  ByteReader reader(bytes.subspan(kPackMagic.size()));
  const uint32_t version = reader.u32();
  if (reader.overran()) return cut_short();
  if (version != kPackVersion) {
    return bad_input("the pack has version " + std::to_string(version) +
                     ", and this library reads version " + std::to_string(kPackVersion) +
                     "; update the library");
  }

  TEXELFIT_ASSIGN(LookPack pack, read_contents(reader));
  const uint64_t checksum = reader.u64();
  if (reader.overran()) return cut_short();
  if (reader.remaining() != 0) return bad_input("other bytes follow the end of the pack");
  if (checksum != checksum_of(bytes.first(bytes.size() - kChecksumBytes))) {
    return bad_input("the checksum does not match, so the file is damaged; copy or pack it again");
  }
  return pack;
}

}  // namespace texelfit
