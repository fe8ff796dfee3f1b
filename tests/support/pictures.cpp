#include "support/pictures.hpp"

#include <cmath>
#include <random>
#include <stdexcept>

namespace texelfit {

void PrintTo(const Rgba& pixel, std::ostream* out) {
  *out << '(' << +pixel.r << ',' << +pixel.g << ',' << +pixel.b << ',' << +pixel.a << ')';
}

void PrintTo(const Size& size, std::ostream* out) {
  *out << size.width << 'x' << size.height;
}

void PrintTo(const Image& image, std::ostream* out) {
  *out << "an image of ";
  PrintTo(image.size(), out);
}

namespace test {
namespace {

uint8_t to_byte(double value) {
  return static_cast<uint8_t>(std::clamp(value, 0.0, 255.0));
}

}  // namespace

Image noise_image(Size size, uint32_t seed) {
  std::mt19937 random(seed);
  const auto byte = [&] { return static_cast<uint8_t>(random()); };
  Image image(size);
  for (Rgba& pixel : image.pixels()) pixel = {byte(), byte(), byte(), byte()};
  return image;
}

Image painted_image(Size size, uint32_t seed) {
  std::mt19937 random(seed);
  const auto phase = static_cast<double>(random() % 628) / 100;
  Image image(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const double stripe = (x + 2 * y) % 29 < 9 ? 50 : 0;
      const double light = stripe + static_cast<double>(random() % 5);
      image.at(x, y) = {to_byte(110 + 100 * std::sin(phase + x / 19.0) + light),
                        to_byte(100 + 80 * std::sin(2 * phase + y / 23.0) + light),
                        to_byte(90 + 90 * std::cos(phase + (x - y) / 31.0) + light), 255};
    }
  }
  return image;
}

Image sprite_image(Size size, uint32_t seed) {
  Image image = painted_image(size, seed);
  const double radius = 0.4 * std::min(size.width, size.height);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const double distance = std::hypot(x + 0.5 - size.width / 2.0, y + 0.5 - size.height / 2.0);
      Rgba& pixel = image.at(x, y);
      pixel.a = to_byte(128 + 128 * (radius - distance));
      if (pixel.a == 0) pixel = {};
    }
  }
  return image;
}

Image glow_image(Size size) {
  Image glow(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      glow.at(x, y) = {255, 200, 90, static_cast<uint8_t>(2 * x + 2 * y)};
    }
  }
  return glow;
}

int largest_difference(ImageView one, ImageView other) {
  if (one.size() != other.size()) throw std::runtime_error("the images differ in size");
  int largest = 0;
  for (int y = 0; y < one.height(); ++y) {
    for (int x = 0; x < one.width(); ++x) {
      for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b, &Rgba::a}) {
        largest = std::max(largest, std::abs(one.at(x, y).*channel - other.at(x, y).*channel));
      }
    }
  }
  return largest;
}

}  // namespace test
}  // namespace texelfit
