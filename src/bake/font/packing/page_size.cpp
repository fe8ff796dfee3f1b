#include "bake/font/packing/page_size.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>
#include <tuple>

#include "runtime/base/limits.hpp"

namespace texelfit {
namespace {

constexpr int kSideStep = 4;

class PageSearch {
 public:
  PageSearch(std::span<const PackBox> boxes, int plane_count, bool power_of_two)
      : boxes_(boxes), plane_count_(plane_count), power_of_two_(power_of_two) {
    for (const PackBox& box : boxes) {
      largest_box_.width = std::max(largest_box_.width, box.size.width);
      largest_box_.height = std::max(largest_box_.height, box.size.height);
      texels_ += box.size.area() * (box.all_planes ? plane_count : 1);
    }
  }

  std::optional<PackedBoxes> within(Size limit, int max_pages) const {
    const Size largest = {side_within(limit.width), side_within(limit.height)};
    if (auto one_page = power_of_two_ ? smallest_power_of_two(largest) : smallest_of_any(largest)) {
      return one_page;
    }
    return max_pages > 1 ? attempt(largest, max_pages) : std::nullopt;
  }

 private:
  int side_within(int limit) const {
    return power_of_two_ ? static_cast<int>(std::bit_floor(static_cast<unsigned>(limit)))
                         : limit / kSideStep * kSideStep;
  }

  std::optional<PackedBoxes> attempt(Size page, int max_pages = 1) const {
    if (page.width < largest_box_.width || page.height < largest_box_.height ||
        page.area() * plane_count_ * max_pages < texels_) {
      return std::nullopt;
    }
    PackedBoxes packed = pack_boxes(boxes_, plane_count_, page, max_pages);
    if (packed.page_count > max_pages) return std::nullopt;
    return packed;
  }

  std::optional<PackedBoxes> smallest_power_of_two(Size largest) const {
    std::vector<Size> sizes;
    for (int width = kSideStep; width <= largest.width; width *= 2) {
      for (int height = kSideStep; height <= largest.height; height *= 2) {
        sizes.push_back({width, height});
      }
    }
    // Of equal areas the squarest, and then the wider.
    std::ranges::sort(sizes, {}, [](Size size) {
      return std::tuple(size.area(), std::max(size.width, size.height), size.height);
    });
    for (const Size size : sizes) {
      if (auto packed = attempt(size)) return packed;
    }
    return std::nullopt;
  }

  /// Tries widths about the square's, each with the least height that bisection finds.
  std::optional<PackedBoxes> smallest_of_any(Size largest) const {
    const auto square = static_cast<int>(std::sqrt(static_cast<double>(texels_) / plane_count_));
    std::optional<PackedBoxes> best;
    for (const int wanted : {square, square * 17 / 16, square * 9 / 8, largest.width}) {
      const int width =
          std::min(largest.width, round_up(std::max({1, wanted, largest_box_.width}), kSideStep));
      if (best && wanted == largest.width) break;
      int too_low = 0;
      for (int enough = largest.height + kSideStep; enough - too_low > kSideStep;) {
        const int height = round_up((too_low + enough) / 2, kSideStep);
        std::optional<PackedBoxes> packed = attempt({width, height});
        (packed ? enough : too_low) = height;
        if (packed && (!best || packed->page_size.area() < best->page_size.area())) {
          best = std::move(packed);
        }
      }
    }
    return best;
  }

  std::span<const PackBox> boxes_;
  int plane_count_;
  bool power_of_two_;
  Size largest_box_;
  size_t texels_ = 0;
};

std::string pages_text(int count, Size size) {
  return fmt::format("{} page{} of {}x{}", count, count == 1 ? "" : "s", size.width, size.height);
}

Error overflow_error(const PageSearch& search, const PageRules& rules) {
  std::string remedy = "bake fewer characters or a smaller size";
  const auto limit = static_cast<unsigned>(std::min(rules.largest.width, rules.largest.height));
  for (int side = static_cast<int>(std::bit_ceil(limit + 1)); side <= kMaxImageSide; side *= 2) {
    if (const auto packed = search.within({side, side}, rules.max_pages)) {
      const Size size = packed->page_size;
      remedy = fmt::format("they need {} (--page-size {})", pages_text(packed->page_count, size),
                           std::max(size.width, size.height));
      break;
    }
  }
  if (const auto packed = search.within(rules.largest, rules.loadable_pages)) {
    remedy += fmt::format(", or {} (--max-pages {})",
                          pages_text(packed->page_count, packed->page_size), packed->page_count);
  }
  return limit_error(fmt::format("the glyphs do not fit {}; {}",
                                 pages_text(rules.max_pages, rules.largest), remedy));
}

}  // namespace

Result<PackedBoxes> pack_on_smallest_pages(std::span<const PackBox> boxes, int plane_count,
                                           const PageRules& rules) {
  const PageSearch search(boxes, plane_count, rules.power_of_two);
  if (auto packed = search.within(rules.largest, rules.max_pages)) return *std::move(packed);
  return overflow_error(search, rules);
}

}  // namespace texelfit
