// What the program does when the system signals it: it stops in good order when asked to, and
// leaves a report when it crashes. A handler may call next to nothing, so this file speaks POSIX.
#pragma once

#include "platform/journal.h"
#include "platform/log.h"

// A report goes in the `crashes` folder of the home. It is a script, under the log as comments.
// The journal and the log are borrowed until signals_release.
void signals_catch(const char *home, const char *version, const Journal *journal, const Log *log);
void signals_release(void);
// Whether SIGTERM, SIGINT or SIGHUP has come.
bool signals_ask_to_stop(void);
