// The exact search takes one block at a time, with candidates in the lanes. This moves single
// blocks out of vectors and back.

#if defined(TEXELFIT_ETC1_SINGLE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC1_SINGLE_INL
#undef TEXELFIT_ETC1_SINGLE_INL
#else
#define TEXELFIT_ETC1_SINGLE_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <cstring>

#include "runtime/codec/etc1/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc1::HWY_NAMESPACE {

using Triple = std::array<int, 3>;

struct SingleFit {
  Triple code;
  int table;
  int error;
};

struct SingleChoice {
  std::array<SingleFit, 2> half;
  bool flipped;
  bool differential;

  int error() const { return half[0].error + half[1].error; }
};

/// Cheaper than ExtractLane for a vector that lies in memory.
template <class Vector>
HWY_INLINE int lane_of(const Vector& vector, int lane) {
  hn::TFromV<Vector> value;
  std::memcpy(&value, reinterpret_cast<const char*>(&vector) + lane * sizeof value, sizeof value);
  return value;
}

HWY_INLINE Triple lane_of(const Color& color, int lane) {
  return {lane_of(color.r, lane), lane_of(color.g, lane), lane_of(color.b, lane)};
}

HWY_INLINE bool holds_in(Bool condition, int lane) {
  return lane_of(hn::VecFromMask(IntTag(), condition), lane) != 0;
}

/// Leaves out the errors.
inline SingleChoice lane_of(const Choice& choice, int lane) {
  SingleChoice single{{}, holds_in(choice.flipped, lane), holds_in(choice.differential, lane)};
  for (int which = 0; which < 2; ++which) {
    single.half[which] = {lane_of(choice.half[which].code, lane),
                          lane_of(choice.half[which].table, lane), 0};
  }
  return single;
}

/// Collects the choice of each lane.
class ChoiceLanes {
 public:
  void set(int lane, const SingleChoice& choice) {
    for (int which = 0; which < 2; ++which) {
      for (int channel = 0; channel < 3; ++channel) {
        codes_[which][channel][lane] = static_cast<int16_t>(choice.half[which].code[channel]);
      }
      tables_[which][lane] = static_cast<int16_t>(choice.half[which].table);
    }
    flipped_[lane] = choice.flipped ? -1 : 0;
    differential_[lane] = choice.differential ? -1 : 0;
  }

  Choice vectors() const {
    return {
        {fit(0), fit(1)}, hn::MaskFromVec(load(flipped_)), hn::MaskFromVec(load(differential_))};
  }

 private:
  using Lanes = int16_t[kLanes];

  static Int load(const Lanes& lanes) { return hn::LoadU(IntTag(), lanes); }

  Fit fit(int which) const {
    const auto& code = codes_[which];
    return {{load(code[0]), load(code[1]), load(code[2])}, load(tables_[which]), uints(0)};
  }

  Lanes codes_[2][3];
  Lanes tables_[2];
  Lanes flipped_;
  Lanes differential_;
};

}  // namespace texelfit::etc1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
