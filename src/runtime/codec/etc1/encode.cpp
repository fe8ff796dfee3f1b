#include "runtime/codec/blocks/batch.hpp"
#include "runtime/codec/etc1/block.hpp"
#include "runtime/codec/etc1/etc1.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/codec/etc1/encode.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "runtime/codec/blocks/texels-inl.hpp"
#include "runtime/codec/etc1/search-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::HWY_NAMESPACE {

void encode_etc1_batch(const Batch& batch, const EncodeOptions& options) {
  for (int slot = 0; slot < batch.count; slot += kLanes) {
    Texels texels;
    load_texels(batch, slot, options.alpha_is_weight, texels);
    store_words(etc1::HWY_NAMESPACE::search(texels, options.effort).words, batch, slot);
  }
}

void encode_etc1_grey_batch(const MaskBatch& batch, const EncodeOptions& /*options*/) {
  for (int slot = 0; slot < batch.count; slot += kLanes) {
    store_words(etc1::HWY_NAMESPACE::search_grey(batch, slot).words, batch, slot);
  }
}

}  // namespace texelfit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace texelfit {

HWY_EXPORT(encode_etc1_batch);
HWY_EXPORT(encode_etc1_grey_batch);

void encode_etc1(ImageView image, const EncodeOptions& options, uint8_t* out) {
  encode_in_batches(image, options, HWY_DYNAMIC_DISPATCH(encode_etc1_batch), etc1::kBlockBytes,
                    out);
}

void encode_etc1_mask(MaskView mask, const EncodeOptions& options, uint8_t* out) {
  if (options.reading == AlphaReading::luma) return etc1::encode_luma_mask(mask, options, out);
  static const FlatBlocks flat_blocks(HWY_DYNAMIC_DISPATCH(encode_etc1_grey_batch));
  encode_in_batches(mask, options, HWY_DYNAMIC_DISPATCH(encode_etc1_grey_batch), flat_blocks, out);
}

}  // namespace texelfit
#endif
