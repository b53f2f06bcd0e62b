# How the tool is compiled.
set(PULI_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")
option(PULI_WERROR "Treat warnings as errors" OFF)
option(PULI_STATIC "Link puli statically where possible; it then starts twice as fast" ON)
option(PULI_UNITY "Compile the files of a layer together; turn it off for an editor's index" ON)
option(PULI_FUZZ "Build the libFuzzer targets (needs clang)" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_library(puli_warnings INTERFACE)
target_compile_options(puli_warnings INTERFACE -Wall -Wextra -Wpedantic $<$<BOOL:${PULI_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 warns falsely about "literal" + std::string (GCC bug 105329).
  target_compile_options(puli_warnings INTERFACE -Wno-restrict -Wno-stringop-overflow
    -Wno-stringop-overread -Wno-array-bounds)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC 13 warns falsely where a std::variant is moved.
  target_compile_options(puli_warnings INTERFACE -Wno-maybe-uninitialized)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  # libstdc++ 12 uses a deprecated function inside std::stable_sort, and clang blames the caller.
  target_compile_options(puli_warnings INTERFACE -Wno-deprecated-declarations)
endif()

# What puli_layer adds to the build type's options for each kind of file.
set(PULI_COLD_OPTIONS $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>)
set(PULI_HOT_OPTIONS "")
if(PULI_SANITIZE MATCHES address)
  # The unit tests run the solvers for minutes at -O0.
  set(PULI_HOT_OPTIONS -O1)
  # ASan's tables hold many pointers, which each of the tests' short runs would have to relocate.
  add_compile_options(-fno-pie)
  add_link_options(-no-pie)
endif()

if(PULI_SANITIZE)
  add_compile_options(-fsanitize=${PULI_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${PULI_SANITIZE})
  set(PULI_STATIC OFF)
endif()
if(PULI_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
