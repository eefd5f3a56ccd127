# The same program twice: farhaul.exe has no console, for double-clicking, and farhaul.com has one.
# A command prompt tries .com first, and waits for it.
set(icon ${CMAKE_BINARY_DIR}/farhaul.ico)
foreach(side 16 32 48 256)
  add_custom_command(OUTPUT icon-${side}.png DEPENDS assets/farhaul.svg
    COMMAND rsvg-convert -w ${side} -o icon-${side}.png ${CMAKE_SOURCE_DIR}/assets/farhaul.svg)
  list(APPEND pictures icon-${side}.png)
endforeach()
add_custom_command(OUTPUT ${icon} DEPENDS ${pictures} COMMAND icotool -c -o ${icon} ${pictures})

enable_language(RC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/farhaul.manifest farhaul.manifest @ONLY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/farhaul.rc farhaul.rc @ONLY)
set_property(SOURCE ${CMAKE_BINARY_DIR}/farhaul.rc PROPERTY OBJECT_DEPENDS ${icon} ${CMAKE_BINARY_DIR}/farhaul.manifest)
target_link_libraries(base PRIVATE bcrypt)
target_link_libraries(platform PRIVATE dxgi dxguid)

add_executable(console src/main.c)
target_link_libraries(console PRIVATE script author)
set_target_properties(console PROPERTIES OUTPUT_NAME farhaul SUFFIX .com)
set_target_properties(farhaul PROPERTIES WIN32_EXECUTABLE ON)
foreach(program farhaul console)
  target_sources(${program} PRIVATE ${CMAKE_BINARY_DIR}/farhaul.rc)
  target_link_options(${program} PRIVATE -static -s -Wl,--gc-sections,--stack,8388608)
endforeach()
