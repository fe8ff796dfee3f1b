find_package(nlohmann_json REQUIRED)

texelfit_room(engine
  ROOMS base image codec compose files plan
  LIBRARIES fmt::fmt nlohmann_json::nlohmann_json)

# The files of shaders/ become rows of a table, so that the installed tool needs none of them.
file(GLOB templates CONFIGURE_DEPENDS shaders/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${templates})
set(rows "")
foreach(template IN LISTS templates)
  cmake_path(GET template FILENAME name)
  file(READ ${template} text)
  string(APPEND rows "{\"${name}\", R\"template(${text})template\"},\n")
endforeach()
file(CONFIGURE OUTPUT shader_templates.inc CONTENT "@rows@" @ONLY)
target_include_directories(texelfit_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
