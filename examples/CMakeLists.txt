# A project of its own, built against an installed puli.
cmake_minimum_required(VERSION 3.22)
project(puli_examples LANGUAGES CXX)

find_package(puli REQUIRED)
foreach(example IN ITEMS maze fifteen)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE puli::search)
endforeach()
