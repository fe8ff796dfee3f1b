texelfit_room(codec ROOMS base image LIBRARIES texelfit_highway)

# The kernels keep vectors in structs, which the sizeless vectors of SVE and RVV forbid. Where the
# target is chosen at run time, SSSE3 is too rare to earn a copy of them.
set(unused_targets "HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV")
if(NOT TEXELFIT_STATIC_SIMD)
  string(APPEND unused_targets "|HWY_SSSE3")
endif()
target_compile_definitions(texelfit_codec PRIVATE "HWY_DISABLED_TARGETS=(${unused_targets})")
