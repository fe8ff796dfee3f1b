#include "runtime/base/limits.hpp"

#include <string>

namespace texelfit {

Result<Size> checked_size(int64_t width, int64_t height) {
  const auto refuse = [&](const std::string& reason) {
    return bad_input("the size is " + std::to_string(width) + "x" + std::to_string(height) +
                     reason);
  };
  if (width < 1 || height < 1) return refuse(", which holds no pixels");
  if (width > kMaxImageSide || height > kMaxImageSide) {
    return refuse(", and the limit is " + std::to_string(kMaxImageSide) +
                  " a side; shrink it or cut it into parts");
  }
  return Size{static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace texelfit
