// Preloaded into the game, it gives the time of day from the file that FALSE_CLOCK names.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's are reserved
int timespec_get(struct timespec *now, int base) {
    char seconds[32] = "0";
    FILE *file = fopen(getenv("FALSE_CLOCK"), "r");
    if (!file || !fgets(seconds, sizeof seconds, file)) abort();
    fclose(file);
    *now = (struct timespec){.tv_sec = strtoll(seconds, NULL, 10)};
    return base;
}
