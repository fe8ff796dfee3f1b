#include <rapidcheck.h>

#include <bit>

#include "bake/font/packing/arrange.hpp"
#include "baking.hpp"

namespace texelfit::test {
namespace {

Glyph random_glyph(bool color) {
  const Size size = {*rc::gen::inRange(0, 20), *rc::gen::inRange(1, 20)};
  Glyph glyph{.x_offset = *rc::gen::inRange(-3, 4), .y_offset = *rc::gen::inRange(0, 9)};
  const auto shade = *rc::gen::inRange<uint8_t>(1, 4);
  if (color) {
    glyph.color = Image(size, {shade});
  } else {
    glyph.coverage = Mask(size, shade);
  }
  return glyph;
}

void assert_apart_and_inside(const GlyphSet& set, const Arrangement& arrangement,
                             GlyphSpacing spacing) {
  const auto with_spacing = [&](Rect box) {
    return Rect{box.x, box.y, box.width + spacing[0], box.height + spacing[1]};
  };
  for (size_t i = 0; i < set.glyphs.size(); ++i) {
    const GlyphPlace& one = arrangement.places[i];
    RC_ASSERT(one.box.empty() == (set.glyphs[i].size().area() == 0));
    if (one.box.empty() || one.repeated) continue;
    RC_ASSERT(one.box.intersect(Rect::of(arrangement.page_size)) == one.box);
    RC_ASSERT(one.page < std::ssize(arrangement.fill));
    for (size_t j = 0; j < i; ++j) {
      const GlyphPlace& other = arrangement.places[j];
      const bool meet =
          one.plane == other.plane || set.glyphs[i].is_color() || set.glyphs[j].is_color();
      if (!meet || one.page != other.page || other.box.empty()) continue;
      RC_ASSERT(with_spacing(one.box).intersect(with_spacing(other.box)).empty());
    }
  }
}

TEST(Packing, NoBoxesOverlapOrLeaveThePage) {
  EXPECT_TRUE(rc::check([] {
    const bool group = *rc::gen::element(true, false, false);
    const int planes = group ? 3 : *rc::gen::element(1, 3, 4);
    GlyphSet set;
    for (int count = *rc::gen::inRange(0, 90); count > 0; --count) {
      set.glyphs.push_back(random_glyph(!group && count % 7 == 0));
    }
    const auto margin = rc::gen::inRange(0, 4);
    const PackOptions options{{*margin, *margin, *margin, *margin},
                              {*margin, *margin},
                              {.largest = {*rc::gen::inRange(64, 140), *rc::gen::inRange(64, 140)},
                               .power_of_two = *rc::gen::arbitrary<bool>()}};
    const Arrangement arrangement = must(arrange_glyphs(set, planes, group, options));
    const auto [width, height] = arrangement.page_size;
    RC_ASSERT(width <= options.pages.largest.width && height <= options.pages.largest.height);
    RC_ASSERT(width % 4 == 0 && height % 4 == 0);
    RC_ASSERT(!options.pages.power_of_two || std::has_single_bit(arrangement.page_size.area()));
    assert_apart_and_inside(set, arrangement, options.spacing);
  }));
}

TEST(Packing, PicksTheSmallestPageSquareOrNot) {
  const auto page_for = [](size_t count) {
    const std::vector<PackBox> boxes(count, {{16, 16}});
    return must(pack_on_smallest_pages(boxes, 4, {})).page_size;
  };
  EXPECT_EQ(page_for(4), (Size{16, 16}));
  EXPECT_EQ(page_for(5), (Size{32, 16}));
  EXPECT_EQ(page_for(64), (Size{64, 64}));
  EXPECT_EQ(page_for(65), (Size{128, 64}));
}

TEST(Packing, OverflowStatesTheSizeNeeded) {
  const std::vector<PackBox> boxes(65, {{16, 16}});
  EXPECT_TRUE(
      fails_with(pack_on_smallest_pages(boxes, 4, {{32, 32}, 1}), Fault::limit,
                 "1 page of 128x64 (--page-size 128), or 5 pages of 32x32 (--max-pages 5)"));
  EXPECT_TRUE(
      fails_with(pack_on_smallest_pages(boxes, 4, {{8, 8}}), Fault::limit, "--page-size 16"));
}

TEST(Packing, IdenticalBitmapsShareABox) {
  // Latin, Greek and Cyrillic.
  const GlyphSet set =
      glyphs_of(font_source(kLatinFont), U"OΟОX", {.size = 24, .hinting = Hinting::none});
  const std::vector<GlyphPlace> places = must(arrange_glyphs(set, 1, false, {})).places;
  EXPECT_EQ(places[2].box, places[0].box);
  EXPECT_EQ(places[3].box, places[0].box);
  EXPECT_NE(places[1].box, places[0].box);
}

TEST(Packing, EveryPageButTheLastIsNineTenthsFull) {
  // On pages under about ten glyphs across, no whole number of them comes near enough to the edge.
  for (const auto& [size, side] : {std::pair{16, 256}, {24, 256}, {32, 512}, {48, 512}}) {
    const GlyphSet set =
        glyphs_of(chinese_font(), charset("ascii,gb2312-1"), {.size = size, .kerning = false});
    for (const int planes : {1, 3, 4}) {
      std::vector<double> fill =
          must(arrange_glyphs(set, planes, false, {.pages = {{side, side}}})).fill;
      fill.pop_back();
      ASSERT_FALSE(fill.empty());
      EXPECT_THAT(fill, testing::Each(testing::Ge(0.9))) << size << " px, " << planes << " planes";
    }
  }
}

}  // namespace
}  // namespace texelfit::test
