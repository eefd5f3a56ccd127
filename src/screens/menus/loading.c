// The card on the first frame. The second frame starts whatever the command line asked for.
#include "base/language.h"
#include "draw/scenes/title.h"
#include "save/list.h"
#include "screens/screens.h"
#include "story/link.h"
#include "world/commands.h"
#include "world/new_game.h"

static const char *find_save(App *app) {
    Arena *arena = &app->screen_arena;
    const char *wanted = app->options.load;
    const bool is_file = path_exists(wanted) && !path_is_folder(wanted);
    if (is_file && text_ends_with(wanted, ".json")) return wanted;
    SaveList all = save_list_whole(arena, &app->saves);
    const SaveSlot *named = save_list_find(&all, wanted);
    if (named) return named->path;
    if (is_file) return wanted;
    NearestName nearest = {.typed = wanted};
    EACH (const SaveSlot, slot, all.slots) {
        const char *file = path_name(slot->path);
        if (text_equal(file, wanted) || text_equal(text_after(file, wanted), ".json"))
            return slot->path;
        nearest_consider(&nearest, slot->label.name);
    }
    app_fail(app, text_format(arena, "there is no save \"%s\"%s", wanted,
                              nearest_hint(arena, &nearest)));
    return NULL;
}

static void offer_another_save(App *app, const char *damaged, Diagnostics *diagnostics) {
    SaveList all = save_list_whole(&app->screen_arena, &app->saves);
    const SaveSlot *other = save_list_fallback(&all, damaged);
    if (other)
        diagnose(diagnostics, SEVERITY_WARNING, (Where){.file = "--load"},
                 "the newest good save is \"%s\", in %s", other->label.name,
                 path_name(other->path));
}

static void open_game(App *app, Diagnostics *diagnostics) {
    const Options *options = &app->options;
    const Library *library = &app->paths.library;
    StoryRequest request;
    const char *complaint =
        story_request_named(&app->screen_arena, library, options->story, options->addons, &request);
    if (complaint) app_fail(app, complaint);
    const char *save = options->load && !app->quitting ? find_save(app) : NULL;
    if (app->quitting) return;
    if (save)
        app_set_game(app, game_load(save, library, request, diagnostics));
    else
        app_set_game(app, (Game){.story = story_open(library, request, diagnostics)});
    app_show_warnings(app, diagnostics, save);
    if (save && diagnostics->errors) offer_another_save(app, save, diagnostics);
    if (app->session.story && !save) app_start_world(app, text_or(options->pilot, "Pilot"));
}

static void place_pilot(App *app, Diagnostics *diagnostics) {
    World *world = app->session.world;
    Reader reader = {
        .arena = &app->screen_arena, .scratch = &app->screen_arena, .diagnostics = diagnostics};
    if (!app->options.at) {
        if (!app->options.load) world_begin(world, world->story->start_at);
        return;
    }
    const Address at = address_parse(reader.arena, app->options.at, (Where){.file = "--at"});
    if (!link_address(&reader, world->story, at)) return;
    const Site *site = system_site(story_system(world->story, at.system), at.site);
    if (site && !site->interiors.count)
        reader_error(&reader, at.where, "\"%s\" has no interior to start in", at.site);
    else if (!site && !holdings_ship(&world->holdings))
        reader_error(&reader, at.where, "a start in flight needs a ship; add --do give_ship:TYPE");
    else
        world_begin(world, at);
}

static void start(App *app) {
    if (!app->options.story && !app->options.load) {
        app_go(app, "menu");
        return;
    }
    Diagnostics diagnostics = {0};
    open_game(app, &diagnostics);
    if (app->session.world) {
        EACH (const Text, effect, app->options.effects)
            if (!diagnostics.errors)
                command_run_text(app->session.world, *effect, (Where){.file = "--do"},
                                 &diagnostics);
        if (!diagnostics.errors) place_pilot(app, &diagnostics);
    }
    diagnostics_print(&diagnostics, stderr);
    if (diagnostics.errors) app_fail(app, NULL);
    if (!app->quitting) app_go(app, app_world_screen(app));
    diagnostics_free(&diagnostics);
}

static void input(App *app) {
    if (app->frames > 0) start(app);
}

static void widgets(App *app) {
    Canvas *canvas = &app->canvas;
    const Rect area = canvas_area(canvas);
    canvas_fill(canvas, area, COLOR_NIGHT);
    draw_logo(canvas, rect_around(vec(area.w / 2, area.h / 2 - 40), 500, 104));
    draw_text(canvas, (Rect){0, area.h / 2 + 20, area.w, 24}, PEN_CENTER(BODY, COLOR_QUIET),
              TR("Loading…"));
}

const ScreenHooks loading_screen = {.input = input, .widgets = widgets};
