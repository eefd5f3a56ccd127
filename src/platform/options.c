#include "platform/options.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "platform/settings.h"
#include "world/state/world.h"

const char OPTIONS_HELP[] =
    // clang-format off
    "Usage: farhaul [OPTIONS]                    play\n"
    "       farhaul check [STORY...] [--strict]  report a story's mistakes (default: every story)\n"
    "       farhaul solve STORY [--out DIR]      play to every ending, and look for dead ends\n"
    "                           [--earn]         earn all money by trade, and assume nothing\n"
    "                           [--load FILE]    play from that save to any one ending\n"
    "       farhaul graph STORY                  print its conversations, missions and flags as DOT\n"
    "       farhaul new NAME|DIR                 start a story that already plays and ends\n"
    "       farhaul schema DIR                   write a JSON Schema for each kind of story file\n"
    "       farhaul reference                    print every story key, as Markdown\n"
    "       farhaul --help | --version\n"
    "\n"
    "STORY is an id or a folder.\n"
    "\n"
    "  --story STORY                  start a new game of it\n"
    "  --pilot NAME                   the pilot's name for --story (default: Pilot)\n"
    "  --at SYSTEM[/SITE[/INTERIOR]]  start there, after any --do\n"
    "  --do ACTION                    run a story action at the start; repeatable\n"
    "  --load SAVE                    start from a save, by name or path\n"
    "  --home DIR                     where saves, settings and your own stories live\n"
    "  --seed N                       seed of a new game\n"
    "  --size WxH                     the frame's size, for this run only\n"
    "  --headless                     no display; runs as fast as it can\n"
    "  --script FILE                  take input from a script (- is stdin), then quit\n"
    "  --record FILE                  write this run's input as a script that replays it\n"
    "  --snapshot DIR                 play in a copy of the saves and settings there\n"
    "  --watch                        reload the story when its files change; F4 is the workshop\n"
    "  --renderer auto|gpu|software   for this run only\n"
    "\n"
    "Exit status: 0 fine; 1 a story, save or script is wrong; 2 wrong usage.\n";
// clang-format on

bool size_from_text(const char *text, Vec2 *size) {
    char *cross = NULL, *end = NULL;
    size->x = (double)strtol(text, &cross, 10);
    if (*cross != 'x' && *cross != 'X') return false;
    size->y = (double)strtol(cross + 1, &end, 10);
    return !*end && is_frame_size(*size);
}

static const char *read_seed(Options *options, const char *value) {
    char *end = NULL;
    errno = 0;
    options->seed = strtoull(value, &end, 10);
    options->seeded = true;
    return *end || errno || value[0] == '-' ? "a whole number from 0 to 2^64 - 1" : NULL;
}

static const char *read_renderer(Options *options, const char *value) {
    static const char *const names[] = {"auto", "gpu", "software"};
    for (options->renderer = RENDERER_AUTO; options->renderer <= RENDERER_SOFTWARE;
         options->renderer++)
        if (text_equal(names[options->renderer], value)) return NULL;
    return "auto, gpu or software";
}

// NULL, or what the value should have been.
static const char *read_value(Arena *arena, Options *options, const char *name, const char *value) {
    if (text_equal(name, "--seed")) return read_seed(options, value);
    if (text_equal(name, "--renderer")) return read_renderer(options, value);
    if (text_equal(name, "--size"))
        return size_from_text(value, &options->size) ? NULL : "WIDTHxHEIGHT, each from 240 to 8192";
    if (text_equal(name, "--do")) *LIST_PUSH(arena, options->effects) = value;
    if (text_equal(name, "--story")) options->story = value;
    if (text_equal(name, "--at")) options->at = value;
    if (text_equal(name, "--load")) options->load = value;
    if (text_equal(name, "--home")) options->home = value;
    if (text_equal(name, "--script")) options->script = value;
    if (text_equal(name, "--out")) options->out = value;
    if (text_equal(name, "--record")) options->record = value;
    if (text_equal(name, "--snapshot")) options->snapshot = value;
    if (!text_equal(name, "--pilot")) return NULL;
    options->pilot = text_trim(arena, value);
    const bool fine = !text_first_invalid(value, strlen(value)) && *options->pilot &&
                      text_length(options->pilot) <= PILOT_NAME_LIMIT;
    return fine ? NULL : "a name of 1 to 30 characters, in UTF-8";
}

static bool read_switch(Options *options, const char *word) {
    if (text_equal(word, "--help") || text_equal(word, "-h"))
        options->subcommand = SUBCOMMAND_HELP;
    else if (text_equal(word, "--version"))
        options->subcommand = SUBCOMMAND_VERSION;
    else if (text_equal(word, "--headless"))
        options->headless = true;
    else if (text_equal(word, "--strict"))
        options->strict = true;
    else if (text_equal(word, "--earn"))
        options->earn = true;
    else if (text_equal(word, "--watch"))
        options->watch = true;
    else
        return false;
    return true;
}

static const char *const commands[] = {
    [SUBCOMMAND_CHECK] = "check", "solve", "graph", "new", "schema", "reference"};

static const char *read_operand(Arena *arena, Options *options, const char *word) {
    if (options->subcommand != SUBCOMMAND_PLAY) {
        *LIST_PUSH(arena, options->stories) = word;
        return NULL;
    }
    NearestName nearest = {.typed = word};
    for (int i = SUBCOMMAND_CHECK; i < COUNT_OF(commands); i++) {
        nearest_consider(&nearest, commands[i]);
        if (text_equal(word, commands[i])) options->subcommand = (Subcommand)i;
    }
    return options->subcommand ? NULL
                               : text_format(arena, "unknown command \"%s\"%s", word,
                                             nearest_hint(arena, &nearest));
}

const char *options_read(Arena *arena, Options *options, Texts words) {
    static const char *const valued[] = {
        "--story", "--pilot",  "--at",       "--do",     "--load",     "--home", "--seed",
        "--size",  "--script", "--renderer", "--record", "--snapshot", "--out"};
    for (int i = 0; i < words.count; i++) {
        const char *word = words.items[i], *equals = strchr(word, '=');
        if (read_switch(options, word)) continue;
        if (word[0] != '-') {
            const char *complaint = read_operand(arena, options, word);
            if (complaint) return complaint;
            continue;
        }
        NearestName nearest = {.typed = equals ? text_slice(arena, word, equals) : word};
        for (int n = 0; n < COUNT_OF(valued); n++) nearest_consider(&nearest, valued[n]);
        if (!text_equal(nearest.best, nearest.typed)) {
            nearest_consider(&nearest, "--headless");
            nearest_consider(&nearest, "--strict");
            nearest_consider(&nearest, "--watch");
            nearest_consider(&nearest, "--earn");
            return text_format(arena, "unknown option \"%s\"%s", word,
                               nearest_hint(arena, &nearest));
        }
        const char *value = equals ? equals + 1 : ++i < words.count ? words.items[i] : "";
        if (!*value) return text_format(arena, "%s needs a value", nearest.best);
        const char *wanted = read_value(arena, options, nearest.best, value);
        if (wanted)
            return text_format(arena, "%s needs %s, not \"%s\"", nearest.best, wanted, value);
    }
    return NULL;
}

const char *options_check(const Options *options) {
    const Subcommand subcommand = options->subcommand;
    if (subcommand >= SUBCOMMAND_SOLVE && subcommand <= SUBCOMMAND_SCHEMA &&
        options->stories.count != 1)
        return subcommand <= SUBCOMMAND_GRAPH ? "this command needs one story"
                                              : "this command needs one name or folder";
    if (subcommand == SUBCOMMAND_REFERENCE && options->stories.count)
        return "\"reference\" takes nothing more";
    if ((options->out || options->earn) && subcommand != SUBCOMMAND_SOLVE &&
        subcommand < SUBCOMMAND_HELP)
        return "--out and --earn go with \"solve\"";
    if (subcommand != SUBCOMMAND_PLAY) return NULL;
    if (options->record && text_equal(options->record, options->script))
        return "--record would overwrite the script";
    if (options->strict) return "--strict goes with \"check\"";
    if ((options->at || options->effects.count) && !options->story && !options->load)
        return "--at and --do need --story or --load";
    return NULL;
}
