find_package(astcenc REQUIRED)

texelfit_room(texture
  ROOMS base image codec split files
  LIBRARIES astcenc::astcenc fmt::fmt)
