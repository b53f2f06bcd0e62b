# What `cmake --install` puts in place.
if(PULI_TOOL)
  install(TARGETS puli)
endif()
install(DIRECTORY include/puli TYPE INCLUDE)
