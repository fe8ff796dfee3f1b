find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)

texelfit_room(job
  ROOMS base image codec compose files texture font look plan engine
  LIBRARIES fmt::fmt nlohmann_json::nlohmann_json TBB::tbb)
