#include "story/scene.h"

#include "base/language.h"
#include "data/reader.h"
#include "story/dialogue_folding.h"

static void finish_cast_member(Reader *reader, const Json *json, void *record) {
    passage_name(reader, ((const CastMember *)record)->id, json->key_where);
}

static const Field cast_member_fields[] = {
    ID(CastMember),
    ONE(CastMember, title, "Shown beside the name.", .words = WORDS_NAME),
    ONE(CastMember, look, "Their portrait.", .record = &look_record, .forgiving = true),
};
static const Record cast_member_record =
    RECORD(CastMember, cast_member_fields, "a member of the cast", .shorthand = "title",
           .finish = finish_cast_member);

// They become a node that leads to the tree's own root.
static void fold_lines(Reader *reader, Scene *scene) {
    Dialogue *dialogue = &scene->dialogue;
    const char *next = dialogue->nodes.count ? dialogue->root : NULL;
    Option reply = {.id = "continue",
                    .label = passage_of_game(reader, TR_LATER_IN("reply", "Continue")),
                    .effects = scene->effects,
                    .next = next,
                    .where = scene->lines.items[scene->lines.count - 1].where};
    dialogue_fold_arrival(reader, &reply, dialogue_node(dialogue, next));
    Node node = {SCENE_LINES, .speeches = scene->lines, .where = scene->lines.items[0].where};
    speeches_settle(reader, node.speeches, reader_scope(reader), &node.line_count);
    *LIST_PUSH(reader->arena, node.options) = reply;
    *LIST_PUSH(reader->arena, dialogue->nodes) = node;
    dialogue->root = SCENE_LINES;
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

    if (scene->lines.count) fold_lines(reader, scene);
    scene->dialogue.where = scene->where;
    dialogue_forbid_shop(reader, &scene->dialogue);
}

static const Field scene_fields[] = {
    ID(Scene),
    WHERE(Scene),
    MAP(Scene, cast,
        "By name, the speakers who are not already people, pilots or passengers of the story.",
        .record = &cast_member_record),
    MANY(Scene, lines, "Said in turn. One with no speaker is narration.", .is_prose = true,
         .record = &speech_record),
    EFFECTS(Scene, effects, "Run after the last of the `lines`.", .key = "actions"),
    ONE(Scene, dialogue, "What follows the `lines`, when there is a choice to make.",
        .key = "dialogue_tree", .record = &dialogue_record),
};
const Record scene_record = RECORD(Scene, scene_fields, "a scene", .finish = finish_scene);

static void finish_passenger(Reader *reader, const Json *json, void *record) {
    (void)json;
    Passenger *passenger = record;
    if (!passenger->speaker.id) passenger->speaker.id = passage_name_from_id(reader, passenger->id);
    look_follow_id(reader->arena, &passenger->speaker.look, passenger->id);
}

static const Field passenger_fields[] = {
    ID(Passenger),
    ONE(Passenger, speaker.id, "Of one person or a party. Default: its id.", .key = "name",
        .words = WORDS_NAME),
    ONE(Passenger, description, "Shown among the pilot's possessions.", .words = WORDS_PROSE),
    ONE(Passenger, berths, "How many they take.", .min = 0, .max = 1e6, .fallback = 1),
    ONE(Passenger, speaker.title, "Shown beside the name when they speak.", .key = "title",
        .words = WORDS_NAME),
    ONE(Passenger, speaker.look, "Their portrait.", .key = "look", .record = &look_record,
        .forgiving = true),
};
const Record passenger_record =
    RECORD(Passenger, passenger_fields, "a passenger", .finish = finish_passenger);
