# It is a target of the native build too, so that clang-tidy finds it among the compile commands.
puli_layer(browser COLD USES puli_workbench)
if(NOT EMSCRIPTEN)
  set_target_properties(puli_browser PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

file(CONFIGURE OUTPUT no_main.c CONTENT "")
add_executable(core ${CMAKE_CURRENT_BINARY_DIR}/no_main.c)
set_target_properties(core PROPERTIES SUFFIX .mjs LINKER_LANGUAGE CXX)
target_link_libraries(core PRIVATE puli_browser)
target_link_options(core PRIVATE --no-entry -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
  -sALLOW_TABLE_GROWTH -sINCOMING_MODULE_JS_API=instantiateWasm
  -sEXPORTED_FUNCTIONS=_puli_perform,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=addFunction,stringToNewUTF8,HEAPU8,HEAPU32)

include(${PROJECT_SOURCE_DIR}/cmake/notices.cmake)
file(READ ${PROJECT_SOURCE_DIR}/LICENSE notices)
string(APPEND notices "\nThe site holds the software below. Pyodide holds CPython, under the Python Software\n"
  "Foundation's licence. The compiler holds wasi-libc, under the Apache License 2.0 or the MIT\n"
  "licence. To link the core with another build of a library, as the LGPL provides for,\n"
  "build the site from puli's source.\n")
puli_append_npm_notices(notices cmake/packages ${PULI_PACKAGES})
puli_append_npm_notices(notices web/site ${PROJECT_SOURCE_DIR}/web/site/node_modules)
puli_append_library_notices(notices)
file(READ ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT musl)
file(READ ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT libcxx)
file(WRITE ${PROJECT_BINARY_DIR}/licences.txt "${notices}\n==== musl ====\n\n${musl}\n==== LLVM (Clang, LLD, libc++, compiler-rt) ====\n\n${libcxx}")
