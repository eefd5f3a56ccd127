// The functions that ../system.c calls, as an Emscripten library.
/* global HEAPU8, LibraryManager, Module, UTF8ToString, mergeInto */

mergeInto(LibraryManager.library, {
  // SDL's sound uses these two without asking for them.
  page_has_gpu__deps: ['$autoResumeAudioContext', '$dynCall'],
  page_has_gpu: function() {
    return Module['hasRealWebGl']();
  },
  page_alert: function(message) {
    Module['alert'](UTF8ToString(message));
  },
  page_put_image: function(rgba, width, height) {
    const pixels = new Uint8ClampedArray(HEAPU8.buffer, rgba, 4 * width * height);
    Module['canvas'].getContext('2d', {alpha: false}).putImageData(new ImageData(pixels, width, height), 0, 0);
  },
  page_set_fullscreen: function(isFullscreen) {
    Module['devices'].setFullscreen(!!isFullscreen);
  },
  page_is_fullscreen: function() {
    return Module['devices'].wantsFullscreen;
  },
  page_place_text_field: function(x, y, width, height) {
    Module['devices'].placeTextField(x, y, width, height);
  },
  page_storage: function() {
    return Module['storage'].state;
  },
  page_download: function(path, name) {
    Module['devices'].download(UTF8ToString(path), UTF8ToString(name));
  },
  page_ask_for_files: function() {
    Module['devices'].askForFiles();
  },
  page_fetch: function(path) {
    return Module['extras'].ask(UTF8ToString(path));
  },
  page_has_fetched: function() {
    return Module['extras'].takeNews();
  },
});
