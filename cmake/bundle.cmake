# ES modules as one script, by esbuild. It is called as the program that npm unpacked for this
# machine, which needs no Node.js, also when the build is for WebAssembly.
file(GLOB PULI_ESBUILD ${PULI_PACKAGES}/@esbuild/*/bin/esbuild)
list(LENGTH PULI_ESBUILD found)
if(NOT found EQUAL 1)
  message(FATAL_ERROR "${PULI_PACKAGES}/@esbuild must hold the package for this machine, and no other")
endif()

# Bundles the module `entry` with all that it imports, packages of cmake/packages too. That gives
# `name`.js, which runs as a plain script or as a module, and `name`.css if any CSS is imported.
# Their paths go into the variable `name`_BUNDLE, for a layer's ASSETS:
#
#   puli_bundle(desk ${PROJECT_SOURCE_DIR}/web/main.js MINIFY)
#   puli_layer(serve ASSETS ${desk_BUNDLE})    # embedded::desk_js, embedded::desk_css
#
# OPTIONS go to esbuild, and win over those below. Assets are embedded while CMake configures, so
# this runs then, and a change to any file that went in makes the next build configure again.
function(puli_bundle name entry)
  cmake_parse_arguments(bundle "MINIFY" "" "OPTIONS" ${ARGN})
  if(bundle_MINIFY)
    list(PREPEND bundle_OPTIONS --minify)
  endif()
  cmake_path(ABSOLUTE_PATH entry)
  set(folder ${PROJECT_BINARY_DIR}/bundles/${name})
  file(REMOVE_RECURSE ${folder}/draft)
  execute_process(
    COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${PULI_PACKAGES}
            ${PULI_ESBUILD} ${entry} --bundle --format=iife --target=es2022 --charset=utf8
            --log-level=warning --outfile=${folder}/draft/${name}.js --metafile=${folder}/inputs.json
            ${bundle_OPTIONS}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND_ERROR_IS_FATAL ANY)

  # An output that is as it was keeps its date, so nothing is built again for it.
  file(GLOB outputs RELATIVE ${folder}/draft ${folder}/draft/*)
  foreach(output IN LISTS outputs)
    file(COPY_FILE ${folder}/draft/${output} ${folder}/${output} ONLY_IF_DIFFERENT)
  endforeach()
  list(TRANSFORM outputs PREPEND ${folder}/)
  set(${name}_BUNDLE ${outputs} PARENT_SCOPE)

  file(READ ${folder}/inputs.json inputs)
  string(JSON inputs GET "${inputs}" inputs)
  string(JSON count LENGTH "${inputs}")
  math(EXPR last "${count} - 1")
  foreach(index RANGE ${last})
    string(JSON input MEMBER "${inputs}" ${index})
    cmake_path(ABSOLUTE_PATH input BASE_DIRECTORY ${PROJECT_SOURCE_DIR} NORMALIZE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${input})
  endforeach()
endfunction()
