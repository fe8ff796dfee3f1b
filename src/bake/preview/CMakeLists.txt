texelfit_room(preview
  ROOMS base image codec compose files gl texture font look engine job
  LIBRARIES fmt::fmt PkgConfig::epoxy)
