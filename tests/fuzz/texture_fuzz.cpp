// KTX, KTX 2, PKM and .astc files. The first line, if it is not empty, is the file of notes.

#include "bake/files/images/png.hpp"
#include "bake/files/texture_file.hpp"
#include "bake/job/texture/stored_files.hpp"
#include "fuzz/fuzzer.hpp"

namespace texelfit {

void fuzz(ByteView input) {
  const std::string_view notes = take_heading(input);
  if (text_of(input).starts_with(kPngSignature)) return;
  const Result<TextureFile> file = parse_texture(input);
  if (!file) return;

  const Bytes written = info(file->container).write(file->texture, file->notes);
  const Result<TextureFile> again = parse_texture(written);
  require(again && again->texture.levels == file->texture.levels, "a texture survives rewriting");

  // The texture is its own alpha texture, should its notes ask for one.
  put_file("input_S.ktx", input);
  put_file("input_A.ktx", input);
  std::remove("input_S.ktx.texelfit");
  if (!notes.empty()) put_file("input_S.ktx.texelfit", bytes_of(notes));
  const Result<StoredFiles> stored = read_stored("input_S.ktx");
  if (!stored) return;
  for (int level = 0; level < std::ssize(stored->image.color.levels); ++level) {
    require(restore_image(stored->image, level).size().area() > 0, "each level has a picture");
  }
}

}  // namespace texelfit
