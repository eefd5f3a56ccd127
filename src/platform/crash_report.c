// A handler may call next to nothing, so this uses descriptors, and takes no memory.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): how POSIX is asked for
#define _DARWIN_C_SOURCE  // NOLINT(bugprone-reserved-identifier): SDL needs it on macOS
#include "platform/crash_report.h"

#include <fcntl.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define TEXTS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { PATH_SIZE = 4096 };

typedef struct {
    char text[PATH_SIZE];
} Path;

static struct {
    const Recorder *recorder;
    const Log *log;
    const char *version;
    Path folder, report, snapshot;
    int recording;
} prepared;

// Empty if it would be too long.
static Path path_of(const char *const *parts) {
    Path path = {""};
    for (size_t used = 0; *parts; parts++) {
        const size_t size = strlen(*parts);
        if (used + size >= PATH_SIZE) return (Path){""};
        memcpy(path.text + used, *parts, size + 1);
        used += size;
    }
    return path;
}

static void put_bytes(int file, const char *bytes, size_t size) {
    for (ssize_t written; size && (written = write(file, bytes, (unsigned)size)) > 0;) {
        bytes += written;
        size -= (size_t)written;
    }
}

static void put_texts(int file, const char *const *texts) {
    for (; *texts; texts++) put_bytes(file, *texts, strlen(*texts));
}

static int create(const Path *path) {
    return open(path->text, O_WRONLY | O_CREAT | O_TRUNC, 0666);
}

static void copy_rest(int from, int to) {
    char bytes[4096];
    for (ssize_t size; (size = read(from, bytes, sizeof bytes)) > 0;)
        put_bytes(to, bytes, (size_t)size);
}

static void keep_file(const char *home, const SnapshotFile *original) {
    const Path from = path_of(TEXTS(home, "/", original->name)),
               to = path_of(TEXTS(prepared.snapshot.text, "/", original->name));
    // The game replaces a save and never writes into it, so a link is as good as a copy.
    if (!original->kept.bytes && crash_link(from.text, to.text)) return;
    const int source = original->kept.bytes ? -1 : crash_open_to_read(from.text);
    if (source < 0 && !original->kept.bytes) return;
    const int copy = create(&to);
    put_bytes(copy, original->kept.bytes, original->kept.size);
    if (source >= 0) {
        copy_rest(source, copy);
        close(source);
    }
    close(copy);
}

static void write_snapshot(void) {
    const FolderSnapshot *snapshot = &prepared.recorder->snapshot;
    if (!snapshot->files.count) return;
    const Path saves = path_of(TEXTS(prepared.snapshot.text, "/saves"));
    crash_make_folder(prepared.snapshot.text);
    crash_make_folder(saves.text);
    EACH (const SnapshotFile, original, snapshot->files) keep_file(snapshot->folder, original);
}

// The recorder's first line is left out, since the report has options of its own.
static void copy_recording(int report) {
    if (prepared.recording < 0) return;
    lseek(prepared.recording, 0, SEEK_SET);
    for (char byte; read(prepared.recording, &byte, 1) == 1 && byte != '\n';) continue;
    put_texts(report, TEXTS("\n"));
    copy_rest(prepared.recording, report);
}

const char *crash_report_write(const char *cause) {
    crash_make_folder(prepared.folder.text);
    const int report = prepared.recorder ? create(&prepared.report) : -1;
    if (report < 0) return NULL;
    put_texts(report, TEXTS("# Farhaul ", prepared.version, " crashed on ", cause,
                            ". To replay it: farhaul --script ", path_name(prepared.report.text),
                            "\n#\n# The log's last lines, by frame:\n"));
    const Log *log = prepared.log;
    for (int64_t n = whole_max(0, log->count - LOG_LINES); n < log->count; n++)
        put_texts(report, TEXTS("# ", log->lines[n % LOG_LINES], "\n"));
    put_texts(report, TEXTS(prepared.recorder->options, path_name(prepared.snapshot.text)));
    copy_recording(report);
    put_texts(report, TEXTS(prepared.recorder->pending));
    close(report);
    write_snapshot();
    put_texts(STDERR_FILENO, TEXTS("farhaul: error: crashed on ", cause, "; the report is ",
                                   prepared.report.text, "\n"));
    return prepared.report.text;
}

void crash_report_prepare(const char *home, const char *version, const Recorder *recorder,
                          const Log *log) {
    char started[32] = "", name[64];
    const time_t now = time(NULL);
    strftime(started, sizeof started, "%Y-%m-%d-%H%M%S", localtime(&now));
    snprintf(name, sizeof name, "/%s-%d.play", started, (int)getpid());
    prepared.folder = path_of(TEXTS(home, "/crashes"));
    prepared.report = path_of(TEXTS(prepared.folder.text, name));
    prepared.snapshot = path_of(TEXTS(prepared.report.text, ".files"));
    prepared.recorder = recorder;
    prepared.log = log;
    prepared.version = version;
    prepared.recording = recorder->stream ? fileno(recorder->stream) : -1;
}
