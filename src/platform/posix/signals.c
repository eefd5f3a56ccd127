#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): how POSIX is asked for
#define _DARWIN_C_SOURCE  // NOLINT(bugprone-reserved-identifier): SDL needs it on macOS
#include "platform/signals.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/crash_report.h"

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

static struct sigaction before[COUNT_OF(caught)];
static bool is_catching;
static volatile sig_atomic_t stop_asked;

void crash_make_folder(const char *path) {
    mkdir(path, 0777);
}

bool crash_link(const char *from, const char *to) {
    return linkat(AT_FDCWD, from, AT_FDCWD, to, AT_SYMLINK_FOLLOW) == 0;
}

int crash_open_to_read(const char *path) {
    return open(path, O_RDONLY | O_NONBLOCK);
}

// A crash then goes on to whatever would have had it, such as a core dump or a sanitizer. A fault
// does so by happening again.
static void on_signal(int number, siginfo_t *info, void *context) {
    (void)context;
    int i = 0;
    while (caught[i].number != number) i++;
    // A second Ctrl+C is obeyed at once. The other requests come twice with no hurry meant, as when
    // a terminal closes, and must not cut the save short.
    if (caught[i].crash || number == SIGINT) sigaction(number, &before[i], NULL);
    if (!caught[i].crash) {
        stop_asked = true;
        return;
    }
    crash_report_write(caught[i].crash);
    if (info->si_code <= 0) raise(number);
}

void signals_catch(void) {
    static char spare_stack[1 << 16]; // the usual one may be what has run out
    is_catching = true;
    signal(SIGXFSZ, SIG_IGN); // a limit on files' size should fail a write, and not end the game

    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    const struct sigaction action = {.sa_sigaction = on_signal,
                                     .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (int i = 0; i < COUNT_OF(caught); i++) {
        sigaction(caught[i].number, &action, &before[i]);
        if (before[i].sa_handler == SIG_IGN) sigaction(caught[i].number, &before[i], NULL);
    }
}

void signals_release(void) {
    for (int i = 0; is_catching && i < COUNT_OF(caught); i++)
        sigaction(caught[i].number, &before[i], NULL);
    is_catching = false;
}

bool signals_ask_to_stop(void) {
    return stop_asked;
}
