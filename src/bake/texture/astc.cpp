#include "bake/texture/astc.hpp"

#include <astcenc.h>

#include <algorithm>
#include <list>
#include <memory>
#include <mutex>
#include <new>

namespace texelfit {
namespace {

constexpr int kAstcBandBlocks = 2;
constexpr astcenc_swizzle kUnswizzled{ASTCENC_SWZ_R, ASTCENC_SWZ_G, ASTCENC_SWZ_B, ASTCENC_SWZ_A};

struct AstcSettings {
  Size block;
  float quality = ASTCENC_PRE_FASTEST;
  unsigned flags = ASTCENC_FLG_DECOMPRESS_ONLY;

  bool operator==(const AstcSettings&) const = default;
};

/// With valid settings and buffers, astcenc can fail only for want of memory.
void expect_astc_success(astcenc_error error) {
  if (error != ASTCENC_SUCCESS) throw std::bad_alloc();
}

/// A context for one thread, on loan. Building one takes as long as encoding a small image, so the
/// most recent are kept.
class AstcContext {
 public:
  explicit AstcContext(const AstcSettings& settings) {
    if (borrow(settings)) return;
    astcenc_config config{};
    expect_astc_success(astcenc_config_init(ASTCENC_PRF_LDR, settings.block.width,
                                            settings.block.height, 1, settings.quality,
                                            settings.flags, &config));
    astcenc_context* context = nullptr;
    expect_astc_success(astcenc_context_alloc(&config, 1, &context));
    held_.push_back({settings, {context, astcenc_context_free}});
  }

  ~AstcContext() {
    const std::scoped_lock lock(shelf().mutex);
    shelf().idle.splice(shelf().idle.begin(), held_);
    if (shelf().idle.size() > kMostKept) shelf().idle.pop_back();
  }

  astcenc_context* get() const { return held_.front().context.get(); }

 private:
  static constexpr size_t kMostKept = 64;

  struct Entry {
    AstcSettings settings;
    std::unique_ptr<astcenc_context, decltype(&astcenc_context_free)> context;
  };

  struct Shelf {
    std::mutex mutex;
    std::list<Entry> idle;
  };

  static Shelf& shelf() {
    static Shelf shelf;
    return shelf;
  }

  bool borrow(const AstcSettings& settings) {
    const std::scoped_lock lock(shelf().mutex);
    std::list<Entry>& idle = shelf().idle;
    const auto found = std::find_if(idle.begin(), idle.end(),
                                    [&](const Entry& entry) { return entry.settings == settings; });
    if (found != idle.end()) held_.splice(held_.end(), idle, found);
    return !held_.empty();
  }

  std::list<Entry> held_;
};

/// astcenc takes tightly packed slices.
class AstcSlice {
 public:
  explicit AstcSlice(Image& image)
      : pixels_(image.pixels().data()),
        image_{static_cast<unsigned>(image.width()), static_cast<unsigned>(image.height()), 1,
               ASTCENC_TYPE_U8, &pixels_} {}

  astcenc_image* get() { return &image_; }

 private:
  void* pixels_;
  astcenc_image image_;
};

float astc_quality(Effort effort) {
  const std::array qualities{ASTCENC_PRE_FASTEST, ASTCENC_PRE_FAST, ASTCENC_PRE_MEDIUM,
                             ASTCENC_PRE_THOROUGH};
  return qualities[static_cast<size_t>(effort)];
}

}  // namespace

void encode_astc(Format format, ImageView image, const EncodeOptions& options,
                 std::span<uint8_t> out, const Runner& runner) {
  const FormatInfo& facts = info(format);
  const AstcSettings settings{facts.block, astc_quality(options.effort),
                              ASTCENC_FLG_SELF_DECOMPRESS_ONLY |
                                  (options.alpha_is_weight ? ASTCENC_FLG_USE_ALPHA_WEIGHT : 0)};
  runner.for_each_band(image.size(), kAstcBandBlocks * facts.block.height, [&](Rect band) {
    Image rows(image.crop(band));
    const AstcContext context(settings);
    expect_astc_success(astcenc_compress_image(context.get(), AstcSlice(rows).get(), &kUnswizzled,
                                               &out[facts.block_offset(band.width, 0, band.y)],
                                               facts.level_bytes(band.size()), 0));
  });
}

void decode_astc(Format format, ByteView encoded, MutableImageView out, const Runner& runner) {
  const FormatInfo& facts = info(format);
  runner.for_each_band(out.size(), kAstcBandBlocks * facts.block.height, [&](Rect band) {
    Image rows(band.size());
    const AstcContext context({facts.block});
    expect_astc_success(astcenc_decompress_image(
        context.get(), &encoded[facts.block_offset(band.width, 0, band.y)],
        facts.level_bytes(band.size()), AstcSlice(rows).get(), &kUnswizzled, 0));
    copy_pixels(rows.view(), out.crop(band));
  });
}

}  // namespace texelfit
