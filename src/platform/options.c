#include "platform/options.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/archive.h"
#include "base/conventions.h"
#include "platform/settings.h"
#include "world/state/world.h"

static const char USAGE[] =
    // clang-format off
    "Usage: farhaul [OPTIONS]                    play\n"
    "       farhaul check [STORY...] [--strict]  report a story's mistakes (default: every story)\n"
    "       farhaul solve STORY [--out DIR]      play to every ending, and look for dead ends\n"
    "                           [--earn]         earn all money by trade, and assume nothing\n"
    "                           [--load FILE]    play from that save to any one ending\n"
    "       farhaul graph STORY                  print its conversations, missions and flags as DOT\n"
    "       farhaul new NAME|DIR                 start a story that already plays and ends\n"
    "                            [--extends STORY]  or an add-on for that story\n"
    "       farhaul pack STORY --out FILE.zip    check it, and make one file of it\n"
    "                          --web DIR         or a web page that plays it\n"
    "       farhaul translate STORY CODE         write or update its lang/CODE.po\n"
    "                         [--module NAME]    or that of one of its modules\n"
    "       farhaul translate --interface CODE   the same for the game's own words\n"
    "       farhaul schema DIR                   write a JSON Schema for each kind of story file\n"
    "       farhaul reference                    print every story key, as Markdown\n"
    "       farhaul --help | --version\n"
    "\n"
    "STORY is the id, folder or zip of a story or an add-on.\n";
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

static const char *read_size(Options *options, const char *value) {
    return size_from_text(value, &options->size) ? NULL : "WIDTHxHEIGHT, each from 240 to 8192";
}

static const char *read_pilot(Arena *arena, Options *options, const char *value) {
    options->pilot = text_trim(arena, value);
    const bool fine = !text_first_invalid(value, strlen(value)) && *options->pilot &&
                      text_length(options->pilot) <= PILOT_NAME_LIMIT;
    return fine ? NULL : "a name of 1 to 30 characters, in UTF-8";
}

typedef enum {
    OPTION_SWITCH,
    OPTION_TEXT,
    OPTION_PATH,
    OPTION_TEXTS,
    OPTION_PATHS,
    OPTION_PILOT,
    OPTION_LANGUAGE,
    OPTION_SEED,
    OPTION_SIZE,
    OPTION_RENDERER,
} OptionKind;

typedef struct {
    const char *name, *value; // as the help shows them
    const char *help;         // NULL for one that USAGE shows with its command
    OptionKind kind;
    bool *is_on;
    const char **text;
    Texts *texts;
} OptionRow;

typedef LIST(OptionRow) OptionRows;

// Every option, and where in `options` it goes.
static OptionRows option_rows(Arena *arena, Options *options) {
    const OptionRow rows[] = {
        {"--story", "STORY", "start a new game of it", OPTION_PATH, .text = &options->story},
        {"--addon", "ADDON", "turn it on too; repeatable, and the later wins", OPTION_PATHS,
         .texts = &options->addons},
        {"--only", "FOLDER", "be a game of just that story, under its title", OPTION_PATH,
         .text = &options->only},
        {"--pilot", "NAME", "the pilot's name for --story (default: Pilot)", OPTION_PILOT},
        {"--at", "SYSTEM[/SITE[/INTERIOR]]", "start there, after any --do", OPTION_TEXT,
         .text = &options->at},
        {"--do", "ACTION", "run a story action at the start; repeatable", OPTION_TEXTS,
         .texts = &options->effects},
        {"--load", "SAVE", "start from a save, by name or path", OPTION_PATH,
         .text = &options->load},
        {"--home", "DIR", "where saves, settings and your own stories live", OPTION_PATH,
         .text = &options->home},
        {"--language", "CODE", "such as de or pt_BR, for this run only", OPTION_LANGUAGE},
        {"--seed", "N", "seed of a new game", OPTION_SEED},
        {"--size", "WxH", "the frame's size, for this run only", OPTION_SIZE},
        {"--headless", "", "no display; runs as fast as it can", .is_on = &options->headless},
        {"--script", "FILE", "take input from a script (- is stdin), then quit", OPTION_PATH,
         .text = &options->script},
        {"--record", "FILE", "write this run's input as a script that replays it", OPTION_PATH,
         .text = &options->record},
        {"--snapshot", "DIR", "play in a copy of the saves and settings there", OPTION_PATH,
         .text = &options->snapshot},
        {"--watch", "", "reload the story when its files change; F4 is the workshop",
         .is_on = &options->watch},
        {"--renderer", "auto|gpu|software", "for this run only", OPTION_RENDERER},
        {"--out", "DIR", NULL, OPTION_PATH, .text = &options->out},
        {"--web", "DIR", NULL, OPTION_PATH, .text = &options->web},
        {"--extends", "STORY", NULL, OPTION_PATH, .text = &options->extends},
        {"--module", "NAME", NULL, OPTION_TEXT, .text = &options->module},
        {"--interface", "", NULL, .is_on = &options->is_of_interface},
        {"--strict", "", NULL, .is_on = &options->strict},
        {"--earn", "", NULL, .is_on = &options->earn},
    };
    return (OptionRows){arena_copy(arena, rows, sizeof rows), COUNT_OF(rows), COUNT_OF(rows)};
}

const char *options_help(Arena *arena) {
    Texts lines = {0};
    const OptionRows rows = option_rows(arena, &(Options){0});
    *LIST_PUSH(arena, lines) = USAGE;
    EACH (const OptionRow, row, rows)
        if (row->help)
            *LIST_PUSH(arena, lines) =
                text_format(arena, "  %-29s  %s",
                            text_format(arena, "%s %s", row->name, row->value), row->help);
    *LIST_PUSH(arena, lines) =
        "\nExit status: 0 fine; 1 a story, save or script is wrong; 2 wrong usage.\n";
    return text_join(arena, lines, "\n");
}

// NULL, or what the value should have been.
static const char *read_value(Arena *arena, Options *options, const OptionRow *row,
                              const char *value) {
    switch (row->kind) {
    case OPTION_SWITCH: *row->is_on = true; break;
    case OPTION_TEXT: *row->text = value; break;
    case OPTION_PATH: *row->text = path_from_user(arena, value); break;
    case OPTION_TEXTS: *LIST_PUSH(arena, *row->texts) = value; break;
    case OPTION_PATHS: *LIST_PUSH(arena, *row->texts) = path_from_user(arena, value); break;
    case OPTION_PILOT: return read_pilot(arena, options, value);
    case OPTION_LANGUAGE:
        options->language = language_code_from(arena, value);
        return options->language ? NULL : "a language's code, such as de or pt_BR";
    case OPTION_SEED: return read_seed(options, value);
    case OPTION_SIZE: return read_size(options, value);
    case OPTION_RENDERER: return read_renderer(options, value);
    }
    return NULL;
}

static const char *const commands[] = {[SUBCOMMAND_CHECK] = "check",
                                       "solve",
                                       "graph",
                                       "pack",
                                       "new",
                                       "schema",
                                       "translate",
                                       "reference"};

static const char *read_operand(Arena *arena, Options *options, const char *word) {
    if (options->subcommand != SUBCOMMAND_PLAY) {
        *LIST_PUSH(arena, options->stories) = path_from_user(arena, word);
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

// Reads the option at `*at`, and moves that on to its value if it has one.
static const char *read_option(Arena *arena, Options *options, Texts words, int *at) {
    const char *word = words.items[*at], *equals = strchr(word, '=');
    const OptionRows rows = option_rows(arena, options);
    const OptionRow *found = NULL;
    NearestName nearest = {.typed = equals ? text_slice(arena, word, equals) : word};
    EACH (const OptionRow, row, rows) {
        nearest_consider(&nearest, row->name);
        if (text_equal(row->name, row->kind == OPTION_SWITCH ? word : nearest.typed)) found = row;
    }
    if (!found)
        return text_format(arena, "unknown option \"%s\"%s", word, nearest_hint(arena, &nearest));
    if (found->kind == OPTION_SWITCH) return read_value(arena, options, found, NULL);

    const char *value = equals ? equals + 1 : "";
    if (!equals && *at + 1 < words.count) value = words.items[++*at];
    if (!*value) return text_format(arena, "%s needs a value", found->name);
    const char *wanted = read_value(arena, options, found, value);
    return wanted ? text_format(arena, "%s needs %s, not \"%s\"", found->name, wanted, value)
                  : NULL;
}

const char *options_read(Arena *arena, Options *options, Texts words) {
    const char *complaint = NULL;
    for (int i = 0; i < words.count && !complaint; i++) {
        const char *word = words.items[i];
        if (text_equal(word, "--help") || text_equal(word, "-h"))
            options->subcommand = SUBCOMMAND_HELP;
        else if (text_equal(word, "--version"))
            options->subcommand = SUBCOMMAND_VERSION;
        else if (word[0] == '-')
            complaint = read_option(arena, options, words, &i);
        else
            complaint = read_operand(arena, options, word);
    }
    return complaint;
}

const char *options_check(const Options *options) {
    const Subcommand subcommand = options->subcommand;
    if (subcommand >= SUBCOMMAND_SOLVE && subcommand <= SUBCOMMAND_SCHEMA &&
        options->stories.count != 1)
        return subcommand <= SUBCOMMAND_PACK ? "this command needs one story"
                                             : "this command needs one name or folder";
    if (subcommand == SUBCOMMAND_REFERENCE && options->stories.count)
        return "\"reference\" takes nothing more";
    if (subcommand >= SUBCOMMAND_HELP) return NULL;
    if (subcommand == SUBCOMMAND_TRANSLATE &&
        options->stories.count != 2 - options->is_of_interface)
        return "\"translate\" needs a story or --interface, and then a language's code";
    if ((options->module || options->is_of_interface) && subcommand != SUBCOMMAND_TRANSLATE)
        return "--module and --interface go with \"translate\"";
    if (subcommand != SUBCOMMAND_SOLVE &&
        (options->earn || (options->out && subcommand != SUBCOMMAND_PACK)))
        return "--out and --earn go with \"solve\"";
    if (options->web && subcommand != SUBCOMMAND_PACK) return "--web goes with \"pack\"";
    if (options->extends && subcommand != SUBCOMMAND_NEW) return "--extends goes with \"new\"";
    if (subcommand == SUBCOMMAND_PACK &&
        (options->out ? !archive_is_named(options->out) : !options->web))
        return "\"pack\" needs --out FILE.zip, or --web DIR";
    if (options->addons.count && subcommand != SUBCOMMAND_SOLVE && subcommand != SUBCOMMAND_GRAPH &&
        !options->story && !options->load)
        return "--addon goes with --story, --load, \"solve\" or \"graph\"";
    if (subcommand != SUBCOMMAND_PLAY) return NULL;
    if (options->record && text_equal(options->record, options->script))
        return "--record would overwrite the script";
    if (options->strict) return "--strict goes with \"check\"";
    if ((options->at || options->effects.count) && !options->story && !options->load)
        return "--at and --do need --story or --load";
    return NULL;
}
