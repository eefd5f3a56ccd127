#include "platform/log.h"

#include <SDL.h>
#include <inttypes.h>
#include <stdio.h>

void log_add(Log *log, int64_t frame, const char *what, const char *detail) {
    char whole[2 * LOG_LINE_SIZE];
    snprintf(whole, sizeof whole, "[%" PRId64 "] %s: %s", frame, what, detail);
    for (char *at = whole; *at; at++)
        if ((unsigned char)*at < ' ') *at = ' ';
    SDL_utf8strlcpy(log->lines[log->count++ % LOG_LINES], whole, LOG_LINE_SIZE);
}
