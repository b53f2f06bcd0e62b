# Each name is a folder here whose problem.cpp defines puli::NAME::problem().
set(PULI_PROBLEMS interleave wordmath cardmatch domino)

# What `puli solve` never runs.
set(cold_files "^(explain.*|mistakes|shrink|generate)\\.cpp$")

set(listing "")
foreach(name IN LISTS PULI_PROBLEMS)
  string(APPEND listing "PULI_PROBLEM(${name})\n")
  puli_layer(problems/${name} COLD_FILES "${cold_files}" USES puli_problem PkgConfig::GMP)
  list(APPEND problem_targets puli_problems_${name})
endforeach()
file(CONFIGURE OUTPUT problem_list.inc CONTENT "${listing}")

add_library(puli_problems STATIC registry.cpp)
puli_expose(puli_problems problems/registry.hpp)
target_include_directories(puli_problems PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(puli_problems PUBLIC puli_problem PRIVATE puli_warnings ${problem_targets})
set(PULI_PROBLEM_TARGETS ${problem_targets} PARENT_SCOPE)
