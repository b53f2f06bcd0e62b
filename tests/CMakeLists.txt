add_executable(entry_tool ${PROJECT_SOURCE_DIR}/catalogue/tools/entry_tool.cpp)
target_link_libraries(entry_tool PRIVATE puli_problems puli_warnings)
target_compile_options(entry_tool PRIVATE ${PULI_COLD_OPTIONS})
if(EMSCRIPTEN)
  target_link_options(entry_tool PRIVATE -sNODERAWFS)
  return()
endif()

find_package(GTest REQUIRED)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

file(GLOB_RECURSE unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit_tests ${unit_sources})
target_include_directories(unit_tests PRIVATE unit)
target_link_libraries(unit_tests PRIVATE
  puli_cli ${PULI_PROBLEM_TARGETS} puli_warnings GTest::gtest_main nlohmann_json::nlohmann_json)
# The tests take longer to optimise than to run.
target_compile_options(unit_tests PRIVATE -O0)
target_precompile_headers(unit_tests PRIVATE <gtest/gtest.h> <algorithm> <filesystem> <random>)
if(PULI_FUZZ)
  # Only the fuzzers read the coverage, and counting it slows the oracles.
  target_compile_options(unit_tests PRIVATE -fno-sanitize=fuzzer-no-link)
endif()
set(shards 4)
foreach(shard RANGE 1 ${shards})
  math(EXPR index "${shard} - 1")
  add_test(NAME unit.${shard} COMMAND unit_tests --gtest_brief=1)
  set_tests_properties(unit.${shard} PROPERTIES ENVIRONMENT
    "GTEST_TOTAL_SHARDS=${shards};GTEST_SHARD_INDEX=${index}")
endforeach()

# Each file drives the real executable.
file(GLOB scripts CONFIGURE_DEPENDS e2e/test_*.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM module)
  string(REPLACE test_ e2e. name ${module})
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${module}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/e2e)
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
    "PULI=$<TARGET_FILE:puli>;PULI_SANITIZE=${PULI_SANITIZE};PULI_BUILD=${PROJECT_BINARY_DIR}")
endforeach()

add_test(NAME entries COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/catalogue/tools/check_entries.py)
set_tests_properties(entries PROPERTIES ENVIRONMENT "PULI=$<TARGET_FILE:puli>;PYTHONHASHSEED=0" PROCESSORS 2)

add_test(NAME page COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/page/run)
set_tests_properties(page PROPERTIES ENVIRONMENT PULI=$<TARGET_FILE:puli> SKIP_RETURN_CODE 77)

# Gives the properties after `names` to those of the tests that exist.
function(puli_mark_tests names)
  foreach(name IN LISTS names)
    if(TEST ${name})
      set_tests_properties(${name} PROPERTIES ${ARGN})
    endif()
  endforeach()
endfunction()

# These spend their time in other programs, so a sanitized puli would show nothing new.
puli_mark_tests("page;entries;e2e.catalogue_use;e2e.fast_paths;e2e.entries;e2e.functions;e2e.formats;e2e.install;e2e.release;e2e.study_group;e2e.diagnostics;e2e.piped_source;e2e.mistakes;e2e.languages;e2e.toolchains;e2e.readme;e2e.catalogues;e2e.why;e2e.mending;e2e.safety;e2e.sites;e2e.self_check"
                LABELS release-only)
set_tests_properties(e2e.threads PROPERTIES LABELS threads)
# The longest start first, so that no core is left idle at the end.
puli_mark_tests("e2e.fast_paths;e2e.functions;e2e.readme;e2e.export;e2e.finding;e2e.solve" COST 50)
puli_mark_tests("page;e2e.languages;e2e.toolchains;e2e.formats;e2e.folders;e2e.verdicts" COST 100)
puli_mark_tests("e2e.mistakes;e2e.why;e2e.mending;e2e.sites" COST 200)

# For bench/layouts.py.
add_executable(layout_traits EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/bench/layout_traits.cpp)
target_link_libraries(layout_traits PRIVATE puli_format)

if(PULI_FUZZ)
  add_subdirectory(fuzz)
endif()
