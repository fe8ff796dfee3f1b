find_package(TBB REQUIRED)

texelfit_room(job
  ROOMS base image codec compose files texture font look
  LIBRARIES fmt::fmt TBB::tbb)
