#include "base/entropy.h"

#include <stdlib.h>
#include <sys/random.h>

uint64_t entropy_number(void) {
    uint64_t number = 0;
    if (getentropy(&number, sizeof number) != 0) abort(); // only on a kernel from before 2014
    return number;
}
