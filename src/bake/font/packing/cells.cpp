#include "bake/font/packing/cells.hpp"

#include <algorithm>
#include <queue>
#include <utility>

#include "bake/font/glyphs/glyph_set.hpp"

namespace texelfit {
namespace {

/// The squared distance of the members from their mean, which is all that ETC1 can draw.
double ghosting_of(const GlyphCell& cell) {
  double pairs = 0;
  for (const GlyphCell::Member& member : cell.members) pairs += member.unlikeness / 2.0;
  return pairs / static_cast<double>(cell.members.size());
}

/// A cell of two or three without its least alike member, and that member's own cell.
std::pair<GlyphCell, GlyphCell> split_cell(GlyphCell cell) {
  const auto odd = std::ranges::max_element(cell.members, {}, &GlyphCell::Member::unlikeness);
  const GlyphCell::Member leaving = *odd;
  cell.members.erase(odd);
  int between = -leaving.unlikeness;
  for (const GlyphCell::Member& member : cell.members) between += member.unlikeness;
  for (GlyphCell::Member& member : cell.members) member.unlikeness = between / 2;
  return {std::move(cell), GlyphCell{{{leaving.glyph, leaving.bounds}}}};
}

}  // namespace

Rect GlyphCell::bounds() const {
  Rect whole = members.front().bounds;
  for (const Member& member : members) whole = enclosing(whole, member.bounds);
  return whole;
}

std::vector<GlyphCell> loosen_cells(std::vector<GlyphCell> cells, double texels, Size margins) {
  const auto room_for = [&](const GlyphCell& cell) {
    const Rect bounds = cell.bounds();
    return static_cast<double>(bounds.width + margins.width) * (bounds.height + margins.height);
  };
  // What a split gains for each texel that it takes, and the cell.
  std::priority_queue<std::pair<double, size_t>> splits;
  const auto consider = [&](size_t index) {
    if (cells[index].members.size() < 2) return;
    const auto [rest, alone] = split_cell(cells[index]);
    splits.emplace((ghosting_of(cells[index]) - ghosting_of(rest)) / room_for(alone), index);
  };
  for (size_t index = 0; index < cells.size(); ++index) consider(index);

  while (!splits.empty()) {
    const size_t index = splits.top().second;
    splits.pop();
    auto [rest, alone] = split_cell(cells[index]);
    const double growth = room_for(rest) + room_for(alone) - room_for(cells[index]);
    if (growth > texels) continue;
    texels -= growth;
    cells[index] = std::move(rest);
    cells.push_back(std::move(alone));
    consider(index);
  }
  return cells;
}

}  // namespace texelfit
