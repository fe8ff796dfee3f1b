find_package(nlohmann_json REQUIRED)

texelfit_test(look texelfit_look texelfit_test_layers nlohmann_json::nlohmann_json)
