# The core's libraries for WebAssembly, built from the sources that scripts/site unpacks.
set(sources ${PROJECT_BINARY_DIR}/sources)
add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sSTACK_SIZE=8MB)
# Node would otherwise go by the project's package.json, and take the output for an ES module.
file(WRITE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/package.json [[{"type": "commonjs"}]])

function(puli_library name headers)
  add_library(${name} STATIC ${ARGN})
  add_library(lib::${name} ALIAS ${name})
  target_include_directories(${name} SYSTEM PUBLIC ${headers})
  target_compile_options(${name} PRIVATE -w)
endfunction()
enable_language(C)

puli_library(utf8proc ${sources}/utf8proc ${sources}/utf8proc/utf8proc.c)

configure_file(${sources}/gmp/mini-gmp/mini-gmp.h include/gmp.h COPYONLY)
puli_library(gmp ${PROJECT_BINARY_DIR}/include ${sources}/gmp/mini-gmp/mini-gmp.c)

file(GLOB files ${sources}/yaml-cpp/src/*.cpp)
puli_library(yaml ${sources}/yaml-cpp/include ${files})
set_target_properties(yaml PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# As its NON-AUTOTOOLS-BUILD says.
set(pcre2 ${sources}/pcre2/src)
configure_file(${pcre2}/pcre2.h.generic include/pcre2.h COPYONLY)
configure_file(${pcre2}/config.h.generic pcre2/config.h COPYONLY)
configure_file(${pcre2}/pcre2_chartables.c.dist pcre2/pcre2_chartables.c COPYONLY)
file(GLOB files ${pcre2}/pcre2_*.c)
list(FILTER files EXCLUDE REGEX "_(dftables|fuzzsupport|jit_match|jit_misc|jit_test|printint|ucptables)\\.c$")
puli_library(pcre2 ${PROJECT_BINARY_DIR}/include ${files} ${PROJECT_BINARY_DIR}/pcre2/pcre2_chartables.c)
target_include_directories(pcre2 PRIVATE ${PROJECT_BINARY_DIR}/pcre2 ${pcre2})
target_compile_definitions(pcre2 PRIVATE HAVE_CONFIG_H PCRE2_CODE_UNIT_WIDTH=8 SUPPORT_UNICODE)

# These two are headers alone, so the system's serve. They are linked to, since the folder that they
# lie in has the system's C library too.
function(puli_headers target folder file)
  find_path(${folder}_headers ${folder}/${file} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH PATHS /usr/include /usr/local/include REQUIRED)
  file(CREATE_LINK ${${folder}_headers}/${folder} ${PROJECT_BINARY_DIR}/include/${folder} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${PROJECT_BINARY_DIR}/include)
endfunction()
puli_headers(fmt::fmt-header-only fmt args.h)
target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY)
puli_headers(nlohmann_json::nlohmann_json nlohmann json.hpp)
