find_package(hwy REQUIRED)
find_path(TEXELFIT_LIBETC1_INCLUDE_DIR ETC1/etc1.h PATH_SUFFIXES android REQUIRED)
find_library(TEXELFIT_LIBETC1 ETC1 PATH_SUFFIXES android REQUIRED)

texelfit_bench(codec texelfit_texture hwy::hwy ${TEXELFIT_LIBETC1})
target_include_directories(codec_bench SYSTEM PRIVATE ${TEXELFIT_LIBETC1_INCLUDE_DIR})
