texelfit_room(compose ROOMS base image codec split LIBRARIES texelfit_highway)
