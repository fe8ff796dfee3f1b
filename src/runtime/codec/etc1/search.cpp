#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/codec/etc1/search.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "runtime/codec/etc1/exact_search-inl.hpp"
#include "runtime/codec/etc1/grey_search-inl.hpp"
#include "runtime/codec/etc1/quick_search-inl.hpp"
#include "runtime/codec/etc1/search-inl.hpp"
#include "runtime/codec/etc1/thorough_search-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc1::HWY_NAMESPACE {
namespace {

/// Packs the Choice that `search` gives. Errors that saturate all look alike, so blocks
/// with such an error are searched again with a sixteenth of their weight, which cannot saturate.
template <class Search>
Encoded search_with_headroom(Texels& texels, Search search) {
  const Encoded encoded = pack(texels, search());
  const Bool saturated = as_int(encoded.error) == ints(kHighest);
  if (!any(saturated)) return encoded;

  for (Uint& weight : texels.weight) weight = choose(saturated, hn::ShiftRight<4>(weight), weight);
  return pack(texels, search());
}

}  // namespace

Encoded search(Texels& texels, Effort effort, Modes modes) {
  Findings findings;
  const Encoded encoded = search_with_headroom(texels, [&]() HWY_ATTR {
    if (effort == Effort::fastest) return search_one_flip(texels, modes);
    if (effort == Effort::fast) return search_both_flips(texels, modes);
    findings = search_thoroughly(texels, modes);
    return findings.best;
  });
  return effort == Effort::best ? search_exactly(texels, findings, modes) : encoded;
}

Encoded search_grey(const MaskBatch& batch, int first_slot) {
  Texels texels;
  load_texels(batch, first_slot, texels);
  return pack(texels, choose_grey(batch, first_slot, texels));
}

}  // namespace texelfit::etc1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
