texelfit_room(split ROOMS base image codec LIBRARIES texelfit_highway)
