#include "platform/signals.h"

#include <direct.h>
#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdatomic.h>
#include <windows.h>

#include "platform/crash_report.h"
#include "platform/system.h"

static atomic_bool is_catching, stop_asked;

void crash_make_folder(const char *path) {
    _mkdir(path);
}

bool crash_link(const char *from, const char *to) {
    return CreateHardLinkA(to, from, NULL);
}

int crash_open_to_read(const char *path) {
    return open(path, O_RDONLY);
}

static void report(const char *cause) {
    static char message[4400];
    const char *path = is_catching ? crash_report_write(cause) : NULL;
    if (!path) return;
    snprintf(message, sizeof message,
             "Farhaul has crashed. Your saves are safe. The report is in:\n\n%s", path);
    if (SDL_WasInit(SDL_INIT_VIDEO) && !text_equal(SDL_GetCurrentVideoDriver(), "dummy"))
        system_alert(message);
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
    const DWORD code = exception->ExceptionRecord->ExceptionCode;
    report(code == EXCEPTION_ACCESS_VIOLATION || code == EXCEPTION_STACK_OVERFLOW ? "a bad address"
                                                                                  : "an exception");
    return EXCEPTION_EXECUTE_HANDLER;
}

static void on_abort(int number) {
    (void)number;
    report("an abort");
}

// Windows ends the program as soon as it has had its answer. So none is given, and the main thread
// saves and exits meanwhile.
static void stop_and_hold_on(void) {
    enum { LONGEST_MS = 20000 };
    stop_asked = true;
    Sleep(LONGEST_MS);
}

// A second Ctrl+C is obeyed at once.
static BOOL WINAPI on_console_event(DWORD event) {
    if (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT)
        return !atomic_exchange(&stop_asked, true);
    stop_and_hold_on();
    return TRUE;
}

static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM is_ending, LPARAM reason) {
    if ((message == WM_ENDSESSION && is_ending) || message == WM_CLOSE) stop_and_hold_on();
    return DefWindowProcW(window, message, is_ending, reason);
}

// Only a window is told of logging off. This one is never shown.
static DWORD WINAPI await_log_off(LPVOID nothing) {
    (void)nothing;
    const WNDCLASSW kind = {.lpfnWndProc = on_message, .lpszClassName = L"FarhaulSession"};
    RegisterClassW(&kind);
    CreateWindowExW(0, kind.lpszClassName, L"", 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL);
    for (MSG message; GetMessageW(&message, NULL, 0, 0) > 0;) DispatchMessageW(&message);
    return 0;
}

void signals_catch(void) {
    static HANDLE listener;
    ULONG spare_stack = 1 << 17; // the usual one may be what has run out
    is_catching = true;
    SetThreadStackGuarantee(&spare_stack);
    SetUnhandledExceptionFilter(on_exception);
    signal(SIGABRT, on_abort);
    SetConsoleCtrlHandler(on_console_event, TRUE);
    if (!listener) listener = CreateThread(NULL, 0, await_log_off, NULL, 0, NULL);
}

void signals_release(void) {
    is_catching = false;
    SetConsoleCtrlHandler(on_console_event, FALSE);
}

bool signals_ask_to_stop(void) {
    return stop_asked;
}
