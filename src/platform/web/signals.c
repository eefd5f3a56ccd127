// A page has no signals. It catches a crash itself, and then asks for the report.
#include "platform/signals.h"

#include <emscripten.h>
#include <fcntl.h>
#include <sys/stat.h>

#include "platform/crash_report.h"

EMSCRIPTEN_KEEPALIVE const char *game_report_crash(const char *cause);

const char *game_report_crash(const char *cause) {
    return crash_report_write(cause);
}

void crash_make_folder(const char *path) {
    mkdir(path, 0777);
}

bool crash_link(const char *from, const char *to) {
    (void)from, (void)to;
    return false;
}

int crash_open_to_read(const char *path) {
    return open(path, O_RDONLY);
}

void signals_catch(void) {
}

void signals_release(void) {
}

bool signals_ask_to_stop(void) {
    return false;
}
