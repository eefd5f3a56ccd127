#include "author/commands.h"

ExitStatus write_schemas(const char *folder) {
    (void)folder;
    return EXIT_USAGE;
}
