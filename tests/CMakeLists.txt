pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
pkg_check_modules(pixman REQUIRED IMPORTED_TARGET pixman-1)
add_compile_options(-Werror=implicit-function-declaration)

add_library(fixtures STATIC unit/fixture.c unit/battery.c unit/captain.c unit/ports.c)
target_link_libraries(fixtures PUBLIC save PkgConfig::cmocka)
target_include_directories(fixtures PUBLIC unit)
target_compile_definitions(fixtures PUBLIC _XOPEN_SOURCE=700 TESTS="${CMAKE_CURRENT_SOURCE_DIR}"
  PROGRAM="${CMAKE_BINARY_DIR}/farhaul" RELEASE_1="${CMAKE_CURRENT_BINARY_DIR}/release-1")
file(ARCHIVE_EXTRACT INPUT ${CMAKE_CURRENT_SOURCE_DIR}/saves/release-1.tar.xz
  DESTINATION ${CMAKE_CURRENT_BINARY_DIR}/release-1)

file(GLOB units CONFIGURE_DEPENDS unit/test_*.c)
foreach(source ${units})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE fixtures)
  add_test(NAME unit/${name} COMMAND ${name})
endforeach()
target_link_libraries(test_platform PRIVATE platform)
target_link_libraries(test_sound PRIVATE audio)
target_include_directories(test_sound PRIVATE ${mixer_INCLUDE_DIRS})
target_link_libraries(test_devices PRIVATE ui)
target_compile_definitions(test_devices PRIVATE FONTS="${CMAKE_BINARY_DIR}/fonts")
target_link_libraries(test_flaws PRIVATE script)
target_link_libraries(test_model PRIVATE author)
target_link_libraries(test_art PRIVATE art)
target_link_libraries(test_rewording PRIVATE art)
target_link_libraries(test_raster PRIVATE draw)
target_link_libraries(test_shortcuts PRIVATE draw)
target_compile_definitions(test_shortcuts PRIVATE FONTS="${CMAKE_BINARY_DIR}/fonts")

add_library(false_clock MODULE unit/preload/false_clock.c)
add_dependencies(test_save_rules false_clock)
target_compile_definitions(test_save_rules PRIVATE FALSE_CLOCK="$<TARGET_FILE:false_clock>")

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} play/*.play)
foreach(script ${scripts})
  add_test(NAME ${script}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/play/run $<TARGET_FILE:farhaul> ${CMAKE_CURRENT_SOURCE_DIR}/${script})
endforeach()

add_test(NAME tour COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tour/run $<TARGET_FILE:farhaul>)

file(GLOB benches CONFIGURE_DEPENDS bench/*.c)
foreach(source ${benches})
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE fixtures)
endforeach()
target_link_libraries(bench_compositor PRIVATE draw PkgConfig::pixman)
target_compile_definitions(bench_compositor PRIVATE FONTS="${CMAKE_BINARY_DIR}/fonts")

add_library(mutants STATIC unit/mutants.c)
target_link_libraries(mutants PUBLIC fixtures author)
target_link_libraries(test_check PRIVATE mutants)
target_link_libraries(bench_mutation PRIVATE mutants)

add_library(oracle STATIC unit/oracle.c unit/random_story.c)
target_link_libraries(oracle PUBLIC fixtures)
target_link_libraries(test_oracle PRIVATE oracle)
target_link_libraries(bench_random_stories PRIVATE oracle)

add_library(frame_probe MODULE bench/probe/frame_probe.c)
target_include_directories(frame_probe PRIVATE ${sdl_INCLUDE_DIRS})

# Linking these needs clang (fuzz/run). Compiling them here keeps them whole, and in the linter's view.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.c)
add_library(fuzzers OBJECT ${fuzzers})
target_link_libraries(fuzzers PRIVATE fixtures script author)
