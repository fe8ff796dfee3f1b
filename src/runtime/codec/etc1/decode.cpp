#include "runtime/codec/etc1/etc1.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/codec/etc1/decode.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "runtime/codec/blocks/strips-inl.hpp"
#include "runtime/codec/etc1/unpack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::HWY_NAMESPACE {

void decode_etc1_blocks(const uint8_t* encoded, MutableImageView out) {
  decode_in_strips(encoded, etc1::kBlockBytes, out,
                   [](const Strip& strip, Texels& texels)
                       HWY_ATTR { etc1::HWY_NAMESPACE::unpack(load_words(strip), texels); });
}

}  // namespace texelfit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace texelfit {

HWY_EXPORT(decode_etc1_blocks);

void decode_etc1(const uint8_t* encoded, MutableImageView out) {
  HWY_DYNAMIC_DISPATCH(decode_etc1_blocks)(encoded, out);
}

}  // namespace texelfit
#endif
