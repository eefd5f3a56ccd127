set(PIXMAN_VERSION_MAJOR 0)
set(PIXMAN_VERSION_MINOR 42)
set(PIXMAN_VERSION_MICRO 2)
configure_file(${SOURCES}/pixman/pixman/pixman-version.h.in ${made}/pixman-version.h @ONLY)
read_makefile(files pixman/pixman/Makefile.sources libpixman_sources)
add_source_library(pixman pixman/pixman FILES ${files} HEADERS .)
target_compile_definitions(pixman PRIVATE PACKAGE=pixman)
if(EMSCRIPTEN)
  target_compile_definitions(pixman PRIVATE PIXMAN_NO_TLS)
else()
  target_sources(pixman PRIVATE ${SOURCES}/pixman/pixman/pixman-sse2.c)
  target_compile_definitions(pixman PRIVATE USE_SSE2)
endif()

# cairo calls some functions of two arguments with three, on which WebAssembly traps. This gives a
# copy of the file in which each is called through a wrapper.
function(wrap_callbacks result name)
  set(cast "\\(cairo_spline_add_point_func_t\\) ?")
  file(READ ${SOURCES}/cairo/src/${name} text)
  string(REGEX REPLACE "cpf->line_to,[ \t\n]*cpf->closure" "_cpf_line_to, cpf" text "${text}")
  set(call "${cast}(([a-z_]*_)?line_to[a-z_]*)")
  string(REGEX MATCHALL "${call}" callbacks "${text}")
  list(TRANSFORM callbacks REPLACE "${cast}" "")
  list(REMOVE_DUPLICATES callbacks)
  string(REGEX REPLACE "${call}" "wrapped\\1" text "${text}")
  foreach(callback ${callbacks})
    set(head "static cairo_status_t wrapped${callback}(void *c, const cairo_point_t *p, const cairo_slope_t *s)")
    set(text "#include \"cairoint.h\"\n${head};\n${text}\n${head} { return ${callback}(c, p); }\n")
  endforeach()
  file(GENERATE OUTPUT ${made}/${name} CONTENT "${text}")
  set(${result} ${${result}} ${made}/${name} PARENT_SCOPE)
endfunction()

file(CONFIGURE OUTPUT ${made}/cairo-features.h CONTENT [[
#pragma once
#define CAIRO_WIN32_STATIC_BUILD 1
#define CAIRO_HAS_IMAGE_SURFACE 1
#define CAIRO_HAS_OBSERVER_SURFACE 1
#define CAIRO_HAS_PNG_FUNCTIONS 1
#define CAIRO_HAS_RECORDING_SURFACE 1
#define CAIRO_HAS_USER_FONT 1
]])
read_makefile(files cairo/src/Makefile.sources cairo_sources)
foreach(part fill fixed in-fill stroke stroke-traps)
  list(REMOVE_ITEM files cairo-path-${part}.c)
  wrap_callbacks(wrapped cairo-path-${part}.c)
endforeach()
add_source_library(cairo cairo/src FILES ${files} cairo-png.c HEADERS .)
target_sources(cairo PRIVATE ${wrapped})
target_compile_definitions(cairo PRIVATE CAIRO_FEATURES_H HAVE_STDINT_H HAVE_UINT64_T
  HAVE_CXX11_ATOMIC_PRIMITIVES SIZEOF_VOID_P=${CMAKE_SIZEOF_VOID_P} SIZEOF_INT=4 SIZEOF_LONG=4
  SIZEOF_LONG_LONG=8 CAIRO_HAS_UTF8_TO_UTF16=1 $<$<BOOL:${EMSCRIPTEN}>:CAIRO_NO_MUTEX=1>)
target_link_libraries(cairo PRIVATE pixman png)
