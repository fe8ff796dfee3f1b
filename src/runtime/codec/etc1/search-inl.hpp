// The ETC1 searches, for the kernels of every format that has ETC1's blocks among its modes.

#if defined(TEXELFIT_ETC1_SEARCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC1_SEARCH_INL
#undef TEXELFIT_ETC1_SEARCH_INL
#else
#define TEXELFIT_ETC1_SEARCH_INL
#endif

#include <hwy/highway.h>

#include "runtime/codec/blocks/texels-inl.hpp"
#include "runtime/codec/codec.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc1::HWY_NAMESPACE {

using namespace texelfit::HWY_NAMESPACE;

struct Encoded {
  Words words;
  /// Of the block as it decodes: add_error() over its texels.
  Uint error;
};

enum class Modes { both, differential_only };

/// Where a block's error would reach kHighest, this scales its weights down. Errors that are
/// measured with `texels` afterwards compare fairly with the one returned.
Encoded search(Texels& texels, Effort effort, Modes modes = Modes::both);

/// For each of kLanes slots, the nearest grey block among those that keep 0 and 255 exact.
Encoded search_grey(const MaskBatch& batch, int first_slot);

}  // namespace texelfit::etc1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
