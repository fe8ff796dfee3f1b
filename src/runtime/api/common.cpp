#include "texelfit/texelfit.h"

const char* texelfit_version() {
  return TEXELFIT_VERSION;
}

const char* texelfit_status_text(texelfit_status status) {
  switch (status) {
    case TEXELFIT_OK:
      return "Done.";
    case TEXELFIT_BAD_ARGUMENT:
      return "An argument is NULL or out of range, or a struct_size is not set.";
    case TEXELFIT_OUT_OF_MEMORY:
      return "There is not enough memory.";
    case TEXELFIT_BUFFER_TOO_SMALL:
      return "A buffer is smaller than texelfit_encoded_size asks for.";
    case TEXELFIT_BAD_PACK:
      return "The bytes are not a whole look pack of a version that this library reads.";
    case TEXELFIT_UNSUPPORTED:
      return "This library lacks that format, pairing of formats or option.";
    case TEXELFIT_NOT_READY:
      return "The compositor holds no finished look; update it until it does.";
    case TEXELFIT_TOO_MANY_LAYERS:
      return "The compositor already has TEXELFIT_MAX_LAYERS layers.";
    default:
      return "The status is unknown.";
  }
}
