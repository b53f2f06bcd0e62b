# Each file folders/NAME.cpp defines puli::sources::NAME::folder_kind(), and needs no other entry.
file(GLOB kinds CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/folders folders/*.cpp)
list(TRANSFORM kinds REPLACE "(.+)\\.cpp" "PULI_FOLDER_KIND(\\1)\n")
list(JOIN kinds "" listing)
file(CONFIGURE OUTPUT folder_kind_list.inc CONTENT "${listing}")

puli_layer(sources COLD USES puli_judge puli_problems puli_catalogue
           PRIVATE PkgConfig::YAML PkgConfig::GUMBO)
target_include_directories(puli_sources PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
