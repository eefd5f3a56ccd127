cmake_minimum_required(VERSION 3.22)
project(farhaul VERSION 0.1.0 LANGUAGES C)

option(FARHAUL_TESTS "Build the tests and benchmarks" OFF)
option(FARHAUL_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(FARHAUL_STRICT "Treat warnings in src/ as errors" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# A fused multiply-add rounds differently, and a game must replay the same on every machine.
add_compile_options(-ffp-contract=off)
if(FARHAUL_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -O1 -g1 -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
endif()
set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
  -Wmissing-prototypes -Wformat=2 -Wcast-qual -Wvla -Wundef -Werror=switch -Wno-missing-field-initializers
  $<$<BOOL:${FARHAUL_STRICT}>:-Werror>)

find_package(PkgConfig REQUIRED)
pkg_check_modules(cjson REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(zlib REQUIRED IMPORTED_TARGET zlib)
pkg_check_modules(png REQUIRED IMPORTED_TARGET libpng)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2>=2.26 SDL2_ttf>=2.20)
pkg_check_modules(mixer REQUIRED IMPORTED_TARGET SDL2_mixer>=2.6)

# Each folder of src/, and of src/world/, is a library. It is given only its own headers and those of the layers that it
# names, so an include that points up the list, or at SDL from the core, does not compile.
function(add_layer folder)
  string(REPLACE / _ name ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${folder}/*.c)
  get_property(taken GLOBAL PROPERTY layered_sources) # by the layers inside this folder
  list(REMOVE_ITEM sources ${taken})
  set_property(GLOBAL APPEND PROPERTY layered_sources ${sources})
  add_library(${name} STATIC ${sources})
  set(headers ${CMAKE_BINARY_DIR}/include/${name})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${headers}/${parent})
  file(CREATE_LINK ${CMAKE_SOURCE_DIR}/src/${folder} ${headers}/${folder} SYMBOLIC)
  target_include_directories(${name} PUBLIC ${headers})
  target_compile_options(${name} PRIVATE ${warnings})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_layer(base m PRIVATE PkgConfig::utf8proc)
add_layer(data base PRIVATE PkgConfig::cjson)
add_layer(story data PRIVATE PkgConfig::zlib)
add_layer(world/state story)
add_layer(world/trade world_state)
add_layer(world/port world_state)
add_layer(world/space world_trade world_port)
add_layer(world/plot world_space)
add_layer(world/words world_plot)
add_layer(world world_words)
add_layer(save world)
add_layer(platform save PkgConfig::sdl)
add_layer(audio world PRIVATE PkgConfig::mixer)
add_layer(art story PkgConfig::cairo)
add_layer(draw art platform PRIVATE PkgConfig::png)
add_layer(ui draw)
add_layer(app ui audio)
add_layer(screens app)
add_layer(script screens)
add_layer(author script)
target_compile_definitions(app PUBLIC FARHAUL_VERSION="${PROJECT_VERSION}")

add_executable(farhaul src/main.c)
target_compile_options(farhaul PRIVATE ${warnings})
target_link_libraries(farhaul PRIVATE script author)

# Copies a font beside the program under the name that the game opens, and tells the game which face
# of that file to use. It goes by fontconfig's number for the weight, since the names of styles vary,
# and by fc-list, since fc-match settles for the nearest. FARHAUL_FONT_<name> names a file instead.
function(add_font name family style weight)
  set(path ${FARHAUL_FONT_${name}})
  set(index 0)
  if(path)
    execute_process(COMMAND fc-scan "--format=%{weight} %{slant} %{index}\n" ${path}
      OUTPUT_VARIABLE faces RESULT_VARIABLE status)
    if("\n${faces}" MATCHES "\n${weight} 0 ([0-9]+)\n")
      set(index ${CMAKE_MATCH_1})
    elseif(status EQUAL 0)
      message(WARNING "${path} has no ${style} face, so its first stands in for ${family} ${style}")
    endif()
  else()
    set(look "weight=${weight}:slant=0:variable=false")
    execute_process(COMMAND fc-list "--format=%{index} %{file}\n" "${family}:${look}" OUTPUT_VARIABLE usual)
    execute_process(COMMAND fc-list "--format=%{index} %{file}\n" "${family} Variable:${look}"
      OUTPUT_VARIABLE variable)
    string(REGEX MATCHALL "[^\n]+" faces "${usual}${variable}")
    if(NOT faces)
      message(FATAL_ERROR "No ${family} ${style} font: install it, or set -DFARHAUL_FONT_${name}=FILE")
    endif()
    list(SORT faces) # a plain font, whose index is 0, comes before a variable one
    list(GET faces 0 face)
    string(REGEX MATCH "^([0-9]+) (.+)$" face "${face}")
    set(index ${CMAKE_MATCH_1})
    set(path ${CMAKE_MATCH_2})
  endif()
  configure_file(${path} fonts/${name} COPYONLY)
  set_property(SOURCE src/draw/text/fonts.c APPEND PROPERTY COMPILE_DEFINITIONS FONT_INDEX_${name}=${index})
endfunction()

add_font(text Inter Regular 80)
add_font(strong Inter SemiBold 180)
add_font(title Play Bold 200)

# How a program that is run from its build finds config/ and its home.
file(CREATE_LINK ${CMAKE_SOURCE_DIR} ${CMAKE_BINARY_DIR}/checkout SYMBOLIC)

install(TARGETS farhaul DESTINATION bin)
install(DIRECTORY config ${CMAKE_BINARY_DIR}/fonts DESTINATION share/farhaul)
foreach(package inter play)
  install(FILES /usr/share/doc/fonts-${package}/copyright DESTINATION share/farhaul/fonts
    RENAME LICENSE-${package} OPTIONAL)
endforeach()
install(FILES assets/farhaul.desktop DESTINATION share/applications)
install(FILES assets/farhaul.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES assets/farhaul.6 DESTINATION share/man/man6)
install(FILES LICENSE DESTINATION share/doc/farhaul RENAME copyright)
install(FILES CHANGELOG.md DESTINATION share/doc/farhaul)
install(DIRECTORY docs/ DESTINATION share/doc/farhaul FILES_MATCHING PATTERN *.md
  PATTERN images EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Farhaul maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "2D space trading game")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Borrow money, buy a ship, fly and trade, and then dock, walk the
station and talk to its people. Every story is a folder of JSON.")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
include(CPack)

if(FARHAUL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
