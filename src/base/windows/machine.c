#include "base/machine.h"

#include <stdlib.h>
#include <windows.h>
// After windows.h
#include <bcrypt.h>

uint64_t entropy_number(void) {
    uint64_t number = 0;
    if (BCryptGenRandom(NULL, (PUCHAR)&number, sizeof number, BCRYPT_USE_SYSTEM_PREFERRED_RNG) != 0)
        abort();
    return number;
}

double machine_seconds(void) {
    const int64_t ticks_before_1970 = 116444736000000000; // of 100 ns, from 1601
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return (double)(((int64_t)now.dwHighDateTime << 32 | now.dwLowDateTime) - ticks_before_1970) /
           1e7;
}
