#include "story/read/read.h"

#include <string.h>

#include "story/read/graphics_file.h"
#include "story/read/zoom.h"

enum { SYSTEM_LIMIT = 10000 };

static const Json *include_from_source(Reader *reader, const Record *record, const char *name,
                                       Where asked_at) {
    return source_include(reader->include_context, reader, record, name, asked_at);
}

static const char *without_extension(Arena *arena, const char *name) {
    return text_slice(arena, name, strrchr(name, '.'));
}

// Only for their mistakes: the source has already followed their `modules`.
static void check_module_manifests(Reader *reader, const StorySource *source) {
    EACH (const SourceLayerPointer, layer, source->layers)
        if ((*layer)->kind == SOURCE_MODULE && (*layer)->manifest)
            read_record(reader, &module_record, (*layer)->manifest, &(Story){0});
}

// What each says of itself. The rest of its story.json is a patch.
static void read_addon_manifests(Reader *reader, const StorySource *source, Story *story) {
    static const char *const keys[] = {"name",  "description", "author",  "version",
                                       "cover", "extends",     "modules", "language"};
    EACH (const SourceLayerPointer, layer, source->addons) {
        const Json *manifest = (*layer)->manifest;
        if (!manifest) continue;
        Story own = {0};
        for (int i = 0; i < COUNT_OF(keys); i++) {
            const Json *member = json_get(manifest, keys[i]);
            if (member && member->kind != JSON_NULL)
                read_field(reader, record_field(&story_record, keys[i]), member, &own);
        }
        if (!text_equal(own.extends, story->id))
            reader_error(reader, where_of(manifest, "extends"),
                         "this is not an add-on for \"%s\", which would say \"extends\": \"%s\"",
                         story->id, story->id);
        EACH (AddOn, addon, story->addons)
            if (text_equal(addon->id, (*layer)->id)) addon->name = text_or(own.name, addon->id);
    }
}

// Such as dispatch.json, which nothing would read.
static void warn_of_misnamed_files(Reader *reader, StorySource *source) {
    const Texts names = source_list(source, "");
    EACH (const Text, name, names) {
        const char *stem = without_extension(reader->scratch, *name);
        for (NameKind kind = NAME_SYSTEM + 1; kind < NAME_KIND_COUNT; kind++) {
            const char *meant = catalogues[kind].field.key, *rest = text_after(meant, stem);
            const bool is_singular = text_equal(rest, "s.json") || text_equal(rest, "es.json");
            if (is_singular && !source_has(source, meant))
                diagnose(reader->diagnostics, SEVERITY_WARNING, source_place(source, *name),
                         "this file is not a catalogue; did you mean \"%s\"?", meant);
        }
    }
}

// False when a file could not be read.
static bool read_systems(Reader *reader, StorySource *source, Story *story) {
    const Texts names = source_list(source, "systems");
    const Where top = source_place(source, "story.json");
    if (!names.count)
        return reader_error(reader, top, "a story needs a system: add systems/default.json");
    if (names.count > SYSTEM_LIMIT)
        return reader_error(reader, top, "more systems than the limit of 10,000");
    bool is_whole = true;
    EACH (const Text, name, names) {
        const SourceObject file = source_own(
            source, reader, path_join(reader->scratch, "systems", *name), &system_record);
        is_whole &= !file.is_broken;
        if (!file.object) continue;
        System *system = LIST_PUSH(reader->arena, story->systems);
        reader->failed_includes = 0;
        ReaderScope scope = {.name = without_extension(reader->arena, *name)};
        reader->scope = &scope;
        read_record(reader, &system_record, file.object, system);
        reader->scope = NULL;
        is_whole &= !reader->failed_includes;
        system->id = scope.name;
    }
    return is_whole &&
           (story->systems.count || reader_error(reader, top, "the add-ons leave no system"));
}

// False when a file could not be read.
static bool read_catalogue(Reader *reader, StorySource *source, Story *story, NameKind kind) {
    const Field *field = &catalogues[kind].field;
    const SourceObject file =
        source_merged(source, reader, field->key, field, kind == NAME_JOB ? USUAL_JOBS : NULL);
    const Json *entries = file.object;
    ReaderScope scope = {.name = catalogues[kind].noun};
    reader->scope = &scope;
    if (entries && kind == NAME_GRAPHIC)
        graphics_file_read(reader, entries, story);
    else if (entries)
        read_field(reader, field, entries, story);
    reader->scope = NULL;
    return !file.is_broken;
}

ReadOutcome read_story(Reader *reader, StorySource *source, Story *story) {
    reader->include = include_from_source;
    reader->include_context = source;
    check_module_manifests(reader, source);
    read_addon_manifests(reader, source, story);

    SourceObject manifest = {.is_broken = true};
    if (source->layers.items[0]->manifest)
        manifest = source_merged(source, reader, "story.json",
                                 &(Field){.kind = FIELD_STRUCT, .record = &story_record}, NULL);
    manifest.is_broken |= !manifest.object;
    read_record(reader, &story_record, manifest.object, story);
    zoom_settle(story, manifest.object);
    warn_of_misnamed_files(reader, source);

    ReadOutcome outcome = {.manifest = manifest.object,
                           .can_be_linked = !manifest.is_broken && !source->lacks_layers};
    outcome.unreadable[NAME_SYSTEM] = !read_systems(reader, source, story);
    for (NameKind kind = NAME_SYSTEM + 1; kind < NAME_KIND_COUNT; kind++)
        outcome.unreadable[kind] = !read_catalogue(reader, source, story, kind);
    if (!outcome.unreadable[NAME_SYSTEM]) source_warn_of_unread(source, reader);
    return outcome;
}
