pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)

texelfit_room(gl ROOMS base codec LIBRARIES fmt::fmt PkgConfig::epoxy ${CMAKE_DL_LIBS})
