texelfit_room(image ROOMS base)
