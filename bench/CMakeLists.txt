# One program for the benchmarks of the current folder: texelfit_bench(NAME targets it links...)
function(texelfit_bench name)
  add_executable(${name}_bench)
  texelfit_sources(${name}_bench)
  target_link_libraries(${name}_bench PRIVATE texelfit_bench_support ${ARGN})
endfunction()

texelfit_add_subdirectories(.)
