# How the browser's program is linked. `package` then makes the page around it.
set(bridge ${CMAKE_SOURCE_DIR}/src/platform/web/page/bridge.js)
file(GLOB_RECURSE data CONFIGURE_DEPENDS config/*)
set_property(TARGET farhaul PROPERTY LINK_DEPENDS ${bridge} ${data})
target_link_options(farhaul PRIVATE -O2 -msimd128
  -sUSE_SDL=0 -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=createFarhaul -sEXIT_RUNTIME
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sTOTAL_STACK=8MB
  -sEXPORTED_FUNCTIONS=_main,_malloc,_game_state -sEXPORTED_RUNTIME_METHODS=ccall,FS
  "SHELL:--js-library ${bridge}"
  "SHELL:--exclude-file */lang/*.po*" "SHELL:--exclude-file */fonts/spare/*" # the page's extras
  "SHELL:--preload-file ${CMAKE_SOURCE_DIR}/config@/config"
  "SHELL:--preload-file ${CMAKE_BINARY_DIR}/fonts@/fonts")
