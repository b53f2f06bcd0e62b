# The editor, as one script and one style sheet.
set(home ${PULI_PACKAGES}/codemirror)
set(script "")
foreach(part lib/codemirror mode/clike/clike mode/python/python mode/javascript/javascript
             addon/edit/matchbrackets addon/edit/closebrackets addon/comment/comment)
  file(READ ${home}/${part}.js text)
  string(APPEND script "${text}\n")
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/draft "${script}")
file(COPY_FILE ${CMAKE_CURRENT_BINARY_DIR}/draft ${CMAKE_CURRENT_BINARY_DIR}/codemirror.js ONLY_IF_DIFFERENT)

file(GLOB page CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*)
puli_layer(serve COLD USES puli_workbench PRIVATE lib::event
           ASSETS ${page} ${CMAKE_CURRENT_BINARY_DIR}/codemirror.js ${home}/lib/codemirror.css)
