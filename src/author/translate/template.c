#include "author/translate/steps.h"

static const char *place_of(Arena *arena, const Story *story, const Passage *passage) {
    const char *folder = translation_folder_of(story, passage);
    const char *file = passage->where.file ? text_after(passage->where.file, folder) : NULL;
    char *place = text_copy(arena, file ? file + (*file == '/') : "story.json");
    for (char *at = place; (at = strchr(at, ' '));) *at = '_'; // a space would start another
    return place;
}

// Such as: The "hazard" of a system. A warning on the star map, such as `pirates`.
static const char *role_of(Arena *arena, const Passage *passage) {
    const Record *record = passage->scope ? passage->scope->record : NULL;
    const char *owner = record ? record->name : "the story";
    if (!passage->field) return text_format(arena, "A name, of %s.", owner);
    const char *doc = passage->field->doc, *usual = strstr(doc, "Default");
    return text_trim(arena, text_format(arena, "The \"%s\" of %s. %s", field_key(passage->field),
                                        owner, usual ? text_slice(arena, doc, usual) : doc));
}

PoEntries template_of(Arena *arena, const Story *story, PassageList passages) {
    SpeakerNotes speakers = speaker_notes_gather(arena, story);
    PoEntries entries = {0};
    Index keys = {0};
    for (int i = 0; i < passages.count; i++) {
        const Passage *passage = passages.items[i];
        const char *context = passage_context(arena, passage);
        const char *key = phrasebook_key(arena, context, passage->text);
        if (!index_add(arena, &keys, key, key)) continue;
        PoEntry entry = {context, passage->text,
                         .notes = speaker_notes_on(&speakers, passage->text)};
        if (!entry.notes.count) *LIST_PUSH(arena, entry.notes) = role_of(arena, passage);
        *LIST_PUSH(arena, entry.places) = place_of(arena, story, passage);
        *LIST_PUSH(arena, entries) = entry;
    }
    hash_set_free(&speakers.addresses);
    return entries;
}
