// A story's documents: their layers, their merging, and the way back to them from any value.
#include "data/json_layers.h"
#include "fixture.h"
#include "origin.h"
#include "story/load.h"

#define TALE "stories/tale/"

static const char OWN_ITEMS[] = "{'lamp': {'name': 'Old lamp'},\n 'a/b~': {}}";
static const char KIT_ITEMS[] = "{'lamp': {'name': 'Lamp', 'base_price': 5},\n 'rope': {}}";

static const StorySource *load_tale(void) {
    put_json(TALE "story.json", "{'modules': ['kit']}");
    put_json(TALE "items.json", OWN_ITEMS);
    put_json(TALE "modules/kit/module.json", "{'modules': ['base']}");
    put_json(TALE "modules/kit/items.json", KIT_ITEMS);
    put_json(TALE "modules/base/items.json", "{'lamp': {'base_price': 9, 'description': 'Dim.'}}");
    put_json(TALE "modules/base/story.json", "{'intro': {'title': 'Dusk'}}");
    put_json(TALE "systems/default.json",
             "{'station': {'interiors': {'default': 'hall.json', 'twin': 'hall.json'}}}");
    put_json(TALE "hall.json",
             "{'npcs': [{'name': 'Ada', 'x': 9, 'y': 9},\n {'name': 'Bo', 'x': 90, 'y': 9}]}");
    game.story = story_open(&(Library){library.own, library.shipped, library.modules},
                            (StoryRequest){at("stories/tale"), .keeps_source = true}, &diagnostics);
    assert_string_equal(report(), "");
    return game.story->source;
}

static const char *describe(Origin origin) {
    if (!origin.document) return "nowhere";
    return text_format(&arena, "%s %s#%s", text_or(origin.document->layer->id, "built-in"),
                       origin.document->name, origin.pointer);
}

static const char *origin_text(Where where) {
    return describe(origin_of(&arena, game.story->source, where));
}

static const char *setters_of(const char *name, const char *pointer) {
    const Origins origins = origin_setters(&arena, game.story->source, name, pointer);
    Texts parts = {0};
    EACH (const Origin, origin, origins)
        *LIST_PUSH(&arena, parts) = text_format(&arena, "%s=%s", origin->document->layer->id,
                                                json_print(&arena, origin->value, JSON_ONE_LINE));
    return text_join(&arena, parts, " ");
}

static Json *parse(const char *json) {
    put_json("parsed.json", json);
    return json_load(&arena, at("parsed.json"), &diagnostics);
}

TEST(documents_are_listed_once_each_with_their_layers) {
    const StorySource *source = load_tale();
    Texts names = {0};
    for (int i = 0; i < source->documents.count; i++)
        *LIST_PUSH(&arena, names) = origin_text(source->documents.items[i]->root->where);
    assert_string_equal(text_join(&arena, names, " "),
                        "tale story.json# kit module.json# base story.json# "
                        "tale systems/default.json# tale hall.json# tale items.json# "
                        "kit items.json# base items.json# built-in jobs.json#");
    assert_int_equal(source->layers.count, 3);
    assert_int_equal(source->layers.items[2]->kind, SOURCE_MODULE);
    assert_string_equal(source->layers.items[2]->folder, at(TALE "modules/base"));
}

TEST(what_was_read_leads_back_to_its_document) {
    load_tale();
    const Site *station = game.story->systems.items[0].sites.items;
    EACH (const Interior, interior, station->interiors)
        assert_string_equal(origin_text(interior->people.items[1].where), "tale hall.json#/npcs/1");
    assert_string_equal(origin_text(game.story->intro.where), "base story.json#/intro");
    assert_string_equal(origin_text((Where){0}), "nowhere");
    assert_string_equal(origin_text((Where){at(TALE "hall.json"), 1, 4}), "nowhere");
}

TEST(each_merged_value_keeps_its_origin) {
    const StorySource *source = load_tale();
    const Origins files = origin_setters(&arena, source, "items.json", "");
    JsonLayers layers = {0};
    EACH (const Origin, file, files) *LIST_PUSH(&arena, layers) = file->value;
    const Json *merged = json_layers_merge(&arena, layers);
    static const char *const cases[][2] = {
        {"/lamp", "tale"}, {"/lamp/name", "tale"}, {"/lamp/base_price", "kit"},
        {"/rope", "kit"},  {"/a~1b~0", "tale"},    {"/lamp/description", "base"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Json *value = json_pointer_get(merged, cases[i][0]);
        const char *expected = text_format(&arena, "%s items.json#%s", cases[i][1], cases[i][0]);
        assert_string_equal(origin_text(value->where), expected);
        assert_string_equal(origin_text(value->key_where), expected);
    }
    assert_true(json_equal(files.items[0].value, parse(OWN_ITEMS)));
    assert_true(json_equal(files.items[1].value, parse(KIT_ITEMS)));
}

TEST(the_layers_that_set_a_key_are_listed_strongest_first) {
    load_tale();
    assert_string_equal(setters_of("items.json", "/lamp/name"), "tale=\"Old lamp\" kit=\"Lamp\"");
    assert_string_equal(setters_of("items.json", "/lamp/base_price"), "kit=5 base=9");
    assert_string_equal(setters_of("hall.json", "/npcs/1/x"), "tale=90");
    assert_string_equal(setters_of("hall.json", "/npcs/2"), "");
    assert_string_equal(setters_of("items.json", "lamp"), "");
}

TEST(only_objects_merge) {
    JsonLayers layers = {0};
    *LIST_PUSH(&arena, layers) = parse("{'list': [1], 'none': null, 'deep': {'a': 1}}");
    *LIST_PUSH(&arena, layers) = parse("{'list': [2, 3], 'none': {'a': 1}, 'deep': 7}");
    *LIST_PUSH(&arena, layers) = parse("{'deep': {'a': 2, 'b': 3}, 'last': true}");
    assert_string_equal(json_print(&arena, json_layers_merge(&arena, layers), JSON_ONE_LINE),
                        "{\"list\":[1],\"none\":null,\"deep\":{\"a\":1,\"b\":3},\"last\":true}");
    assert_null(json_layers_merge(&arena, (JsonLayers){0}));
}

static void assert_leads_back(const SourceDocument *document, const Json *value) {
    const Origin origin = origin_of(&arena, game.story->source, value->where);
    assert_ptr_equal(origin.document, document);
    assert_ptr_equal(origin.value, value);
    JSON_EACH (child, value) assert_leads_back(document, child);
}

TEST(every_value_of_a_shipped_story_is_found_from_its_place) {
    game.story = story_open(
        &(Library){library.own, library.shipped, TESTS "/../config/modules"},
        (StoryRequest){TESTS "/../config/stories/last_ferry", .keeps_source = true}, &diagnostics);
    const StorySource *source = game.story->source;
    assert_true(source->documents.count > 20);
    for (int i = 0; i < source->documents.count; i++)
        assert_leads_back(source->documents.items[i], source->documents.items[i]->root);
}

TEST(a_story_that_is_loaded_for_play_keeps_no_documents) {
    assert_null(begin("tin-errand")->story->source);
}

RUN(CASE(documents_are_listed_once_each_with_their_layers),
    CASE(what_was_read_leads_back_to_its_document), CASE(each_merged_value_keeps_its_origin),
    CASE(the_layers_that_set_a_key_are_listed_strongest_first), CASE(only_objects_merge),
    CASE(every_value_of_a_shipped_story_is_found_from_its_place),
    CASE(a_story_that_is_loaded_for_play_keeps_no_documents))
