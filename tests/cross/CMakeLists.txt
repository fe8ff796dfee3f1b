# The programs that scripts/test-cross runs.
add_executable(cross_digests digests.c)
target_link_libraries(cross_digests PRIVATE texelfit::shared)
texelfit_warnings(cross_digests)
