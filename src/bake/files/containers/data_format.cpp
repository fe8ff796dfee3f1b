#include "bake/files/containers/data_format.hpp"

namespace texelfit {
namespace {

enum ColorModel : uint8_t { kModelRgb = 1, kModelEtc2 = 161, kModelAstc = 162 };

/// ETC2 calls its colour part channel 2, and ASTC its whole block channel 0.
enum SampleChannel : uint8_t {
  kRedSample = 0,
  kGreenSample = 1,
  kBlueSample = 2,
  kEtc2Color = 2,
  kAstcData = 0,
  kAlphaSample = 15
};

constexpr uint8_t kSampleIsLinear = 0x10;
constexpr uint8_t kSampleIsSigned = 0x40;
constexpr uint8_t kFlagPremultiplied = 1;
constexpr size_t kFlagsOffset = 15;

struct Sample {
  SampleChannel channel;
  int first_bit;
  int bits;
};

std::vector<Sample> samples_of(const FormatInfo& format) {
  if (format.is_astc()) return {{kAstcData, 0, 128}};
  if (format.format == Format::rgb565)
    return {{kBlueSample, 0, 5}, {kGreenSample, 5, 6}, {kRedSample, 11, 5}};
  if (format.format == Format::rgba4444)
    return {{kAlphaSample, 0, 4}, {kBlueSample, 4, 4}, {kGreenSample, 8, 4}, {kRedSample, 12, 4}};
  if (!format.compressed()) {
    std::vector<Sample> bytes{
        {kRedSample, 0, 8}, {kGreenSample, 8, 8}, {kBlueSample, 16, 8}, {kAlphaSample, 24, 8}};
    bytes.resize(format.block_bytes);
    return bytes;
  }
  switch (format.channels) {
    case Channels::red:
      return {{kRedSample, 0, 64}};
    case Channels::red_green:
      return {{kRedSample, 0, 64}, {kGreenSample, 64, 64}};
    case Channels::rgb_cutout:
      return {{kEtc2Color, 0, 64}, {kAlphaSample, 0, 64}};
    case Channels::rgba:
      return {{kAlphaSample, 0, 64}, {kEtc2Color, 64, 64}};
    default:
      return {{kEtc2Color, 0, 64}};
  }
}

void write_sample(ByteWriter& out, Sample sample, Format format, bool srgb) {
  const bool is_signed = format == Format::eac_r11_signed || format == Format::eac_rg11_signed;
  const uint32_t highest = sample.bits < 32 ? (1U << sample.bits) - 1 : 0xFFFFFFFF;
  out.u16(sample.first_bit);
  out.u8(sample.bits - 1);
  out.u8(sample.channel | (srgb && sample.channel == kAlphaSample ? kSampleIsLinear : 0) |
         (is_signed ? kSampleIsSigned : 0));
  out.u32(0);  // position in the block
  out.u32(is_signed ? 0x80000000 : 0);
  out.u32(is_signed ? 0x7FFFFFFF : highest);
}

}  // namespace

Bytes data_format_descriptor(Format format, bool srgb, bool premultiplied) {
  constexpr int kVersion = 2;
  constexpr int kPrimariesBt709 = 1;
  const FormatInfo& facts = info(format);
  const std::vector<Sample> samples = samples_of(facts);
  const size_t block_bytes = 24 + 16 * samples.size();

  ByteWriter out;
  out.u32(4 + block_bytes);
  out.u32(0);  // Khronos's basic descriptor
  out.u16(kVersion);
  out.u16(block_bytes);
  out.u8(facts.is_astc() ? kModelAstc : facts.compressed() ? kModelEtc2 : kModelRgb);
  out.u8(kPrimariesBt709);
  out.u8(srgb ? 2 : 1);
  out.u8(premultiplied ? kFlagPremultiplied : 0);
  for (const int side : {facts.block.width, facts.block.height, 1, 1}) out.u8(side - 1);
  out.u64(facts.block_bytes);
  for (const Sample& sample : samples) write_sample(out, sample, format, srgb);
  return std::move(out).finish();
}

bool describes_premultiplied(ByteView descriptor) {
  return descriptor.size() > kFlagsOffset && (descriptor[kFlagsOffset] & kFlagPremultiplied) != 0;
}

}  // namespace texelfit
