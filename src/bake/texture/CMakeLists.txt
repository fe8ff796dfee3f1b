texelfit_room(texture ROOMS base image codec split files LIBRARIES fmt::fmt)
