# What the tests of the compositor, of the C API and of looks have in common.
add_library(texelfit_test_layers STATIC)
texelfit_sources(texelfit_test_layers)
target_link_libraries(texelfit_test_layers PUBLIC texelfit_compose texelfit_test_support)
