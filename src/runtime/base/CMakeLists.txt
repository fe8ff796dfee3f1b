texelfit_room(base)
