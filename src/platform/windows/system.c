#define COBJMACROS
#include "platform/system.h"

#include <SDL.h>
#include <dxgi.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "base/files.h"

static UINT code_page_before;

static void restore_code_page(void) {
    fflush(NULL);
    SetConsoleOutputCP(code_page_before);
}

static bool is_connected(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

// farhaul.exe has no console of its own, so it borrows the one that it was started from, if any.
void system_begin(void) {
    const bool has_output = is_connected(STD_OUTPUT_HANDLE),
               has_errors = is_connected(STD_ERROR_HANDLE);
    if (!(has_output && has_errors) && AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (!has_output) freopen("CONOUT$", "w", stdout);
        if (!has_errors) freopen("CONOUT$", "w", stderr);
    }
    _fmode = _O_BINARY;
    FILE *const streams[] = {stdin, stdout, stderr};
    for (int i = 0; i < COUNT_OF(streams); i++) {
        HANDLE handle = (HANDLE)_get_osfhandle(_fileno(streams[i]));
        DWORD mode = 0;
        if (!GetConsoleMode(handle, &mode))
            _setmode(_fileno(streams[i]), _O_BINARY);
        else if (streams[i] != stdin)
            SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    // Unbuffered, each byte of a character would reach the console alone.
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
    code_page_before = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) atexit(restore_code_page);
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
}

const char *system_data_folder(Arena *arena) {
    char *folder = SDL_GetPrefPath(NULL, "Farhaul");
    const char *path = folder ? path_resolve(arena, folder) : NULL;
    SDL_free(folder);
    return path;
}

// With no driver, Windows offers an adapter that is only software.
bool system_has_gpu(void) {
    enum { MICROSOFT = 0x1414 };
    IDXGIFactory1 *factory = NULL;
    IDXGIAdapter1 *adapter = NULL;
    DXGI_ADAPTER_DESC1 first = {.VendorId = MICROSOFT};
    if (FAILED(CreateDXGIFactory1(&IID_IDXGIFactory1, (void **)&factory))) return false;
    if (SUCCEEDED(IDXGIFactory1_EnumAdapters1(factory, 0, &adapter))) {
        IDXGIAdapter1_GetDesc1(adapter, &first);
        IDXGIAdapter1_Release(adapter);
    }
    IDXGIFactory1_Release(factory);
    return first.VendorId != MICROSOFT;
}

bool system_has_terminal(void) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

void system_alert(const char *message) {
    if (!is_connected(STD_ERROR_HANDLE)) MessageBoxA(NULL, message, "Farhaul", MB_ICONERROR);
}

// tmpfile would want the root of the drive.
FILE *system_nameless_file(void) {
    char folder[MAX_PATH + 1] = "", path[MAX_PATH + 1] = "";
    GetTempPathA(sizeof folder, folder);
    return GetTempFileNameA(folder, "far", 0, path) ? fopen(path, "w+bTD") : NULL;
}

const Page *system_page(void) {
    return NULL;
}
