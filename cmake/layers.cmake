# One library a folder of src/. A folder sees only the headers of those that it USES, so an include
# that points the wrong way does not compile.

# Parsing the standard headers is nearly half of the build, so it is done once. The check for
# missing includes is left to clang-tidy, which does not use this.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/standard_headers.cpp CONTENT "")
add_library(puli_standard_headers OBJECT ${PROJECT_BINARY_DIR}/standard_headers.cpp)
target_link_libraries(puli_standard_headers PRIVATE Threads::Threads puli_warnings)
target_precompile_headers(puli_standard_headers PRIVATE
  <algorithm> <array> <chrono> <filesystem> <functional> <map> <memory> <optional> <set> <span>
  <string> <unordered_map> <variant> <vector>)

# Lets `target` and its users include src/`path`, and nothing else of src/.
function(puli_expose target path)
  set(root ${PROJECT_BINARY_DIR}/layers/${target})
  cmake_path(GET path PARENT_PATH parent)
  file(MAKE_DIRECTORY ${root}/${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${path} ${root}/${path} SYMBOLIC)
  target_include_directories(${target} PUBLIC ${root})
endfunction()

# Gives `target` a header "embedded.hpp" in which each of `assets` is a string named after the file.
function(puli_embed target assets)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${assets})
  set(header "#pragma once\n#include <string_view>\nnamespace puli::embedded {\n")
  foreach(asset IN LISTS assets)
    cmake_path(GET asset FILENAME name)
    string(MAKE_C_IDENTIFIER ${name} name)
    file(READ ${asset} text)
    string(APPEND header "constexpr std::string_view ${name} = R\"puli_asset(${text})puli_asset\";\n")
  endforeach()
  set(root ${PROJECT_BINARY_DIR}/embedded/${target})
  file(WRITE ${root}/draft "${header}}\n")
  file(COPY_FILE ${root}/draft ${root}/embedded.hpp ONLY_IF_DIFFERENT)
  target_include_directories(${target} SYSTEM PRIVATE ${root})
endfunction()

# Makes the library puli_FOLDER from the sources under src/`folder`, and embeds its assets/ and
# those of its subfolders.
# COLD is for code that mostly waits or formats: it builds much sooner with less optimising.
function(puli_layer folder)
  cmake_parse_arguments(layer "COLD" "" "USES;PRIVATE" ${ARGN})
  string(MAKE_C_IDENTIFIER puli_${folder} target)
  set(root ${PROJECT_SOURCE_DIR}/src/${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${root} ${root}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "(^|/)assets/")
  list(TRANSFORM sources PREPEND ${root}/)
  add_library(${target} STATIC ${sources})
  puli_expose(${target} ${folder})
  target_precompile_headers(${target} REUSE_FROM puli_standard_headers)
  target_link_libraries(${target} PUBLIC ${layer_USES} PRIVATE puli_warnings ${layer_PRIVATE})
  if(layer_COLD)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>)
  endif()
  file(GLOB assets CONFIGURE_DEPENDS LIST_DIRECTORIES false ${root}/assets/* ${root}/*/assets/*)
  if(assets)
    puli_embed(${target} "${assets}")
  endif()
endfunction()
