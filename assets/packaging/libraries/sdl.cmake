# SDL comes with a ready SDL_config.h for both platforms, which names the drivers that it needs.
set(everywhere . atomic audio audio/disk audio/dummy cpuinfo dynapi events file haptic hidapi joystick
  libm locale misc power render render/opengles2 render/software sensor sensor/dummy stdlib thread timer
  video video/dummy video/yuv2rgb)
if(EMSCRIPTEN)
  set(own audio filesystem joystick locale misc power video)
  list(TRANSFORM own APPEND /emscripten)
  list(APPEND own loadso/dlopen thread/generic timer/unix)
else()
  set(own core filesystem haptic joystick loadso locale misc power sensor thread timer video)
  list(TRANSFORM own APPEND /windows)
  list(APPEND own audio/directsound audio/wasapi audio/winmm joystick/hidapi joystick/virtual
    render/direct3d render/direct3d11 render/direct3d12 render/opengl)
endif()
set(files ${everywhere} ${own})
list(TRANSFORM files REPLACE "(.+)" "src/\\1/*.c")
add_source_library(sdl_core libsdl2 FILES ${files} HEADERS include)
if(EMSCRIPTEN)
  target_compile_definitions(sdl_core PRIVATE SDL_VIDEO_DRIVER_DUMMY=1) # for --headless
else()
  target_sources(sdl_core PRIVATE ${SOURCES}/libsdl2/src/thread/generic/SDL_syscond.c)
  target_include_directories(sdl_core PRIVATE ${SOURCES}/libsdl2/src/video/khronos)
  target_compile_definitions(sdl_core PUBLIC DECLSPEC= SDL_MAIN_HANDLED PRIVATE HAVE_LIBC=1)
  target_link_libraries(sdl_core PUBLIC dinput8 gdi32 imm32 ole32 oleaut32 setupapi uuid version winmm)
  # MinGW has no Windows.Gaming.Input that SDL can use. Its other gamepad drivers remain.
  file(READ ${SOURCES}/libsdl2/include/SDL_config_windows.h config)
  string(REPLACE "#define HAVE_WINDOWS_GAMING_INPUT_H 1" "" config "${config}")
  file(CONFIGURE OUTPUT ${made}/SDL_config_mingw.h CONTENT "${config}" @ONLY)
  target_compile_options(sdl_core PRIVATE -include ${made}/SDL_config_mingw.h)
endif()

file(CONFIGURE OUTPUT ${made}/freetype_modules.h CONTENT [[
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
set(files base/ftbase base/ftbbox base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm
  base/ftstroke base/ftsystem autofit/autofit cff/cff gzip/ftgzip psaux/psaux pshinter/pshinter
  psnames/psnames sfnt/sfnt smooth/smooth truetype/truetype)
list(TRANSFORM files REPLACE "(.+)" "src/\\1.c")
add_source_library(freetype freetype FILES ${files} HEADERS include)
target_compile_definitions(freetype PRIVATE FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB
  "FT_CONFIG_MODULES_H=<freetype_modules.h>")
target_link_libraries(freetype PUBLIC zlib)

add_source_library(harfbuzz harfbuzz FILES src/harfbuzz.cc HEADERS src)
target_compile_definitions(harfbuzz PRIVATE HB_TINY HAVE_FREETYPE)
target_compile_options(harfbuzz PRIVATE -Os -fno-exceptions -fno-rtti -fno-threadsafe-statics)
target_link_libraries(harfbuzz PUBLIC freetype)

add_source_library(sdl libsdl2-ttf FILES SDL_ttf.c HEADERS .)
target_compile_definitions(sdl PRIVATE TTF_USE_HARFBUZZ=1)
target_link_libraries(sdl PUBLIC sdl_core PRIVATE harfbuzz)

add_source_library(mixer libsdl2-mixer HEADERS include src src/codecs
  FILES src/*.c src/codecs/load_*.c src/codecs/mp3utils.c src/codecs/music_ogg_stb.c src/codecs/music_wav.c)
target_compile_definitions(mixer PRIVATE MUSIC_WAV MUSIC_OGG OGG_USE_STB)
target_link_libraries(mixer PUBLIC sdl_core)
