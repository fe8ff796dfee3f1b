#include <memory>

#include "runtime/api/arguments.hpp"
#include "runtime/api/handles.hpp"

namespace texelfit::api {
namespace {

template <class Pixel>
texelfit_status create_image(const texelfit_pixels* pixels, texelfit_image** image) {
  const auto view = view_from<Pixel>(pixels);
  if (!view || image == nullptr) return TEXELFIT_BAD_ARGUMENT;
  return guarded([&] {
    *image = new texelfit_image{std::make_shared<const SparseImage>(*view)};
    return TEXELFIT_OK;
  });
}

}  // namespace
}  // namespace texelfit::api

texelfit_status texelfit_image_create(const texelfit_pixels* pixels, texelfit_image** image) {
  return texelfit::api::create_image<texelfit::Rgba>(pixels, image);
}

texelfit_status texelfit_image_create_mask(const texelfit_pixels* coverage,
                                           texelfit_image** image) {
  return texelfit::api::create_image<uint8_t>(coverage, image);
}

void texelfit_image_destroy(texelfit_image* image) {
  delete image;
}

size_t texelfit_image_memory(const texelfit_image* image) {
  return image != nullptr ? image->tiles->memory_bytes() : 0;
}
