#include "save/format.h"

#include <string.h>

#include "data/reader.h"
#include "save/tables.h"
#include "world/bind.h"

static const char *const safety_names[] = {"danger", "calm", "port", "ended", NULL};

TABLE(lineage, Lineage, "the lineage", JUST(Lineage, playthrough), SERIAL(Lineage, order),
      SERIAL(Lineage, line), MAYBE(Lineage, checkpoint), JUST(Lineage, is_glance));

TABLE(addon_record, AddOn, "an add-on", JUST(AddOn, id), JUST(AddOn, name),
      ONE(AddOn, last_folder, "", .key = "folder"));

#define FIRST_LABEL_FIELDS                                                                         \
    IGNORED("format", ""), JUST(SaveLabel, name),                                                  \
        NEED(SaveLabel, saved_at, .min = -1e11, .max = 1e11), JUST(SaveLabel, story),              \
        MAYBE(SaveLabel, story_folder), JUST(SaveLabel, story_name), JUST(SaveLabel, place),       \
        IGNORED("world", "")
TABLE(format_1_label, SaveLabel, "a save", FIRST_LABEL_FIELDS);
TABLE(label_record, SaveLabel, "a save", FIRST_LABEL_FIELDS, PART(SaveLabel, lineage, lineage),
      NEED(SaveLabel, safety, .choices = safety_names), WHOLE(SaveLabel, stages_passed),
      ANY_OF(SaveLabel, addons, addon_record), IGNORED("anchors", ""));

SaveCapture save_capture(Arena *arena, const World *world) {
    const Anchors anchors = anchors_of(arena, world);
    return (SaveCapture){.label = save_label_of(arena, world),
                         .world = record_write(arena, &world_record, world),
                         .anchors = record_write(arena, &anchors_record, &anchors)};
}

const char *save_print(Arena *arena, const SaveCapture *capture) {
    Json *save = json_new(arena, JSON_OBJECT);
    json_add(save, "format", json_number(arena, SAVE_FORMAT));
    json_merge(save, record_write(arena, &label_record, &capture->label));
    json_add(save, "world", capture->world);
    if (capture->anchors) json_add(save, "anchors", capture->anchors);
    return json_print(arena, save, JSON_INDENTED);
}

// Reading a world does not go by the format, so only the label is brought up to date.
const char *save_print_relabelled(Arena *arena, const Json *save, const SaveLabel *label) {
    const Json *anchors = json_get(save, "anchors");
    const SaveCapture capture = {*label, arena_copy(arena, json_get(save, "world"), sizeof(Json)),
                                 anchors ? arena_copy(arena, anchors, sizeof(Json)) : NULL};
    return save_print(arena, &capture);
}

uint64_t save_hash(const World *world) {
    Arena scratch = {0};
    const uint64_t hash = hash_text(
        0, json_print(&scratch, record_write(&scratch, &world_record, world), JSON_ONE_LINE));
    arena_free(&scratch);
    return hash;
}

// 0, with an error, when it is none that this version reads.
static int format_of(Reader *reader, const Json *save) {
    const Json *format = json_get(save, "format");
    const double number = format && format->kind == JSON_NUMBER ? format->number : 0;
    if (format && number > SAVE_FORMAT)
        reader_error(reader, format->where,
                     "saved by a newer version of Farhaul (format %g; this one reads up to %d)",
                     number, SAVE_FORMAT);
    else if (number < 1 || number != floor(number) || !json_get(save, "world"))
        reader_error(reader, save->where,
                     "this is not a Farhaul save: it needs \"format\" and \"world\"");
    else
        return (int)number;
    return 0;
}

// These two pass over a mistake, which reading the world itself reports.
static const char *text_at(const Json *object, const char *key) {
    const Json *member = json_get(object, key);
    return member && member->kind == JSON_TEXT ? member->text : "";
}

static double number_at(const Json *object, const char *key, double most) {
    const Json *member = json_get(object, key);
    return member && member->kind == JSON_NUMBER ? clamp(member->number, 0, most) : 0;
}

// Format 1 has no lineage. One game's saves share a pilot and a seed, and they come before every
// later save, in the order of their times.
static void upgrade_format_1(SaveLabel *label, const Json *world) {
    const double milliseconds_before_any_order = 1e15;
    const char *seed = text_at(json_get(world, "career"), "seed");
    const char *site = text_at(json_get(world, "place"), "site");
    label->lineage = (Lineage){
        .playthrough = hash_text(hash_text(hash_text(0, label->story), label->pilot), seed),
        .order = llround(1000 * label->saved_at - milliseconds_before_any_order)};
    const bool is_in_port =
        *site && text_equal(site, text_at(json_get(world, "last_port"), "site"));
    label->prefers_own_story = true;
    label->safety = is_in_port ? SAFETY_PORT : SAFETY_DANGER;
}

bool save_read_label(Arena *arena, const Json *save, SaveLabel *label, Diagnostics *diagnostics) {
    Arena scratch = {0};
    Reader reader = {.arena = arena, .scratch = &scratch, .diagnostics = diagnostics};
    const int errors_before = diagnostics->errors, format = format_of(&reader, save);
    *label = (SaveLabel){0};
    if (format) read_record(&reader, format == 1 ? &format_1_label : &label_record, save, label);
    arena_free(&scratch);
    if (diagnostics->errors > errors_before) return false;

    const Json *world = json_get(save, "world");
    label->pilot = text_copy(arena, text_at(world, "pilot"));
    label->credits = (Credits)number_at(json_get(world, "holdings"), "credits", CREDITS_LIMIT);
    label->day = (int)number_at(world, "day", COUNT_LIMIT);
    label->step = (int64_t)number_at(world, "step", 1e15);
    if (format == 1) upgrade_format_1(label, world);
    return true;
}

// In format 1, each of a scene's lines was a node: "line 1", "line 2" and so on.
static void upgrade_scene(Talk *talk, const Story *story) {
    const Scene *scene = story_scene(story, talk->scene);
    const char *digits = scene && talk->node ? text_after(talk->node, "line ") : NULL;
    double number = 0;
    if (!digits || dialogue_node(&scene->dialogue, talk->node) ||
        !text_to_number(digits, &number) || number < 1 || number > scene->lines.count)
        return;
    talk->node = SCENE_LINES;
    talk->speech = (int)number - 1;
}

World *save_read_world(const Json *save, const Story *story, Diagnostics *diagnostics) {
    Arena scratch = {0};
    World *world = world_blank();
    Anchors anchors = {0};
    const Json *anchors_json = json_get(save, "anchors");
    Reader reader = {.arena = &world->arena, .scratch = &scratch, .diagnostics = diagnostics};
    const int errors_before = diagnostics->errors;
    read_record(&reader, &world_record, json_get(save, "world"), world);
    reader.arena = &scratch;
    read_record(&reader, &anchors_record, anchors_json, &anchors);
    if (diagnostics->errors > errors_before) {
        world_free(world);
        world = NULL;
    } else if (story) {
        upgrade_scene(&world->talk, story);
        anchors_follow(world, story, anchors_json ? &anchors : NULL);
        world_bind(world, story, diagnostics, where_of(save, "world"));
    }
    arena_free(&scratch);
    return world;
}

// The member that upgrade_format_1 needs from the far end of the file, or NULL.
static const char *career_seed_member(Arena *arena, const char *path) {
    FileBytes file = {0};
    if (file_read(arena, path, &file)) return NULL;
    const char *start = strstr(file.bytes, ",\n\t\t\"career\":\t{\n\t\t\t\"seed\":");
    const char *end = start ? strchr(start + 1, ',') : NULL;
    return end ? text_format(arena, "%s}", text_slice(arena, start, end)) : NULL;
}

// The text is cut after the pilot's credits and closed there. No JSON text holds a raw line end, so
// what is searched for cannot be part of a name.
const Json *save_load_start(Arena *arena, const char *path) {
    enum { START_SIZE = 4096 };
    FileBytes file = {0};
    if (file_read_start(arena, path, START_SIZE, &file)) return NULL;
    const char *cut = strstr(file.bytes, ",\n\t\t\t\"arrears\":");
    const bool is_format_1 = text_after(file.bytes, "{\n\t\"format\":\t1,") != NULL;
    const char *rest = cut && is_format_1 ? career_seed_member(arena, path) : "";
    if (!cut || !rest) return NULL;
    char *text = text_format(arena, "%.*s}%s}}", (int)(cut - file.bytes), file.bytes, rest);
    Diagnostics ignored = {0};
    const Json *start = json_parse(arena, (FileBytes){text, strlen(text)}, path, &ignored);
    diagnostics_free(&ignored);
    return start;
}
