// The flattened picture of a PSD.

#include <sstream>

#include "bake/files/images/psd.hpp"
#include "fuzz/fuzzer.hpp"

namespace texelfit {

void fuzz(ByteView input) {
  // Sides are kept under 256, or the time would go to clearing large images.
  std::string file(text_of(input));
  for (const size_t second_lowest_byte : {16, 20}) {
    if (second_lowest_byte < file.size()) file[second_lowest_byte] = 0;
  }
  std::istringstream stream(file);
  const Result<Image> image = decode_psd(stream);
  require(!image || image->size().area() > 0, "a picture has pixels");
}

}  // namespace texelfit
