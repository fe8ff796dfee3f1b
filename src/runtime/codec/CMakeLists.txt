texelfit_room(codec ROOMS base image LIBRARIES texelfit_highway)
