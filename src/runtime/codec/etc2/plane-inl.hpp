// The planar mode, for smooth gradients. Each channel is a plane through three values: at the
// block's origin, four texels to its right, and four below. Channels do not affect each other.

#if defined(TEXELFIT_ETC2_PLANE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC2_PLANE_INL
#undef TEXELFIT_ETC2_PLANE_INL
#else
#define TEXELFIT_ETC2_PLANE_INL
#endif

#include <hwy/highway.h>

#include "runtime/codec/etc2/palette-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc2::HWY_NAMESPACE {

/// One channel's plane. Green has 7 bits, and the others 6.
struct Plane {
  Int origin;
  Int right;
  Int below;
  Uint error;
};

HWY_INLINE Plane choose(Bool condition, const Plane& yes, const Plane& no) {
  return {choose(condition, yes.origin, no.origin), choose(condition, yes.right, no.right),
          choose(condition, yes.below, no.below), choose(condition, yes.error, no.error)};
}

struct PlaneChannel {
  Int Color::* value;
  int top_code;
  /// Widening repeats the high bits below the code.
  int sixty_fourths_per_code;

  HWY_INLINE Int widen(Int code) const {
    return hn::ShiftRight<6>(code * ints(sixty_fourths_per_code));
  }
  HWY_INLINE Int nearest_code(Int sixteenths) const {
    return clamp(scaled(sixteenths, ints(top_code * 32768 / (255 * 16))), 0, top_code);
  }
};

inline constexpr PlaneChannel kPlaneChannels[3] = {
    {&Color::r, 63, 260}, {&Color::g, 127, 129}, {&Color::b, 63, 260}};

/// Calls visit(texel, level) with what each texel decodes to.
template <class Visit>
HWY_INLINE void for_each_level(const PlaneChannel& channel, const Plane& plane, Visit visit) {
  const Int origin = channel.widen(plane.origin);
  const Int across = channel.widen(plane.right) - origin;
  const Int down = channel.widen(plane.below) - origin;
  Int column_top = hn::ShiftLeft<2>(origin) + ints(2);
  HWY_UNROLL(4)
  for (int x = 0; x < 4; ++x, column_top = column_top + across) {
    Int quarters = column_top;
    HWY_UNROLL(4)
    for (int y = 0; y < 4; ++y, quarters = quarters + down)
      visit(4 * x + y, clamp(hn::ShiftRight<2>(quarters), 0, 255));
  }
}

HWY_INLINE void read_planes(const Words& words, Plane (&planes)[3]) {
  const Color origin = PlaneOrigin::read(words);
  const Color right = PlaneRight::read(words);
  const Color below = PlaneBelow::read(words);
  planes[0] = {origin.r, right.r, below.r, uints(0)};
  planes[1] = {origin.g, right.g, below.g, uints(0)};
  planes[2] = {origin.b, right.b, below.b, uints(0)};
}

HWY_INLINE Encoded pack_planes(const Plane (&planes)[3]) {
  Words words = blank_words();
  PlaneOrigin::write(words, {planes[0].origin, planes[1].origin, planes[2].origin});
  PlaneRight::write(words, {planes[0].right, planes[1].right, planes[2].right});
  PlaneBelow::write(words, {planes[0].below, planes[1].below, planes[2].below});
  RedSum::prevent_overflow(words);
  GreenSum::prevent_overflow(words);
  BlueSum::force_overflow(words);
  return {words,
          hn::SaturatedAdd(hn::SaturatedAdd(planes[0].error, planes[1].error), planes[2].error)};
}

}  // namespace texelfit::etc2::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
