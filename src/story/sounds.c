#include "story/sounds.h"

#include <string.h>

#include "data/reader.h"
#include "story/sound_format.h"

enum { BYTES_A_COMPARISON = 16 }; // what reading a file costs, in the reader's measure of work

// A file of the wrong kind is only a warning, since the game's own sound stands in for it.
static bool read_file(Reader *reader, const Json *json, bool is_music, Text *value) {
    if (!reader_expect(reader, json, JSON_TEXT)) return false;
    const char *name = json->text, *path = reader_asset(reader, json);
    if (!path || !reader_afford(reader, 0, json->where)) return false;

    Arena scratch = {0};
    FileBytes file = {0};
    const char *cause = file_read(&scratch, path, &file);
    double seconds = 0;
    if (!cause) cause = sound_format_check(file, &seconds);
    if (!is_music && seconds > LONGEST_SOUND_SECONDS) cause = "a sound may last up to 20 seconds";
    arena_free(&scratch);
    if (cause)
        diagnose(reader->diagnostics, SEVERITY_WARNING, json->where, "cannot play \"%s\": %s", name,
                 cause);
    else
        *value = text_copy(reader->arena, path);
    return reader_afford(reader, (int64_t)(file.size / BYTES_A_COMPARISON), json->where) && !cause;
}

static bool parse_sound_file(Reader *reader, const Json *json, void *value) {
    return read_file(reader, json, false, value);
}

static bool parse_music_file(Reader *reader, const Json *json, void *value) {
    return read_file(reader, json, true, value);
}

#define FILE_FIELD(member, name, doc, parser)                                                      \
    ONE(Soundtrack, member, doc, .key = (name), .parse = (parser), .form = "file")
#define SOUND(which, name, doc)                                                                    \
    [SOUND_##which - 1] = FILE_FIELD(sounds[SOUND_##which], name, doc, parse_sound_file)
#define THEME(which, name, doc)                                                                    \
    [THEME_##which - 1] = FILE_FIELD(music[THEME_##which], name, doc, parse_music_file)

static const Field sound_fields[SOUND_COUNT - 1] = {
    SOUND(TICK, "tick", "The focus moves."),
    SOUND(PRESS, "press", "A button is pressed."),
    SOUND(BACK, "back", "A menu is left."),
    SOUND(REFUSAL, "refusal", "Something cannot be done."),
    SOUND(SAVED, "saved", "The player saves."),
    SOUND(MESSAGE, "message", "A message comes, and now and then while it is unread."),
    SOUND(OBJECTIVE, "objective", "A mission moves on."),
    SOUND(EARN, "earn", "Credits rise."),
    SOUND(SPEND, "spend", "Credits fall."),
    SOUND(TALK, "talk", "A conversation opens."),
    SOUND(STEP, "step", "A footfall."),
    SOUND(DOOR, "door", "From one interior to another."),
    SOUND(DOCK, "dock", "Docking or landing."),
    SOUND(LAUNCH, "launch", "Leaving port."),
    SOUND(JUMP, "jump", "A jump begins."),
    SOUND(ARRIVAL, "arrival", "A jump ends, or another ship comes or goes by one."),
    SOUND(ENGINE, "engine", "Looped under thrust."),
    SOUND(AFTERBURNER, "afterburner", "Looped while it burns."),
    SOUND(TARGET, "target", "A new target in flight."),
    SOUND(ALARM, "alarm", "The hull falls below a third, or a flare breaks."),
    SOUND(CANNON, "cannon", "A weapon of that type fires."),
    SOUND(SPREAD, "spread", "A weapon of that type fires."),
    SOUND(BEAM, "beam", "A weapon of that type fires."),
    SOUND(TURRET, "turret", "A weapon of that type fires."),
    SOUND(MISSILE, "missile", "A weapon of that type fires."),
    SOUND(SHIELD_HIT, "shield_hit", "A shield takes a shot."),
    SOUND(HULL_HIT, "hull_hit", "A hull does."),
    SOUND(CRIPPLED, "crippled", "A ship loses power."),
    SOUND(EXPLOSION, "explosion", "A ship is destroyed."),
    SOUND(ROCK_HIT, "rock_hit", "A rock takes a shot."),
    SOUND(ROCK_BROKEN, "rock_broken", "A rock breaks."),
    SOUND(SCOOP, "scoop", "Loose cargo is taken aboard."),
    SOUND(WINDUP, "windup", "A heavy attack takes aim."),
    SOUND(SYSTEM, "system", "A ship uses its active system."),
    SOUND(PULSE, "pulse", "That system is a pulse."),
    SOUND(FUSE, "fuse", "A mine is tripped."),
    SOUND(INCIDENT, "incident", "An incident begins."),
    SOUND(BEACON, "beacon", "A beacon is lit."),
};
const Record sounds_record = RECORD(Soundtrack, sound_fields, "the sounds");

static const Field theme_fields[THEME_COUNT - 1] = {
    THEME(MENU, "menu", "For the intro and the ending."),
    THEME(SPACE, "space", "In flight."),
    THEME(PORT, "port", "On foot."),
    THEME(DANGER, "danger", "With an enemy near."),
};
const Record music_record = RECORD(Soundtrack, theme_fields, "the music");

const char *sound_name(Sound sound) {
    return sound ? sound_fields[sound - 1].key : NULL;
}

const char *theme_name(Theme theme) {
    return theme ? theme_fields[theme - 1].key : NULL;
}

// Any other word leaves the choice to the game, so that stories may name sounds that it lacks.
bool parse_sound_choice(Reader *reader, const Json *json, void *value) {
    SoundChoice *choice = value;
    if (!reader_expect(reader, json, JSON_TEXT)) return false;
    if (strchr(json->text, '.')) return parse_sound_file(reader, json, &choice->file);
    NearestName nearest = {.typed = json->text};
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        nearest_consider(&nearest, sound_name(sound));
        if (text_equal(sound_name(sound), json->text)) choice->sound = sound;
    }
    if (!choice->sound && nearest.best)
        diagnose(reader->diagnostics, SEVERITY_WARNING, json->where, "unknown sound \"%s\"%s",
                 json->text, nearest_hint(reader->scratch, &nearest));
    return true;
}
