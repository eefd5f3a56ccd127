// The report that a crash leaves in the `crashes` folder of the home. It is a script that replays
// the run, under the log as comments.
#pragma once

#include "platform/log.h"
#include "platform/recorder.h"

// The recorder and the log are borrowed.
void crash_report_prepare(const char *home, const char *version, const Recorder *recorder,
                          const Log *log);
// A signal's handler may call it. Returns its path, or NULL when it could not be written.
const char *crash_report_write(const char *cause);

// What it needs of each platform, which a handler may also call. A file that is opened is a
// descriptor, or -1.
void crash_make_folder(const char *path);
bool crash_link(const char *from, const char *to);
int crash_open_to_read(const char *path);
