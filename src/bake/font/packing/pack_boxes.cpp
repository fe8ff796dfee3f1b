#include "bake/font/packing/pack_boxes.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>
#include <utility>

#include "bake/font/packing/skyline.hpp"

// A skyline packer that picks a box for the lowest gap, after Burke, Kendall and Whitwell's best
// fit. Han glyphs are all nearly one size, so a plain greedy choice leaves a strip almost a glyph
// wide at the right and at the bottom. A second try looks ahead: it picks sizes that leave a
// length which the plentiful sizes add up to.

namespace texelfit {
namespace {

/// The boxes of one size that still have no place.
struct Pile {
  Size size;
  std::vector<int> boxes;
};

/// Tallest first, then widest.
using Stock = std::vector<Pile>;

Stock stock_of(std::span<const PackBox> boxes, bool all_planes) {
  std::map<std::pair<int, int>, Pile, std::greater<>> piles;
  for (int i = static_cast<int>(boxes.size()) - 1; i >= 0; --i) {
    if (boxes[i].all_planes != all_planes) continue;
    Pile& pile = piles[{boxes[i].size.height, boxes[i].size.width}];
    pile.size = boxes[i].size;
    pile.boxes.push_back(i);
  }
  Stock stock;
  for (auto& [size, pile] : piles) stock.push_back(std::move(pile));
  return stock;
}

/// Some of a pile, for one plane to choose from.
struct Offer {
  Size size;
  size_t pile;
  size_t count;
};

using Offers = std::vector<Offer>;

/// An even sample of the stock that covers about `texels`, or all of it.
Offers offers_from(const Stock& stock, double texels) {
  size_t in_stock = 1;
  for (const Pile& pile : stock) in_stock += pile.size.area() * pile.boxes.size();
  const double share = std::min(1.0, texels / static_cast<double>(in_stock));
  Offers offers;
  double owed = 0.5;
  for (size_t pile = 0; pile < stock.size(); ++pile) {
    owed += share * static_cast<double>(stock[pile].boxes.size());
    const auto count = static_cast<size_t>(owed);
    owed -= static_cast<double>(count);
    if (count > 0) offers.push_back({stock[pile].size, pile, count});
  }
  return offers;
}

/// For each length up to the page's, what is left of it after the best run of plentiful boxes.
std::vector<int> leftovers(const Offers& offers, Size page, int Size::* along, int Size::* across) {
  std::map<int, size_t> supply;
  for (const Offer& offer : offers) supply[offer.size.*along] += offer.count * (offer.size.*across);
  std::vector<int> left(page.*along + 1);
  std::iota(left.begin(), left.end(), 0);
  for (const auto& [side, amount] : supply) {
    if (std::cmp_less(amount, 2 * (page.*across))) continue;
    for (int length = side; length <= page.*along; ++length) {
      left[length] = std::min(left[length], left[length - side]);
    }
  }
  return left;
}

/// Empty tables make the choice greedy.
struct Foresight {
  std::vector<int> left_of_width;
  std::vector<int> left_of_height;

  /// The share of a box, among itself and the strips that it would leave unusable in `gap`.
  double yield(Size box, Size gap) const {
    if (left_of_width.empty()) return 1;
    const Size claimed = {box.width + left_of_width[gap.width - box.width],
                          box.height + left_of_height[gap.height - box.height]};
    return static_cast<double>(box.area()) / static_cast<double>(claimed.area());
  }
};

struct PlaneFill {
  struct Step {
    size_t pile;
    int x;
    int y;
  };

  Skyline skyline;
  std::vector<Step> steps;
  size_t area = 0;
  bool took_all = false;
};

PlaneFill try_fill(const Skyline& start, Offers offers, const Foresight& foresight) {
  PlaneFill fill{start};
  while (!offers.empty()) {
    const Rect gap = fill.skyline.lowest_gap();
    auto best = offers.end();
    double best_yield = 0;
    for (auto offer = offers.begin(); offer != offers.end() && best_yield < 1; ++offer) {
      if (offer->size.width > gap.width || offer->size.height > gap.height) continue;
      if (const double yield = foresight.yield(offer->size, gap.size()); yield > best_yield) {
        best = offer;
        best_yield = yield;
      }
    }
    if (best == offers.end()) {
      if (!fill.skyline.skip_lowest()) return fill;
      continue;
    }
    fill.skyline.place_in_lowest(best->size);
    fill.steps.push_back({best->pile, gap.x, gap.y});
    fill.area += best->size.area();
    if (--best->count == 0) offers.erase(best);
  }
  fill.took_all = true;
  return fill;
}

/// Moves boxes from `stock` onto one plane, and gives the skyline that they leave.
Skyline fill_plane(const Skyline& start, Stock& stock, double ration, BoxPlace plane,
                   PackedBoxes& packed) {
  const Size size = packed.page_size;
  const Offers offers = offers_from(stock, ration * static_cast<double>(size.area()));
  PlaneFill fill = try_fill(start, offers, {});
  if (!fill.took_all) {
    PlaneFill careful = try_fill(start, offers,
                                 {leftovers(offers, size, &Size::width, &Size::height),
                                  leftovers(offers, size, &Size::height, &Size::width)});
    if (careful.area > fill.area) fill = std::move(careful);
  }
  for (const PlaneFill::Step& step : fill.steps) {
    std::vector<int>& boxes = stock[step.pile].boxes;
    packed.places[boxes.back()] = {plane.page, plane.plane, step.x, step.y};
    boxes.pop_back();
  }
  std::erase_if(stock, [](const Pile& pile) { return pile.boxes.empty(); });
  return std::move(fill.skyline);
}

PackedBoxes fill_pages(std::span<const PackBox> boxes, int plane_count, Size page_size,
                       int max_pages, double ration) {
  Stock on_all_planes = stock_of(boxes, true);
  Stock on_one_plane = stock_of(boxes, false);
  PackedBoxes packed{page_size, 1, std::vector<BoxPlace>(boxes.size())};
  for (; packed.page_count <= max_pages; ++packed.page_count) {
    const int page = packed.page_count - 1;
    const Skyline rest = fill_plane(Skyline(page_size), on_all_planes, ration, {page}, packed);
    for (int plane = 0; plane < plane_count; ++plane) {
      fill_plane(rest, on_one_plane, ration, {page, plane}, packed);
    }
    if (on_all_planes.empty() && on_one_plane.empty()) break;
  }
  return packed;
}

/// Among the pages before the last.
double least_fill(std::span<const PackBox> boxes, int plane_count, const PackedBoxes& packed) {
  std::vector<size_t> texels(packed.page_count);
  for (size_t i = 0; i < boxes.size(); ++i) {
    texels[packed.places[i].page] += boxes[i].size.area() * (boxes[i].all_planes ? plane_count : 1);
  }
  texels.back() = packed.page_size.area() * plane_count;
  return static_cast<double>(std::ranges::min(texels)) / static_cast<double>(texels.back());
}

}  // namespace

PackedBoxes pack_boxes(std::span<const PackBox> boxes, int plane_count, Size page_size,
                       int max_pages) {
  constexpr double kWellFilled = 0.91;
  PackedBoxes best = fill_pages(boxes, plane_count, page_size, max_pages, HUGE_VAL);
  if (best.page_count > max_pages) return best;
  // Given a free choice, the first pages use up the small boxes that would fill the gaps of the
  // later ones. Rationing spreads them.
  for (const double ration : {4.0, 2.5, 2.0, 1.6, 1.3}) {
    const double fill = least_fill(boxes, plane_count, best);
    if (fill >= kWellFilled) break;
    PackedBoxes other = fill_pages(boxes, plane_count, page_size, best.page_count, ration);
    if (other.page_count <= best.page_count && least_fill(boxes, plane_count, other) > fill)
      best = std::move(other);
  }
  return best;
}

}  // namespace texelfit
