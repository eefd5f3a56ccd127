// The command line.
#pragma once

#include "base/text.h"
#include "platform/window.h"

typedef enum { EXIT_FINE, EXIT_WRONG, EXIT_USAGE } ExitStatus;
typedef enum {
    SUBCOMMAND_PLAY,
    SUBCOMMAND_CHECK,
    SUBCOMMAND_SOLVE,
    SUBCOMMAND_GRAPH,
    SUBCOMMAND_PACK,
    SUBCOMMAND_NEW,
    SUBCOMMAND_SCHEMA,
    SUBCOMMAND_TRANSLATE,
    SUBCOMMAND_REFERENCE,
    SUBCOMMAND_HELP,
    SUBCOMMAND_VERSION
} Subcommand;

// It borrows the words that it was read from. Zero it to start.
typedef struct {
    Subcommand subcommand;
    Texts stories; // what follows a command
    Texts effects; // from --do
    Texts addons;
    const char *story, *pilot, *at, *load, *home, *script, *record, *snapshot, *out, *web, *extends,
        *only, *language, *module;
    bool strict, headless, seeded, earn, watch, is_of_interface;
    uint64_t seed;
    Vec2 size;
    RendererChoice renderer;
} Options;

const char *options_help(Arena *arena);

// Reads more words into `options`; later ones win. NULL when they make sense, or the complaint.
const char *options_read(Arena *arena, Options *options, Texts words);
// The same for what only shows once all are read.
const char *options_check(const Options *options);
// Reads "WxH". False when it is not a size that a frame can have.
bool size_from_text(const char *text, Vec2 *size);
