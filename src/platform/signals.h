// What the program does when the system signals it: it stops in good order when asked to, and
// leaves a report when it crashes.
#pragma once

#include "platform/log.h"
#include "platform/recorder.h"

// A report goes in the `crashes` folder of the home. It is a script, under the log as comments.
// The recorder and the log are borrowed until signals_release.
void signals_catch(const char *home, const char *version, const Recorder *recorder, const Log *log);
void signals_release(void);
// Whether SIGTERM, SIGINT or SIGHUP has come.
bool signals_ask_to_stop(void);
