#include "story/scene.h"

#include "data/reader.h"
#include "story/derived_ids.h"
#include "story/dialogue_ids.h"

static const Field cast_member_fields[] = {
    ID(CastMember),
    ONE(CastMember, title, "Shown beside the name."),
    ONE(CastMember, look, "Their portrait.", .record = &look_record, .forgiving = true),
};
static const Record cast_member_record =
    RECORD(CastMember, cast_member_fields, "a member of the cast", .shorthand = "title");

// Each line becomes a node that leads to the next, and the last to the tree's own root.
static void fold_lines(Reader *reader, Scene *scene) {
    Dialogue *dialogue = &scene->dialogue;
    const char *next = dialogue->nodes.count ? dialogue->root : NULL;
    for (int i = scene->lines.count - 1; i >= 0; i--) {
        Node *node = LIST_PUSH(reader->arena, dialogue->nodes);
        *node = scene->lines.items[i];
        node->id = text_format(reader->arena, "line %d", i + 1);
        Option *reply = LIST_PUSH(reader->arena, node->options);
        *reply =
            (Option){.id = "continue", .label = "Continue", .next = next, .where = node->where};
        if (i + 1 == scene->lines.count) reply->effects = scene->effects;
        next = node->id;
    }
    dialogue->root = next;
}

static void finish_scene(Reader *reader, const Json *json, void *record) {
    Scene *scene = record;
    if (!scene->lines.count && !json_get(json, "dialogue_tree"))
        reader_error(reader, scene->where, "a scene needs \"lines\" or a \"dialogue_tree\"");
    if (scene->effects.count && !scene->lines.count)
        reader_error(
            reader, where_of(json, "actions"),
            "a scene's \"actions\" follow its \"lines\"; in a tree, put them on an option");
    if (scene->lines.count && scene->dialogue.openings.count)
        reader_error(reader, scene->dialogue.openings.items[0].where,
                     "a scene with \"lines\" starts at the first, so it has no conditional roots");
    EACH (Node, spoken, scene->lines)
        dialogue_ids_for_lines(reader, spoken->lines.items, spoken->lines.count);
    dialogue_ids_for_scene_lines(reader, scene->lines.items, scene->lines.count);
    if (scene->lines.count) fold_lines(reader, scene);
    scene->dialogue.where = scene->where;
    dialogue_forbid_shop(reader, &scene->dialogue);
}

static const Field spoken_fields[] = {
    WHERE(Node),
    SPEECH_FIELDS,
    DERIVED_ID_FIELD(Node, "Its [id](stories.md#ids). Default: its speaker, or `narration`."),
};
static const Record spoken_record =
    RECORD(Node, spoken_fields, "a line of a scene", .shorthand = "text");

static const Field scene_fields[] = {
    ID(Scene),
    WHERE(Scene),
    MAP(Scene, cast,
        "By name, the speakers who are not already people, pilots or passengers of the story.",
        .record = &cast_member_record),
    MANY(Scene, lines, "Said in turn. One with no speaker is narration.", .record = &spoken_record),
    EFFECTS(Scene, effects, "Run after the last of the `lines`.", .key = "actions"),
    ONE(Scene, dialogue, "What follows the `lines`, when there is a choice to make.",
        .key = "dialogue_tree", .record = &dialogue_record),
};
const Record scene_record = RECORD(Scene, scene_fields, "a scene", .finish = finish_scene);

static void finish_passenger(Reader *reader, const Json *json, void *record) {
    (void)json;
    Passenger *passenger = record;
    passenger->speaker.id =
        text_or(passenger->speaker.id, text_from_id(reader->arena, passenger->id));
    look_follow_id(reader->arena, &passenger->speaker.look, passenger->id);
}

static const Field passenger_fields[] = {
    ID(Passenger),
    ONE(Passenger, speaker.id, "Of one person or a party. Default: its id.", .key = "name"),
    ONE(Passenger, description, "Shown among the pilot's possessions."),
    ONE(Passenger, berths, "How many they take.", .min = 0, .max = 1e6, .fallback = 1),
    ONE(Passenger, speaker.title, "Shown beside the name when they speak.", .key = "title"),
    ONE(Passenger, speaker.look, "Their portrait.", .key = "look", .record = &look_record,
        .forgiving = true),
};
const Record passenger_record =
    RECORD(Passenger, passenger_fields, "a passenger", .finish = finish_passenger);
