# The licences of what puli is built from.

# Appends to the variable `result` a notice for each package that the lock file in the project's
# folder `home` has unpacked in `unpacked`: every licence file in it, or else the licence that it
# names. So a new package needs no line here.
function(puli_append_npm_notices result home unpacked)
  set(text "${${result}}")
  file(STRINGS ${PROJECT_SOURCE_DIR}/${home}/package-lock.json packages REGEX "^ *\"node_modules/")
  list(TRANSFORM packages REPLACE "^ *\"node_modules/([^\"]+)\".*" "\\1")
  foreach(package IN LISTS packages)
    set(folder ${unpacked}/${package})
    if(NOT EXISTS ${folder}/package.json)
      continue()  # It is for another system.
    endif()
    file(GLOB_RECURSE licences RELATIVE ${folder} ${folder}/[Ll][Ii][Cc][Ee][Nn][CcSs][Ee]*
         ${folder}/COPYING* ${folder}/NOTICE*)
    list(FILTER licences EXCLUDE REGEX "(^|/)node_modules/")
    string(APPEND text "\n==== ${package} ====\n")
    foreach(licence IN LISTS licences)
      file(READ ${folder}/${licence} notice)
      string(APPEND text "\n${notice}")
    endforeach()
    if(NOT licences)
      file(READ ${folder}/package.json description)
      string(JSON licence GET "${description}" license)
      string(APPEND text "\nIts licence is ${licence}.\n")
    endif()
  endforeach()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# The same for the libraries that are linked in, as this system's own packages state them.
function(puli_append_library_notices result)
  set(text "${${result}}")
  foreach(package IN ITEMS libfmt-dev nlohmann-json3-dev libgmp-dev libutf8proc-dev libyaml-cpp-dev
                           libpcre2-dev libevent-dev libseccomp-dev libc6-dev libstdc++6)
    set(notice "See the licence that came with it.\n")
    if(EXISTS /usr/share/doc/${package}/copyright)
      file(READ /usr/share/doc/${package}/copyright notice)
    endif()
    string(APPEND text "\n==== ${package} ====\n\n${notice}")
  endforeach()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()
