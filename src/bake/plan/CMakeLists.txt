texelfit_room(plan ROOMS base image codec compose LIBRARIES fmt::fmt)
