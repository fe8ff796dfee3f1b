/*
 * A game's frame loop in small: dyes a character's hair and changes its mouth, spending at most a
 * millisecond a frame, and uploads only what changed. An array stands in for the GPU's texture.
 *
 *   texelfit pack examples/game/looks/face.toml -o face.txlook
 *   example_c face.txlook face.rgba
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "texelfit/texelfit.h"

enum { BYTES_A_TEXEL = 4, BUDGET_MICROSECONDS = 1000 };

static void fail(const char* message) {
  fprintf(stderr, "%s\n", message);
  exit(EXIT_FAILURE);
}

static void check(texelfit_status status) {
  if (status != TEXELFIT_OK) fail(texelfit_status_text(status));
}

static texelfit_look* open_look(const char* path) {
  FILE* file = fopen(path, "rb");
  if (file == NULL || fseek(file, 0, SEEK_END) != 0) fail("The pack cannot be opened.");
  const size_t size = (size_t)ftell(file);
  void* bytes = malloc(size);
  if (bytes == NULL || fseek(file, 0, SEEK_SET) != 0 || fread(bytes, 1, size, file) != size) {
    fail("The pack cannot be read.");
  }
  fclose(file);

  texelfit_look* look = NULL;
  char cause[200];
  const texelfit_status status = texelfit_look_open(bytes, size, &look, cause, sizeof cause);
  free(bytes);
  if (status == TEXELFIT_BAD_PACK) fail(cause);
  check(status);
  return look;
}

/* Where a game calls glTexSubImage2D. */
static void upload(const texelfit_level* level, texelfit_rect rect, uint8_t* texture) {
  for (int32_t y = rect.y; y < rect.y + rect.height; ++y) {
    const size_t start = ((size_t)y * level->width + rect.x) * BYTES_A_TEXEL;
    memcpy(texture + start, (const uint8_t*)level->data + start,
           (size_t)rect.width * BYTES_A_TEXEL);
  }
}

static void run_frames(const char* change, texelfit_compositor* character, uint8_t* texture) {
  int frames = 0;
  texelfit_progress progress = TEXELFIT_WORKING;
  for (; progress == TEXELFIT_WORKING; ++frames) {
    check(texelfit_compositor_update(character, BUDGET_MICROSECONDS, NULL, &progress));
  }

  texelfit_level level = {.struct_size = sizeof level};
  check(texelfit_compositor_get_level(character, TEXELFIT_TEXTURE_COLOR, 0, &level));
  int32_t texels = 0;
  for (size_t index = 0; index < level.changed_count; ++index) {
    upload(&level, level.changed[index], texture);
    texels += level.changed[index].width * level.changed[index].height;
  }
  printf("%s: %d texels uploaded after %d frame(s)\n", change, (int)texels, frames);
}

int main(int argc, char** argv) {
  if (argc != 3) fail("Usage: example_c FACE.txlook OUT.rgba");
  texelfit_look* look = open_look(argv[1]);
  texelfit_compositor* character = NULL;
  check(texelfit_compositor_create(look, NULL, &character));
  const size_t size = texelfit_encoded_size(TEXELFIT_FORMAT_RGBA8, texelfit_look_width(look),
                                            texelfit_look_height(look));
  uint8_t* texture = malloc(size);
  if (texture == NULL) check(TEXELFIT_OUT_OF_MEMORY);
  run_frames("first look", character, texture);

  check(texelfit_layer_set_tint(character, texelfit_look_find_layer(look, "hair"), 1, .6F, .2F, 1));
  check(
      texelfit_layer_set_tint(character, texelfit_look_find_layer(look, "fringe"), 1, .6F, .2F, 1));
  run_frames("ginger hair", character, texture);

  const int32_t mouth = texelfit_look_find_layer(look, "mouth");
  const int32_t cat = texelfit_look_find_option(look, mouth, "art/mouth_cat.png");
  check(texelfit_layer_set_image(character, mouth, texelfit_look_option_image(look, mouth, cat)));
  run_frames("new mouth", character, texture);

  FILE* out = fopen(argv[2], "wb");
  if (out == NULL || fwrite(texture, 1, size, out) != size || fclose(out) != 0) {
    fail("The picture cannot be written.");
  }
  free(texture);
  texelfit_compositor_destroy(character);
  texelfit_look_destroy(look);
  return EXIT_SUCCESS;
}
