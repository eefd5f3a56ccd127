// The editor's changes to files: what they touch, where they go, and that they can be undone.
#include "art/deck/deck.h"
#include "base/random.h"
#include "data/json_edit.h"
#include "fixture.h"
#include "story/edit/additions.h"
#include "story/edit/wording.h"

static const char *quoted(const char *text) {
    char *copy = text_copy(&arena, text);
    for (char *at = copy; (at = strchr(at, '\''));) *at = '"';
    return copy;
}

TEST(the_writer_keeps_the_style_around_a_change) {
    static const char *const cases[][4] = {
        // Before, a pointer, a value or NULL to remove it, and after.
        {"\uFEFF{ 'a':1.50,\r\n\t'b' : [ 1,2 ] }", "/b", "[1, 3]",
         "\uFEFF{ 'a':1.50,\r\n\t'b' : [ 1,3 ] }"},
        {"{'a': 1e2}", "/a", "100", "{'a': 1e2}"},
        {"{\r\n\t'a':\t1\r\n}\r\n", "/b~1c", "'é'", "{\r\n\t'a':\t1,\r\n\t'b/c':\t'é'\r\n}\r\n"},
        {"{'a':[1,2]}", "/a/-", "3", "{'a':[1,2,3]}"},
        {"{\r  'a': []\r}", "/a/-", "{'x': 1}", "{\r  'a': [\r    { 'x': 1 }\r  ]\r}"},
        {"{\n  '_': '}',\n  'a': 1, 'b': 2,\n  '_': ']'\n}", "/b", NULL,
         "{\n  '_': '}',\n  'a': 1,\n  '_': ']'\n}"},
        {"[\n  1,\n  2,\n  3\n]", "/1", NULL, "[\n  1,\n  3\n]"},
        {"[\n  1,\n  2\n]", "/1", NULL, "[\n  1\n]"},
        {"{'a': [\n 1\n]}", "/a/0", NULL, "{'a': []}"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *before = quoted(cases[i][0]), *pointer = cases[i][1];
        assert_string_equal(cases[i][2] ? json_edit_set(&arena, before, pointer,
                                                        json_edit_read(&arena, quoted(cases[i][2])))
                                        : json_edit_remove(&arena, before, pointer),
                            quoted(cases[i][3]));
    }
    assert_null(json_edit_remove(&arena, "[1]", "/1"));
    assert_null(json_edit_remove(&arena, "[1,]", "/0"));
}

static bool open_with(const char *id, Memo *memo) {
    library.modules = TESTS "/../config/modules";
    diagnostics_free(&diagnostics);
    Story *story = story_open(&library, (StoryRequest){at(id), .keeps_source = true, .memo = memo},
                              &diagnostics);
    if (!story) return false;
    game_free(&game);
    game.story = story;
    if (memo) memo_sweep(memo);
    return true;
}

static bool open_story(const char *id) {
    return open_with(id, NULL);
}

static Revision begin_revision(const char *id) {
    return (Revision){&arena, game.story->source, &library, at(id), game.story->addons.count > 0};
}

static const char *all_bytes(const char *path) {
    if (!path_is_folder(at(path))) return text_format(&arena, "%s\n%s", path, get(path));
    const Texts names = folder_list(&arena, at(path));
    Texts parts = {0};
    EACH (const Text, name, names)
        *LIST_PUSH(&arena, parts) = all_bytes(path_join(&arena, path, *name));
    return text_join(&arena, parts, "");
}

#define ANY(random, list) (&(list).items[random_below(random, (list).count)])

static EditStage any_stage(Random *random) {
    const int depth = random_below(random, 6);
    const System *system = depth ? ANY(random, game.story->systems) : NULL;
    const Site *site = depth > 1 && system->sites.count ? ANY(random, system->sites) : NULL;
    return (EditStage){game.story, system, site, site ? ANY(random, site->interiors) : NULL};
}

static void reword_anything(Revision *revision, Random *random, const Interior *interior) {
    if (!interior->people.count) return;
    const Dialogue *dialogue = &ANY(random, interior->people)->dialogue;
    const Node *node = ANY(random, dialogue->nodes);
    const char *words = text_format(&arena, "“Words” \"%d\" \\", random_below(random, 1000));
    if (node->options.count && random_below(random, 2))
        wording_change(
            revision,
            wording_of_reply(revision, game.story, interior, dialogue, ANY(random, node->options)),
            words);
    else if (node->speeches.count)
        wording_change(revision,
                       wording_of_line(revision, game.story, interior, dialogue,
                                       ANY(random, node->speeches.items[0].lines)),
                       words);
}

static Addition any_addition(Random *random, EditStage stage, Vec2 at) {
    static const Addition in_port[] = {{ADD_ROOM},
                                       {ADD_ROUND_ROOM},
                                       {ADD_DOORWAY},
                                       {ADD_PERSON},
                                       {ADD_PORTAL},
                                       {ADD_INTERIOR, "Cellar"},
                                       {ADD_DECORATION, "sign"},
                                       {ADD_PROP, "table"}},
                          in_space[] = {{ADD_STATION, "Halt"},
                                        {ADD_MOON, "Halt"},
                                        {ADD_PLANET, "ice"},
                                        {ADD_TERRAIN, "dust"},
                                        {ADD_SHIP, "post_boat"}};
    Addition addition = stage.interior ? in_port[random_below(random, COUNT_OF(in_port))]
                        : stage.system ? in_space[random_below(random, COUNT_OF(in_space))]
                                       : (Addition){ADD_SYSTEM, "Far"};
    addition.area = (Rect){at.x, at.y, 120, 90};
    return addition;
}

static void edit_anything(Revision *revision, Random *random) {
    const EditStage stage = any_stage(random);
    const EditPieces pieces = pieces_of(&arena, stage);
    if (stage.interior && stage.interior->is_furnished) return interior_write_out(revision, stage);
    if (!pieces.count) return;
    const EditPiece *piece = ANY(random, pieces), *other = ANY(random, pieces);
    const int across = random_below(random, 5), down = random_below(random, 5);
    const Vec2 to = vec_add(piece->at, vec(12 * across, 9 * down));
    switch (random_below(random, 8)) {
    case 0: return piece_move(revision, stage, pieces, piece, to);
    case 1: return piece_copy(revision, stage, piece, to);
    case 2: return piece_delete(revision, stage, piece);
    case 3:
        if (piece_name_key(piece))
            piece_rename(revision, piece,
                         text_format(&arena, "Zoë %d", random_below(random, 1000)));
        return;
    case 4:
        if (piece->room)
            room_reshape(revision, stage.interior, piece->room, 0, vec_sub(to, vec(60, 60)));
        if (piece->system && piece != other) lane_toggle(revision, piece->system, other->system);
        return;
    case 5:
        if (stage.interior) reword_anything(revision, random, stage.interior);
        return;
    default: addition_make(revision, stage, any_addition(random, stage, to));
    }
}

static const char *describe_stage(EditStage stage) {
    const EditPieces pieces = pieces_of(&arena, stage);
    Texts lines = {0};
    EACH (const EditPiece, piece, pieces) {
        *LIST_PUSH(&arena, lines) =
            text_format(&arena, "%s %s %.0f %.0f %.0f", piece->id, piece->name, piece->at.x,
                        piece->at.y, piece->bounds.w);
        if (piece->system) *LIST_PUSH(&arena, lines) = text_join(&arena, piece->system->links, ",");
        for (int i = 0; piece->person && i < piece->person->dialogue.nodes.count; i++) {
            const Node *node = &piece->person->dialogue.nodes.items[i];
            EACH (const Option, reply, node->options) *LIST_PUSH(&arena, lines) = reply->label;
            EACH (const Speech, speech, node->speeches)
                EACH (const Line, line, speech->lines) *LIST_PUSH(&arena, lines) = line->text;
        }
    }
    return text_join(&arena, lines, "\n");
}

static const char *describe_story(void) {
    Texts parts = {0};
    *LIST_PUSH(&arena, parts) = describe_stage((EditStage){game.story});
    EACH (const System, system, game.story->systems) {
        *LIST_PUSH(&arena, parts) = describe_stage((EditStage){game.story, system});
        EACH (const Site, site, system->sites)
            EACH (const Interior, interior, site->interiors)
                *LIST_PUSH(&arena, parts) =
                    describe_stage((EditStage){game.story, system, site, interior});
    }
    return text_join(&arena, parts, "\n");
}

// Makes some edits and undoes them all. Returns the story as it was after each.
static Texts edit_and_undo(const char *id, uint64_t seed) {
    const char *before = all_bytes("stories");
    Random random = {seed};
    LIST(FileChanges) history = {0};
    Texts seen = {0};
    assert_true(open_story(id));
    for (int i = 0; i < 25; i++) {
        Revision revision = begin_revision(id);
        edit_anything(&revision, &random);
        if (!revision.refusal) assert_null(revision_write(&arena, revision.files, false));
        if (!revision.refusal && open_story(id))
            *LIST_PUSH(&arena, history) = revision.files;
        else if (!revision.refusal)
            assert_null(revision_write(&arena, revision.files, true));
        *LIST_PUSH(&arena, seen) = describe_story();
    }
    assert_string_not_equal(all_bytes("stories"), before);
    while (history.count) assert_null(revision_write(&arena, history.items[--history.count], true));
    assert_string_equal(all_bytes("stories"), before);
    return seen;
}

TEST(any_edits_undone_give_the_same_bytes_and_an_addon_gives_the_same_story) {
    assert_fine(run("new tale --home ."));
    assert_fine(run("new over --extends tale --home ."));
    for (uint64_t seed = 1; seed <= 8; seed++) {
        const Texts direct = edit_and_undo("stories/tale", seed),
                    patched = edit_and_undo("stories/over", seed);
        for (int i = 0; i < direct.count; i++) {
            if (text_equal(direct.items[i], patched.items[i])) continue;
            size_t same = 0;
            while (direct.items[i][same] == patched.items[i][same]) same++;
            same -= same < 80 ? same : 80;
            fail_msg("seed %d, edit %d:\n%.300s\n-- but by an add-on --\n%.300s", (int)seed, i,
                     direct.items[i] + same, patched.items[i] + same);
        }
    }
}

static const char *describe_layouts(void) {
    Texts parts = {0};
    EACH (const System, system, game.story->systems) {
        EACH (const Site, site, system->sites) {
            EACH (const Interior, interior, site->interiors) {
                const Deck deck = deck_of(&arena, game.story, site, interior);
                *LIST_PUSH(&arena, parts) =
                    text_format(&arena, "%llx", (unsigned long long)deck.look);
                EACH (const Structure, prop, interior->structures)
                    *LIST_PUSH(&arena, parts) =
                        text_format(&arena, "%s %g %g %x %d", prop->building_type, prop->at.x,
                                    prop->at.y, color_bits(prop->color), prop->where.line);
                EACH (const Person, person, interior->people)
                    *LIST_PUSH(&arena, parts) =
                        text_format(&arena, "%g %g", person->at.x, person->at.y);
            }
        }
    }
    return text_join(&arena, parts, "\n");
}

TEST(a_story_that_is_loaded_through_a_memo_is_the_same_as_one_loaded_afresh) {
    static const char *const edits[][3] = {
        {"systems/extra.json", "\"store\"", "\"store\", \"office\""},
        {"systems/extra.json", "{\"station", "\n\n{\"station"},
        {"systems/extra.json", "\"npcs\": [", "\"npcs\": [{\"name\": \"Bo\", \"room\": \"bar\"}, "},
        {"systems/extra.json", "\"npcs\"", "\"setting\": \"city\", \"npcs\""},
        {"building_types.json", "30", "70"},
        {"room_kinds.json", "#ff0000", "#00ff00"}};
    assert_fine(run("new tale --home ."));
    put_json("stories/tale/systems/extra.json", "{'station': {'interiors': {'default': {'rooms': "
                                                "['bar', 'store'], 'npcs': [{'name': 'Al'}]}}}}");
    put_json("stories/tale/building_types.json", "{'crates': {'footprint': {'width': 30}}}");
    put_json("stories/tale/room_kinds.json", "{'bar': {'accents': ['#ff0000']}}");
    Memo memo = {0};
    Random random = {1};
    const char *last = "";
    for (int i = -1; i < COUNT_OF(edits) + 20; i++) {
        if (i >= COUNT_OF(edits)) {
            Revision revision = begin_revision("stories/tale");
            edit_anything(&revision, &random);
            if (revision.refusal) continue;
            assert_null(revision_write(&arena, revision.files, false));
            if (!open_with("stories/tale", &memo))
                assert_null(revision_write(&arena, revision.files, true));
        } else if (i >= 0) {
            edit(path_join(&arena, "stories/tale", edits[i][0]), edits[i][1], edits[i][2]);
        }
        assert_true(open_with("stories/tale", &memo));
        const char *layouts = describe_layouts(), *pieces = describe_story();
        if (i < COUNT_OF(edits)) assert_string_not_equal(layouts, last);
        last = layouts;
        assert_true(open_story("stories/tale"));
        assert_string_equal(layouts, describe_layouts());
        assert_string_equal(pieces, describe_story());
    }
    memo_free(&memo);
}

static Texts lines_of(const char *text) {
    Texts lines = {0};
    for (const char *end; (end = strchr(text, '\n')); text = end + 1)
        *LIST_PUSH(&arena, lines) = text_slice(&arena, text, end);
    return lines;
}

TEST(a_move_changes_only_its_own_line_and_lands_where_it_was_put) {
    assert_fine(run("new tale --home ."));
    assert_true(open_story("stories/tale"));
    const System *home = game.story->systems.items;
    const EditStage stages[] = {
        {game.story},
        {game.story, home},
        {game.story, home, system_site(home, "light"), site_dock(system_site(home, "light"))}};
    for (int i = 0; i < COUNT_OF(stages); i++) {
        const EditPieces pieces = pieces_of(&arena, stages[i]);
        EACH (const EditPiece, piece, pieces) {
            Revision revision = begin_revision("stories/tale");
            piece_move(&revision, stages[i], (EditPieces){0}, piece,
                       vec_add(piece->at, vec(24, 18)));
            assert_null(revision.refusal);
            assert_int_equal(revision.files.count, 1);
            const Texts before = lines_of(revision.files.items[0].before),
                        after = lines_of(revision.files.items[0].after);
            int changed = 0;
            assert_int_equal(before.count, after.count);
            for (int line = 0; line < before.count && line < after.count; line++)
                changed += !text_equal(before.items[line], after.items[line]);
            assert_int_equal(changed, 1);
            if (text_equal(piece->name, "Table"))
                assert_contains(revision.files.items[0].after,
                                quoted("'table', 'x': 84, 'y': 128 }"));
        }
    }
}

TEST(making_a_port_editable_leaves_it_as_it_was) {
    assert_fine(run("new tale --home ."));
    assert_true(open_story("stories/tale"));
    const char *before = describe_story();
    const System *home = game.story->systems.items;
    Revision revision = begin_revision("stories/tale");
    interior_write_out(
        &revision, (EditStage){game.story, home, home->sites.items, site_dock(home->sites.items)});
    assert_null(revision.refusal);
    assert_null(revision_write(&arena, revision.files, false));
    assert_true(open_story("stories/tale"));
    assert_false(site_dock(game.story->systems.items[0].sites.items)->is_furnished);
    assert_string_equal(describe_story(), before);
    assert_fine(run("check tale --strict --home ."));
}

TEST(a_storys_file_names_cannot_lead_an_edit_out_of_the_addon) {
    put_json("stories/tale/story.json", "{}");
    put_json("stories/tale/q/port.json", "{'rooms': [{'rect': [0, 0, 99, 99]}]}");
    put_json("stories/tale/systems/a.json",
             "{'station': {'interiors': {'default': 'q/../../tale/q/port.json'}}}");
    put_json("stories/over/story.json", "{'extends': 'tale'}");
    assert_true(open_story("stories/over"));
    const System *system = game.story->systems.items;
    Revision revision = begin_revision("stories/over");
    addition_make(
        &revision,
        (EditStage){game.story, system, system->sites.items, site_dock(system->sites.items)},
        (Addition){ADD_DECORATION, "rug"});
    assert_int_equal(revision.files.count, 1);
    assert_string_equal(revision.files.items[0].path, at("stories/over/systems/a.json"));
    assert_null(revision_write(&arena, revision.files, false));
    assert_true(open_story("stories/over"));
    assert_int_equal(site_dock(game.story->systems.items[0].sites.items)->decorations.count, 1);
}

TEST(someone_whom_the_addon_finds_by_name_can_be_renamed) {
    assert_fine(run("new tale --home ."));
    put_json("stories/over/story.json", "{'extends': 'tale'}");
    put_json("stories/over/interiors/lamp_room.json",
             "{'npcs': [{'name': 'Bram Tolliver', 'title': 'Boss'}]}");
    assert_true(open_story("stories/over"));
    const Site *light = system_site(game.story->systems.items, "light");
    const EditPieces pieces = pieces_of(
        &arena, (EditStage){game.story, game.story->systems.items, light, site_dock(light)});
    Revision revision = begin_revision("stories/over");
    piece_rename(&revision, &pieces.items[pieces.count - 1], "Abe");
    assert_null(revision_write(&arena, revision.files, false));
    assert_true(open_story("stories/over"));
    const Person *keeper = interior_person(
        site_dock(system_site(game.story->systems.items, "light")), "Bram Tolliver");
    assert_true(text_equal(keeper->name, "Abe") && keeper->dialogue.where.file);
}

TEST(an_edit_made_elsewhere_is_never_written_over) {
    assert_fine(run("new tale --home ."));
    assert_true(open_story("stories/tale"));
    const EditStage map = {game.story};
    Revision early = begin_revision("stories/tale"), late = early;
    piece_move(&early, map, (EditPieces){0}, pieces_of(&arena, map).items, vec(5, 5));
    edit("stories/tale/systems/home.json", "'Evensong',", "'Matins',");
    piece_move(&late, map, (EditPieces){0}, pieces_of(&arena, map).items, vec(5, 5));
    assert_contains(late.refusal, "changed elsewhere");
    assert_contains(revision_write(&arena, early.files, false), "changed elsewhere");
    assert_contains(revision_write(&arena, early.files, true), "changed elsewhere");
    assert_contains(get("stories/tale/systems/home.json"), "Matins");
}

RUN(CASE(the_writer_keeps_the_style_around_a_change),
    CASE(a_story_that_is_loaded_through_a_memo_is_the_same_as_one_loaded_afresh),
    CASE(any_edits_undone_give_the_same_bytes_and_an_addon_gives_the_same_story),
    CASE(a_move_changes_only_its_own_line_and_lands_where_it_was_put),
    CASE(making_a_port_editable_leaves_it_as_it_was),
    CASE(a_storys_file_names_cannot_lead_an_edit_out_of_the_addon),
    CASE(someone_whom_the_addon_finds_by_name_can_be_renamed),
    CASE(an_edit_made_elsewhere_is_never_written_over))
