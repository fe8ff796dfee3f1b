#include "bake/font/packing/alike.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "bake/font/packing/likeness.hpp"

// In rounds: each free glyph proposes its best triples, found through ever closer looks at ever
// fewer others, and the best proposals that do not clash are kept.

namespace texelfit {
namespace {

/// Glyphs are compared within runs of this many, which keeps the time linear. Unicode orders Han by
/// radical, so a run holds the likeliest matches.
constexpr int kGlyphsPerRun = 4096;
constexpr size_t kShortlisted = 16;
constexpr size_t kFinalists = 6;

struct Match {
  int distance;
  Overlay overlay;
};

struct Triple {
  int cost;
  std::array<Overlay, 3> members;
};

template <class Item, class Key>
void keep_least(std::vector<Item>& items, size_t count, Key key) {
  const auto end = items.begin() + static_cast<ptrdiff_t>(std::min(count, items.size()));
  std::ranges::partial_sort(items, end, {}, key);
  items.erase(end, items.end());
}

std::vector<Match> best_matches(const Likeness& likeness, int glyph, const std::vector<int>& free) {
  const auto closest_first = [](const Match& m) { return std::pair(m.distance, m.overlay.glyph); };
  std::vector<Match> matches;
  matches.reserve(free.size());
  for (const int other : free) {
    if (other != glyph) matches.push_back({likeness.rough_distance(glyph, other), {other}});
  }
  keep_least(matches, kShortlisted, closest_first);

  for (Match& match : matches) {
    const int other = match.overlay.glyph;
    match.distance = INT32_MAX;
    for (int y = -1; y <= 1; ++y) {
      for (int x = -1; x <= 1; ++x) {
        const int distance = likeness.distance({glyph}, {other, x, y});
        if (distance < match.distance) match = {distance, {other, x, y}};
      }
    }
  }
  keep_least(matches, kFinalists, closest_first);
  return matches;
}

std::vector<Triple> proposals_of(const Likeness& likeness, int glyph,
                                 const std::vector<int>& free) {
  const std::vector<Match> matches = best_matches(likeness, glyph, free);
  std::vector<Triple> triples;
  for (auto one = matches.begin(); one != matches.end(); ++one) {
    for (auto other = one + 1; other != matches.end(); ++other) {
      const int between = likeness.distance(one->overlay, other->overlay);
      triples.push_back(
          {one->distance + other->distance + between, {{{glyph}, one->overlay, other->overlay}}});
    }
  }
  return triples;
}

GlyphCell cell_of(const Likeness& likeness, std::span<const Overlay> overlays, int first_glyph) {
  GlyphCell cell;
  for (const Overlay overlay : overlays) {
    int unlikeness = 0;
    for (const Overlay other : overlays) unlikeness += likeness.distance(overlay, other);
    cell.members.push_back({first_glyph + overlay.glyph, likeness.bounds(overlay), unlikeness});
  }
  return cell;
}

void group_run(std::span<const Glyph* const> glyphs, int first_glyph, const Runner& runner,
               std::vector<GlyphCell>& cells) {
  const Likeness likeness(glyphs);
  std::vector<int> free(glyphs.size());
  std::iota(free.begin(), free.end(), 0);
  std::vector<bool> taken(glyphs.size());

  while (free.size() >= 3) {
    std::vector<std::vector<Triple>> proposals(free.size());
    runner.for_each(static_cast<int>(free.size()),
                    [&](int i) { proposals[i] = proposals_of(likeness, free[i], free); });
    std::vector<Triple> triples;
    for (const auto& some : proposals) triples.insert(triples.end(), some.begin(), some.end());
    std::ranges::sort(triples, {}, [](const Triple& triple) {
      const auto& [first, second, third] = triple.members;
      return std::array{triple.cost, first.glyph, second.glyph, third.glyph};
    });

    for (const Triple& triple : triples) {
      if (std::ranges::any_of(triple.members, [&](Overlay m) { return taken[m.glyph]; })) continue;
      for (const Overlay member : triple.members) taken[member.glyph] = true;
      cells.push_back(cell_of(likeness, triple.members, first_glyph));
    }
    std::erase_if(free, [&](int glyph) { return taken[glyph]; });
  }

  std::vector<Overlay> rest;
  rest.reserve(free.size());
  for (const int glyph : free) rest.push_back({glyph});
  if (!rest.empty()) cells.push_back(cell_of(likeness, rest, first_glyph));
}

}  // namespace

std::vector<GlyphCell> group_alike(std::span<const Glyph* const> glyphs, const Runner& runner) {
  const int count = static_cast<int>(glyphs.size());
  std::vector<GlyphCell> cells;
  if (count == 0) return cells;
  const int run = round_up(divide_up(count, divide_up(count, kGlyphsPerRun)), 3);
  for (int first = 0; first < count; first += run) {
    group_run(glyphs.subspan(first, std::min(run, count - first)), first, runner, cells);
  }
  return cells;
}

}  // namespace texelfit
