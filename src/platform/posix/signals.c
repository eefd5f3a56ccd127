// A handler may call next to nothing, so this speaks POSIX and not the C library.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): how POSIX is asked for
#include "platform/signals.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static const struct {
    int number;
    const char *crash; // NULL for a request to stop
} caught[] = {
    {SIGTERM, NULL},
    {SIGINT, NULL},
    {SIGHUP, NULL},
    {SIGSEGV, "a bad address"},
    {SIGBUS, "a bus error"},
    {SIGFPE, "an arithmetic error"},
    {SIGILL, "a bad instruction"},
    {SIGABRT, "an abort"},
};

// All that a handler needs is worked out beforehand.
static struct {
    const Recorder *recorder;
    const Log *log;
    const char *version;
    char folder[PATH_MAX], report[64], snapshot[64];
    int recorder_descriptor;
    struct sigaction before[COUNT_OF(caught)];
} prepared;

static volatile sig_atomic_t stop_asked;

static void put_bytes(int descriptor, const char *bytes, size_t size) {
    for (ssize_t written; size && (written = write(descriptor, bytes, size)) > 0;) {
        bytes += written;
        size -= (size_t)written;
    }
}

// `texts` ends with NULL.
static void put_texts(int descriptor, const char *const *texts) {
    for (; *texts; texts++) put_bytes(descriptor, *texts, strlen(*texts));
}

static int create_in(int folder, const char *name) {
    return openat(folder, name, O_WRONLY | O_CREAT | O_TRUNC, 0666);
}

static void copy_rest(int from, off_t at, int to) {
    char bytes[4096];
    for (ssize_t size; (size = pread(from, bytes, sizeof bytes, at)) > 0; at += size)
        put_bytes(to, bytes, (size_t)size);
}

static void write_snapshot(int crashes) {
    const FolderSnapshot *snapshot = &prepared.recorder->snapshot;
    if (!snapshot->files.count) return;
    mkdirat(crashes, prepared.snapshot, 0777);
    const int home = open(snapshot->folder, O_RDONLY);
    const int folder = openat(crashes, prepared.snapshot, O_RDONLY);
    mkdirat(folder, "saves", 0777);
    EACH (const SnapshotFile, original, snapshot->files) {
        // The game replaces a save and never writes into it, so a link is as good as a copy.
        const char *name = original->name;
        if (!original->kept.bytes && linkat(home, name, folder, name, AT_SYMLINK_FOLLOW) == 0)
            continue;
        const int source = original->kept.bytes ? -1 : openat(home, name, O_RDONLY | O_NONBLOCK);
        if (source < 0 && !original->kept.bytes) continue;
        const int copy = create_in(folder, name);
        put_bytes(copy, original->kept.bytes, original->kept.size);
        copy_rest(source, 0, copy);
        close(source);
        close(copy);
    }
}

// The recorder's first line is left out, since the report has options of its own.
static void copy_recording(int report) {
    off_t at = 0;
    for (char byte; pread(prepared.recorder_descriptor, &byte, 1, at) == 1 && byte != '\n';) at++;
    copy_rest(prepared.recorder_descriptor, at, report);
}

static void write_report(const char *cause) {
    mkdir(prepared.folder, 0777);
    const int crashes = open(prepared.folder, O_RDONLY),
              report = create_in(crashes, prepared.report);
    if (report < 0) return;
    put_texts(report, (const char *[]){"# Farhaul ", prepared.version, " crashed on ", cause,
                                       ". To replay it: farhaul --script ", prepared.report,
                                       "\n#\n# The log's last lines, by frame:\n", NULL});
    const Log *log = prepared.log;
    for (int64_t n = whole_max(0, log->count - LOG_LINES); n < log->count; n++)
        put_texts(report, (const char *[]){"# ", log->lines[n % LOG_LINES], "\n", NULL});
    put_texts(report, (const char *[]){prepared.recorder->options, prepared.snapshot, NULL});
    copy_recording(report);
    put_texts(report, (const char *[]){prepared.recorder->pending, NULL});
    write_snapshot(crashes);
    put_texts(STDERR_FILENO,
              (const char *[]){"farhaul: error: crashed on ", cause, "; the report is ",
                               prepared.folder, "/", prepared.report, "\n", NULL});
}

// A crash then goes on to whatever would have had it, such as a core dump or a sanitizer. A fault
// does so by happening again.
static void on_signal(int number, siginfo_t *info, void *context) {
    (void)context;
    int i = 0;
    while (caught[i].number != number) i++;
    // A second Ctrl+C is obeyed at once. The other requests come twice with no hurry meant, as when
    // a terminal closes, and must not cut the save short.
    if (caught[i].crash || number == SIGINT) sigaction(number, &prepared.before[i], NULL);
    if (!caught[i].crash) {
        stop_asked = true;
        return;
    }
    write_report(caught[i].crash);
    if (info->si_code <= 0) raise(number);
}

void signals_catch(const char *home, const char *version, const Recorder *recorder,
                   const Log *log) {
    static char spare_stack[1 << 16]; // the usual one may be what has run out
    char started[32] = "";
    const time_t now = time(NULL);
    strftime(started, sizeof started, "%Y-%m-%d-%H%M%S", localtime(&now));
    snprintf(prepared.folder, sizeof prepared.folder, "%s/crashes", home);
    snprintf(prepared.report, sizeof prepared.report, "%s-%d.play", started, (int)getpid());
    snprintf(prepared.snapshot, sizeof prepared.snapshot, "%s-%d.play.files", started,
             (int)getpid());
    prepared.recorder = recorder;
    prepared.log = log;
    prepared.version = version;
    prepared.recorder_descriptor = recorder->stream ? fileno(recorder->stream) : -1;

    signal(SIGXFSZ, SIG_IGN); // a limit on files' size should fail a write, and not end the game

    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    const struct sigaction action = {.sa_sigaction = on_signal,
                                     .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (int i = 0; i < COUNT_OF(caught); i++) {
        sigaction(caught[i].number, &action, &prepared.before[i]);
        if (prepared.before[i].sa_handler == SIG_IGN)
            sigaction(caught[i].number, &prepared.before[i], NULL);
    }
}

void signals_release(void) {
    for (int i = 0; prepared.recorder && i < COUNT_OF(caught); i++)
        sigaction(caught[i].number, &prepared.before[i], NULL);
    prepared.recorder = NULL;
}

bool signals_ask_to_stop(void) {
    return stop_asked;
}
