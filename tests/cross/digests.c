/*
 * Prints a digest of all that the C API makes from a look pack and from noise, one case a line.
 * The lines must be the same on every system.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "texelfit/texelfit.h"

enum {
  /* Neither is a whole number of blocks, tiles or vectors. */
  WIDTH = 150,
  HEIGHT = 67,
  PICTURE_BYTES = WIDTH * HEIGHT * 4,
  MAX_PACK_BYTES = 16 << 20
};

static const uint64_t kEmptyDigest = 0xcbf29ce484222325U;

static void check(texelfit_status status) {
  if (status == TEXELFIT_OK) return;
  fprintf(stderr, "%s\n", texelfit_status_text(status));
  exit(EXIT_FAILURE);
}

/* FNV-1a. */
static uint64_t digest(uint64_t so_far, const void* bytes, size_t size) {
  for (size_t index = 0; index < size; ++index) {
    so_far = (so_far ^ ((const uint8_t*)bytes)[index]) * 0x100000001b3U;
  }
  return so_far;
}

static void print(const char* subject, const char* action, int kind, int variant, uint64_t value) {
  printf("%s %s %d %d %016" PRIx64 "\n", subject, action, kind, variant, value);
}

static void print_encoded(const char* subject, const texelfit_pixels* pixels) {
  static uint8_t encoded[PICTURE_BYTES];
  for (texelfit_format format = 0; texelfit_format_supported(format); ++format) {
    const size_t size = texelfit_encoded_size(format, WIDTH, HEIGHT);
    for (texelfit_effort effort = TEXELFIT_EFFORT_FASTEST; effort <= TEXELFIT_EFFORT_BEST;
         ++effort) {
      const texelfit_encode_options options = {sizeof options, effort, .dither = effort % 2};
      check(texelfit_encode(pixels, format, &options, NULL, encoded, size));
      print(subject, "encode", format, effort, digest(kEmptyDigest, encoded, size));
    }
  }
}

static void print_split(const char* subject, const texelfit_pixels* pixels) {
  for (texelfit_effort effort = TEXELFIT_EFFORT_FASTEST; effort <= TEXELFIT_EFFORT_BEST; ++effort) {
    for (int variant = 0; variant < 4; ++variant) {
      uint8_t pair[2][PICTURE_BYTES / 4] = {{0}};
      const texelfit_split_options options = {sizeof options, effort,
                                              TEXELFIT_ALPHA_TEXTURE_ETC1 + variant % 2,
                                              .premultiplied = variant / 2};
      check(
          texelfit_split(pixels, &options, NULL, pair[0], sizeof pair[0], pair[1], sizeof pair[1]));
      print(subject, "split", variant, effort, digest(kEmptyDigest, pair, sizeof pair));
    }
  }
}

/* Noise holds blocks of every mode, also those that our encoders never write. */
static void print_decoded(const uint8_t* noise) {
  static uint8_t decoded[PICTURE_BYTES];
  for (texelfit_format format = 0; texelfit_format_supported(format); ++format) {
    check(texelfit_decode(noise, PICTURE_BYTES, format, WIDTH, HEIGHT, NULL, decoded,
                          sizeof decoded));
    print("noise", "decode", format, 0, digest(kEmptyDigest, decoded, sizeof decoded));
  }
}

static texelfit_level level_of(const texelfit_compositor* compositor, texelfit_texture texture,
                               int32_t index) {
  texelfit_level level = {.struct_size = sizeof level};
  check(texelfit_compositor_get_level(compositor, texture, index, &level));
  return level;
}

/* Of the key and every level of the first `textures`, after an update in many small steps. */
static uint64_t merged_digest(texelfit_compositor* compositor, int textures) {
  texelfit_progress progress = TEXELFIT_WORKING;
  while (progress == TEXELFIT_WORKING) {
    check(texelfit_compositor_update(compositor, 500, NULL, &progress));
  }
  uint64_t result = 0;
  check(texelfit_compositor_key(compositor, &result));
  for (texelfit_texture texture = 0; texture < textures; ++texture) {
    for (int32_t index = 0; index < texelfit_compositor_level_count(compositor); ++index) {
      const texelfit_level level = level_of(compositor, texture, index);
      result = digest(result, level.data, level.size);
    }
  }
  return result;
}

/* The look without its backdrop, so that some of it is clear. */
static texelfit_compositor* cut_out(const texelfit_look* look,
                                    texelfit_compositor_options options) {
  options.struct_size = sizeof options;
  texelfit_compositor* compositor = NULL;
  check(texelfit_compositor_create(look, &options, &compositor));
  check(texelfit_layer_set_visible(compositor, 0, 0));
  return compositor;
}

static void print_blends(const texelfit_look* look, const texelfit_image* noise) {
  for (int variant = 0; variant < 4; ++variant) {
    texelfit_compositor* compositor =
        cut_out(look, (texelfit_compositor_options){.space = TEXELFIT_SPACE_GAMMA + variant % 2,
                                                    .premultiplied = variant / 2,
                                                    .mips = 1});
    int32_t layer = 0;
    check(texelfit_layer_add(compositor, noise, &layer));
    check(texelfit_layer_set_offset(compositor, layer, 13, 201));
    check(texelfit_layer_set_tint(compositor, layer, 0.9F, 0.5F, 0.7F, 0.95F));
    check(texelfit_layer_set_opacity(compositor, layer, 0.9F));
    if (variant % 3 == 0) check(texelfit_layer_set_mask(compositor, layer, noise));
    for (texelfit_blend blend = 0; blend <= TEXELFIT_BLEND_ERASE; ++blend) {
      check(texelfit_layer_set_blend(compositor, layer, blend));
      print("look", "blend", blend, variant, merged_digest(compositor, 1));
    }
    texelfit_compositor_destroy(compositor);
  }
}

static void print_merged_formats(const texelfit_look* look) {
  for (texelfit_format format = 0; texelfit_format_supported(format); ++format) {
    const int last = format == TEXELFIT_FORMAT_ETC1 ? TEXELFIT_ALPHA_TEXTURE_A8 : 0;
    for (texelfit_alpha_texture alpha = 0; alpha <= last; ++alpha) {
      texelfit_compositor* compositor =
          cut_out(look, (texelfit_compositor_options){.width = 301,
                                                      .height = 203,
                                                      .mips = 1,
                                                      .bottom_row_first = format % 2,
                                                      .format = format,
                                                      .alpha_texture = alpha});
      print("look", "merge", format, alpha, merged_digest(compositor, alpha == 0 ? 1 : 2));
      texelfit_compositor_destroy(compositor);
    }
  }
}

static void print_picture(const char* subject, const texelfit_pixels* pixels) {
  print_encoded(subject, pixels);
  print_split(subject, pixels);
}

/* A strip from the look's left edge, which has clear, soft and opaque texels. */
static void print_art(const texelfit_look* look) {
  texelfit_compositor* compositor = cut_out(look, (texelfit_compositor_options){0});
  print("look", "whole", 0, 0, merged_digest(compositor, 1));
  const texelfit_level level = level_of(compositor, TEXELFIT_TEXTURE_COLOR, 0);
  const int32_t stride = level.width * 4;
  const uint8_t* strip = (const uint8_t*)level.data + level.height / 2 * stride + stride / 32 * 4;
  print_picture("art", &(texelfit_pixels){strip, WIDTH, HEIGHT, stride});
  texelfit_compositor_destroy(compositor);
}

static texelfit_look* open_look(const char* path) {
  static uint8_t pack[MAX_PACK_BYTES];
  FILE* file = fopen(path, "rb");
  if (file == NULL) check(TEXELFIT_BAD_ARGUMENT);
  texelfit_look* look = NULL;
  check(texelfit_look_open(pack, fread(pack, 1, sizeof pack, file), &look, NULL, 0));
  fclose(file);
  return look;
}

int main(int count, char** arguments) {
  if (count != 2) check(TEXELFIT_BAD_ARGUMENT);
  texelfit_look* look = open_look(arguments[1]);

  /* Each band of rows is wilder than the last, from flat to all values. */
  static uint8_t noise[PICTURE_BYTES];
  uint32_t state = 1;
  for (int index = 0; index < PICTURE_BYTES; ++index) {
    state = state * 1664525 + 1013904223;
    const int band = index / (WIDTH * 4 * 7);
    noise[index] = (uint8_t)(index % 4 * 60 + index / 4 % WIDTH / 2 + (state >> 23 >> (9 - band)));
  }
  const texelfit_pixels noise_pixels = {noise, WIDTH, HEIGHT, 0};
  texelfit_image* noise_image = NULL;
  check(texelfit_image_create(&noise_pixels, &noise_image));

  print_decoded(noise);
  print_picture("noise", &noise_pixels);
  print_art(look);
  print_blends(look, noise_image);
  print_merged_formats(look);
  texelfit_image_destroy(noise_image);
  texelfit_look_destroy(look);
  return 0;
}
