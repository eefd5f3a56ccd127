// Writes a run's input, as it comes, as a script that replays it. Every run keeps one: in the file
// that --record names, or else in a nameless one for a crash report to copy.
//
// A replay must also find the settings and saves that the run began with. They go in a folder
// beside the script, which its --snapshot option names.
#pragma once

#include <stdio.h>

#include "base/folder_snapshot.h"
#include "platform/input.h"
#include "platform/paths.h"

typedef struct {
    Arena arena;
    FILE *stream;            // NULL when there is nowhere to write
    const char *options;     // the words of the first line, up to the snapshot's name
    FolderSnapshot snapshot; // of the home's settings and saves
    const char *failure;     // why it had to stop writing, or NULL
    bool copies_script;      // and so leaves out the events and frames that the script makes
    double hertz;
    Vec2 frame_size;
    int waited;       // frames that have begun and are not yet written
    char pending[32]; // the same, as a line
} Recorder;

// The options must have their seed. NULL when it worked, or why --record's file cannot be written.
const char *recorder_open(Recorder *recorder, const Options *options, const Paths *paths);
// NULL when all of it was written, or the cause.
const char *recorder_close(Recorder *recorder);

void recorder_frame(Recorder *recorder, double seconds, Vec2 frame_size);
void recorder_event(Recorder *recorder, const InputEvent *event, const Input *input,
                    Vec2 frame_size);
void recorder_script_line(Recorder *recorder, const char *line);
