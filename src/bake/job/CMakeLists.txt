find_package(TBB REQUIRED)

texelfit_room(job
  ROOMS base image codec files texture font
  LIBRARIES fmt::fmt TBB::tbb)
