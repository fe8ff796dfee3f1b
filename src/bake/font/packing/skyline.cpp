#include "bake/font/packing/skyline.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <utility>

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

/// For each length up to the page's, what is left of it after the best run of plentiful boxes.
std::vector<int> leftovers(const Stock& stock, Size page, int Size::* along, int Size::* across) {
  std::map<int, size_t> supply;
  for (const Pile& pile : stock) supply[pile.size.*along] += pile.boxes.size() * (pile.size.*across);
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

class Skyline {
 public:
  explicit Skyline(Size page) : gaps_{Rect::of(page)} {}

  /// The free room under the lowest stretch, down to the page's bottom.
  Rect lowest_gap() const { return gaps_[lowest()]; }

  void place_in_lowest(Size box) {
    const size_t index = lowest();
    const Rect gap = gaps_[index];
    gaps_[index] = {gap.x, gap.y + box.height, box.width, gap.height - box.height};
    if (box.width < gap.width) {
      gaps_.insert(gaps_.begin() + static_cast<ptrdiff_t>(index) + 1,
                   {gap.x + box.width, gap.y, gap.width - box.width, gap.height});
    }
    join_level_gaps();
  }

  /// Gives up the lowest gap as far as a neighbour's level. False if it has none.
  bool skip_lowest() {
    if (gaps_.size() == 1) return false;
    const size_t index = lowest();
    const int left = gaps_[index > 0 ? index - 1 : 1].y;
    const int right = index + 1 < gaps_.size() ? gaps_[index + 1].y : left;
    place_in_lowest({gaps_[index].width, std::min(left, right) - gaps_[index].y});
    return true;
  }

 private:
  size_t lowest() const { return std::ranges::min_element(gaps_, {}, &Rect::y) - gaps_.begin(); }

  void join_level_gaps() {
    for (size_t i = gaps_.size() - 1; i > 0; --i) {
      if (gaps_[i - 1].y != gaps_[i].y) continue;
      gaps_[i - 1].width += gaps_[i].width;
      gaps_.erase(gaps_.begin() + static_cast<ptrdiff_t>(i));
    }
  }

  std::vector<Rect> gaps_;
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

PlaneFill try_fill(const Skyline& start, const Stock& stock, const Foresight& foresight) {
  struct Offer {
    Size size;
    size_t pile;
    size_t count;
  };
  std::vector<Offer> offers;
  offers.reserve(stock.size());
  for (const Pile& pile : stock) offers.push_back({pile.size, offers.size(), pile.boxes.size()});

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
Skyline fill_plane(const Skyline& start, Stock& stock, int page, int plane, PackedBoxes& packed) {
  PlaneFill fill = try_fill(start, stock, {});
  if (!fill.took_all) {
    const Size size = packed.page_size;
    PlaneFill careful = try_fill(start, stock,
                                 {leftovers(stock, size, &Size::width, &Size::height),
                                  leftovers(stock, size, &Size::height, &Size::width)});
    if (careful.area > fill.area) fill = std::move(careful);
  }
  for (const PlaneFill::Step& step : fill.steps) {
    std::vector<int>& boxes = stock[step.pile].boxes;
    packed.places[boxes.back()] = {page, plane, step.x, step.y};
    boxes.pop_back();
  }
  std::erase_if(stock, [](const Pile& pile) { return pile.boxes.empty(); });
  return std::move(fill.skyline);
}

}  // namespace

PackedBoxes pack_boxes(std::span<const PackBox> boxes, int plane_count, Size page_size,
                       int max_pages) {
  Stock on_all_planes = stock_of(boxes, true);
  Stock on_one_plane = stock_of(boxes, false);
  PackedBoxes packed{page_size, 1, std::vector<BoxPlace>(boxes.size())};
  for (; packed.page_count <= max_pages; ++packed.page_count) {
    const int page = packed.page_count - 1;
    const Skyline rest = fill_plane(Skyline(page_size), on_all_planes, page, 0, packed);
    for (int plane = 0; plane < plane_count; ++plane) {
      fill_plane(rest, on_one_plane, page, plane, packed);
    }
    if (on_all_planes.empty() && on_one_plane.empty()) break;
  }
  return packed;
}

}  // namespace texelfit
