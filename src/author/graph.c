#include "author/commands.h"

ExitStatus graph_story(const Shelf *shelf, const char *name) {
    (void)shelf, (void)name;
    return EXIT_USAGE;
}
