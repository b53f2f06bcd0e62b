# It is compiled natively too, so that the warnings, the linter and the unit tests see it.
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
