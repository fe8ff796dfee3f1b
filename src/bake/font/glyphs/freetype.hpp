#pragma once

#include <freetype/freetype.h>
#include <freetype/tttables.h>

#include <memory>
#include <string_view>

#include "runtime/base/bytes.hpp"
#include "runtime/base/result.hpp"

namespace texelfit {

/// A FreeType face in a library of its own, so that each thread can have one.
class OpenFace {
 public:
  /// Keeps a view of `file`. Refuses a file that is cut short, which FreeType would take for a font
  /// with fewer tables.
  static Result<OpenFace> open(ByteView file, long index);

  FT_Face get() const { return face_; }
  FT_Face operator->() const { return face_; }

  bool has_table(FT_ULong tag) const;

  /// The font's bytes; for a WOFF file, as FreeType unpacked them.
  ByteView unpacked() const { return {face_->stream->base, face_->stream->size}; }

 private:
  /// Owns the face too.
  std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library_{nullptr, FT_Done_FreeType};
  FT_Face face_ = nullptr;
};

Error damaged_font(std::string_view symptom, FT_Error code);

}  // namespace texelfit
