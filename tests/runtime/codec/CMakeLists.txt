find_package(ZLIB REQUIRED)
texelfit_test(codec texelfit_texture texelfit_test_simd ZLIB::ZLIB)

# It tries a million bases for each block.
set_source_files_properties(brute_force.cpp PROPERTIES COMPILE_OPTIONS -O2)

# The tests name the SIMD targets that the room is built for.
target_compile_definitions(codec_test PRIVATE $<TARGET_PROPERTY:texelfit_codec,COMPILE_DEFINITIONS>)
