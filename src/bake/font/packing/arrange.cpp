#include "bake/font/packing/arrange.hpp"

#include <map>
#include <string_view>
#include <tuple>

#include "bake/font/packing/alike.hpp"

namespace texelfit {
namespace {

struct DistinctBitmaps {
  /// The first glyph that has each.
  std::vector<const Glyph*> glyphs;
  /// For each glyph of the set, an index into `glyphs`; -1 for a blank one.
  std::vector<int> index_of;
};

template <class Pixel>
std::string_view texel_bytes(const Plane<Pixel>& plane) {
  return {reinterpret_cast<const char*>(plane.pixels().data()), plane.pixels().size_bytes()};
}

DistinctBitmaps distinct_bitmaps(const GlyphSet& set) {
  std::map<std::tuple<int, int, std::string_view>, int> known;
  DistinctBitmaps distinct;
  for (const Glyph& glyph : set.glyphs) {
    if (glyph.size().area() == 0) {
      distinct.index_of.push_back(-1);
      continue;
    }
    const auto texels = glyph.is_color() ? texel_bytes(glyph.color) : texel_bytes(glyph.coverage);
    const auto [entry, is_new] = known.try_emplace({glyph.size().width, glyph.size().height, texels},
                                                   static_cast<int>(known.size()));
    if (is_new) distinct.glyphs.push_back(&glyph);
    distinct.index_of.push_back(entry->second);
  }
  return distinct;
}

std::vector<GlyphCell> cell_for_each(std::span<const Glyph* const> glyphs) {
  std::vector<GlyphCell> cells;
  for (const Glyph* glyph : glyphs) {
    cells.push_back({glyph->size(), {{static_cast<int>(cells.size())}}});
  }
  return cells;
}

Size padded(Size size, const GlyphPadding& padding) {
  const auto [up, right, down, left] = padding;
  return {left + size.width + right, up + size.height + down};
}

Size spaced(Size size, const GlyphSpacing& spacing) {
  return {size.width + spacing[0], size.height + spacing[1]};
}

}  // namespace

Result<Arrangement> arrange_glyphs(const GlyphSet& set, int plane_count, bool group,
                                   const PackOptions& options, const Runner& runner) {
  const DistinctBitmaps bitmaps = distinct_bitmaps(set);
  const std::vector<GlyphCell> cells =
      group ? group_alike(bitmaps.glyphs, runner) : cell_for_each(bitmaps.glyphs);
  std::vector<PackBox> boxes;
  uint64_t texels = 0;
  for (const GlyphCell& cell : cells) {
    const bool all_planes = group || bitmaps.glyphs[cell.members[0].glyph]->is_color();
    boxes.push_back({spaced(padded(cell.size, options.padding), options.spacing), all_planes});
    texels += boxes.back().size.area();
  }
  TEXELFIT_TRY(check_glyph_texels(texels));
  TEXELFIT_ASSIGN(const PackedBoxes packed, pack_on_smallest_pages(boxes, plane_count, options.pages));

  Arrangement arrangement{packed.page_size, {}, std::vector<double>(packed.page_count)};
  const auto capacity = static_cast<double>(packed.page_size.area() * plane_count);
  std::vector<GlyphPlace> bitmap_places(bitmaps.glyphs.size());
  for (size_t i = 0; i < cells.size(); ++i) {
    const BoxPlace cell = packed.places[i];
    int plane = cell.plane;
    for (const GlyphCell::Member member : cells[i].members) {
      const Glyph& glyph = *bitmaps.glyphs[member.glyph];
      const Size size = padded(glyph.size(), options.padding);
      bitmap_places[member.glyph] = {
          cell.page, plane++, {cell.x + member.x, cell.y + member.y, size.width, size.height}};
      const size_t taken = spaced(size, options.spacing).area() * (glyph.is_color() ? plane_count : 1);
      arrangement.fill[cell.page] += static_cast<double>(taken) / capacity;
    }
  }
  for (const int index : bitmaps.index_of) {
    arrangement.places.push_back(index < 0 ? GlyphPlace{} : bitmap_places[index]);
    if (index >= 0) bitmap_places[index].repeated = true;
  }
  return arrangement;
}

}  // namespace texelfit
