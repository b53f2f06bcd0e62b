puli_bundle(workbench ${PROJECT_SOURCE_DIR}/web/server/main.js MINIFY)
puli_layer(serve COLD USES puli_workbench PRIVATE lib::event
           ASSETS ${PROJECT_SOURCE_DIR}/web/index.html ${workbench_BUNDLE})
