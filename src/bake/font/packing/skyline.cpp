#include "bake/font/packing/skyline.hpp"

#include <algorithm>

namespace texelfit {

void Skyline::place_in_lowest(Size box) {
  const size_t index = lowest();
  const Rect gap = gaps_[index];
  gaps_[index] = {gap.x, gap.y + box.height, box.width, gap.height - box.height};
  if (box.width < gap.width) {
    gaps_.insert(gaps_.begin() + static_cast<ptrdiff_t>(index) + 1,
                 {gap.x + box.width, gap.y, gap.width - box.width, gap.height});
  }
  join_level_gaps();
}

bool Skyline::skip_lowest() {
  if (gaps_.size() == 1) return false;
  const size_t index = lowest();
  const int left = gaps_[index > 0 ? index - 1 : 1].y;
  const int right = index + 1 < gaps_.size() ? gaps_[index + 1].y : left;
  place_in_lowest({gaps_[index].width, std::min(left, right) - gaps_[index].y});
  return true;
}

size_t Skyline::lowest() const {
  return std::ranges::min_element(gaps_, {}, &Rect::y) - gaps_.begin();
}

void Skyline::join_level_gaps() {
  for (size_t i = gaps_.size() - 1; i > 0; --i) {
    if (gaps_[i - 1].y != gaps_[i].y) continue;
    gaps_[i - 1].width += gaps_[i].width;
    gaps_.erase(gaps_.begin() + static_cast<ptrdiff_t>(i));
  }
}

}  // namespace texelfit
