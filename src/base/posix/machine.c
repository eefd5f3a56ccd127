#include "base/machine.h"

#include <stdlib.h>
#include <sys/random.h>
#include <time.h>

uint64_t entropy_number(void) {
    uint64_t number = 0;
    if (getentropy(&number, sizeof number) != 0) abort(); // only on a kernel from before 2014
    return number;
}

double machine_seconds(void) {
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
