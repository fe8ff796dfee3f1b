texelfit_room(codec ROOMS base image LIBRARIES texelfit_highway)

# The kernels keep vectors in structs, which the sizeless vectors of SVE and RVV forbid.
set(unused_targets "HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV")
if(NOT TEXELFIT_STATIC_SIMD)
  # CPUs without SSE4 are rare, so they get the one-lane kernels, which are the quickest to compile.
  string(APPEND unused_targets "|HWY_SSSE3")
  target_compile_definitions(texelfit_codec PRIVATE HWY_BROKEN_EMU128=1)
endif()
target_compile_definitions(texelfit_codec PRIVATE "HWY_DISABLED_TARGETS=(${unused_targets})")

# Without SVE, Arm has nothing to choose at run time. This is Highway's switch for that, and with it
# goes a target attribute under which GCC cannot construct structs of NEON vectors.
target_compile_definitions(texelfit_codec PRIVATE TOOLCHAIN_MISS_SYS_AUXV_H)
