texelfit_test(preview texelfit_preview texelfit_test_layers fmt::fmt)

# Mesa reads its version override once in a process.
add_test(NAME preview.true_es2 COMMAND preview_test --gtest_filter=AnyEs*)
set_tests_properties(preview.true_es2 PROPERTIES
  ENVIRONMENT "MESA_GLES_VERSION_OVERRIDE=2.0;GALLIVM_PERF=nopt")
