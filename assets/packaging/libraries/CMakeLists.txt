# The game's libraries for Windows and the browser, static, and cut down to what it uses. SOURCES is
# the folder that `fetch` fills. libraries.cmake gives each the name that pkg-config's would have.
cmake_minimum_required(VERSION 3.22)
project(libraries C CXX)
add_compile_options(-O2 -w -ffunction-sections -fdata-sections $<$<BOOL:${EMSCRIPTEN}>:-msimd128>)
add_compile_definitions(NDEBUG $<$<BOOL:${WIN32}>:__USE_MINGW_ANSI_STDIO=1>)
set(made ${CMAKE_BINARY_DIR}/made)

# add_source_library(NAME FOLDER [FILES pattern...] [HEADERS folder...]), all within FOLDER.
function(add_source_library name folder)
  cmake_parse_arguments(given "" "" "FILES;HEADERS" ${ARGN})
  list(TRANSFORM given_FILES PREPEND ${SOURCES}/${folder}/)
  list(TRANSFORM given_HEADERS PREPEND ${SOURCES}/${folder}/)
  file(GLOB files ${given_FILES})
  add_library(${name} STATIC ${files})
  target_include_directories(${name} PUBLIC ${made} ${given_HEADERS})
endfunction()

# The C files that a variable in a Makefile.sources lists.
function(read_makefile result file variable)
  file(READ ${SOURCES}/${file} text)
  string(REGEX MATCH "\n${variable} =[^$]+" text "\n${text}")
  string(REGEX MATCHALL "[-a-z0-9]+\\.c" names "${text}")
  set(${result} ${names} PARENT_SCOPE)
endfunction()

add_source_library(cjson cjson FILES cJSON.c HEADERS .)
target_compile_definitions(cjson PUBLIC CJSON_HIDE_SYMBOLS)

add_source_library(utf8proc utf8proc FILES utf8proc.c HEADERS .)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)

add_source_library(zlib zlib FILES adler32.c crc32.c deflate.c inf*.c trees.c zutil.c HEADERS .)

add_source_library(minizip zlib/contrib/minizip FILES ioapi.c unzip.c zip.c HEADERS .)
target_compile_definitions(minizip PRIVATE NOCRYPT NOUNCRYPT USE_FILE32API)
target_link_libraries(minizip PUBLIC zlib)

configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${made}/pnglibconf.h COPYONLY)
add_source_library(png libpng1.6 HEADERS .
  FILES png.c pngerror.c pngget.c pngmem.c pngpread.c pngr*.c pngset.c pngtrans.c pngw*.c)
target_link_libraries(png PUBLIC zlib)

add_source_library(fribidi fribidi HEADERS lib
  FILES lib/fribidi-bidi.c lib/fribidi-bidi-types.c lib/fribidi-brackets.c lib/fribidi-run.c)
target_compile_definitions(fribidi PUBLIC DONT_HAVE_FRIBIDI_CONFIG_H FRIBIDI_LIB_STATIC FRIBIDI_ENTRY=extern
  PRIVATE HAVE_STDLIB_H=1 HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS=1)

include(sdl.cmake)
include(cairo.cmake)

export(TARGETS cjson utf8proc zlib minizip png sdl sdl_core freetype harfbuzz fribidi mixer pixman cairo
  NAMESPACE PkgConfig:: FILE libraries.cmake)
