texelfit_room(look ROOMS base image compose files LIBRARIES fmt::fmt)
