// The editor's frame: its bar of buttons, and the questions that it asks.
#include "screens/editor/editor.h"
#include "screens/screens.h"
#include "world/cheats.h"

enum { NAME_LIMIT = 60 };
static const double BAR_HEIGHT = 56, PALETTE_WIDTH = 236, FOOT_HEIGHT = 30, COPY_OFFSET = 3;

const char *editor_obstacle(const Editor *editor) {
    if (!editor->stage.story->source) return "The story must load without errors first";
    const Interior *interior = editor->stage.interior;
    return interior && interior->is_furnished
               ? "This port furnishes itself. Choose Make editable first"
               : NULL;
}

double editor_grid(const Editor *editor) {
    if (editor->memory->is_unsnapped) return 1;
    return editor->stage.system && !editor->stage.interior ? 12 : 10;
}

static void commit(Editor *editor, const Revision *revision) {
    editor->memory->has_edited |= editing_commit(editor->app, revision);
}

static void select_once_added(Editor *editor, Vec2 at) {
    editor->memory->selects_newest = true;
    editor->memory->newest_at = at;
}

void editor_add(Editor *editor, Rect area, const char *variant) {
    Revision revision = editing_begin(editor->app);
    addition_make(&revision, editor->stage, (Addition){editor->memory->adds, variant, area});
    select_once_added(editor, vec(area.x, area.y));
    commit(editor, &revision);
}

void editor_move_selected(Editor *editor, Vec2 to) {
    Revision revision = editing_begin(editor->app);
    piece_move(&revision, editor->stage, editor->pieces, editor->selected, to);
    commit(editor, &revision);
}

static void select_newest(Editor *editor) {
    EditorMemory *memory = editor->memory;
    EACH (const EditPiece, piece, editor->pieces)
        if (memory->selects_newest && vec_distance(piece->at, memory->newest_at) < 3)
            SDL_strlcpy(memory->selected, piece->id, sizeof memory->selected);
    memory->selects_newest = false;
}

static void set_stage(Editor *editor) {
    App *app = editor->app;
    const World *world = app->session.world;
    EditorMemory *memory = editor->memory;
    editor->stage = memory->shows_map
                        ? (EditStage){world->story}
                        : (EditStage){world->story, world->system, world->site, world->interior};
    editor->pieces = pieces_of(&app->screen_arena, editor->stage);
    editor->camera = memory->shows_map ? &memory->map : &memory->here;
}

static void enter(App *app) {
    Editor *editor = app->screen_state;
    World *world = app->session.world;
    *editor = (Editor){app, editor_memory(app)};
    EditorMemory *memory = editor->memory;
    const char *place =
        text_format(&app->screen_arena, "%s/%s/%s", world->place.system,
                    text_or(world->place.site, ""), text_or(world->place.interior, ""));
    if (!text_equal(place, memory->framed)) {
        memory->here.zoom = 0;
        memory->selected[0] = '\0';
        memory->tool = TOOL_SELECT;
    }
    SDL_strlcpy(memory->framed, place, sizeof memory->framed);
    if (memory->has_edited) cheat_return_to_posts(world);
    memory->has_edited = false;
    editing_open(app);
    set_stage(editor);
    select_newest(editor);
}

static void leave(App *app) {
    app->session.view.framing.fixed = (Camera){0};
}

// Its key is not on it, since on a pad several share a button.
static bool bar_button(Ui *ui, Rect *bar, Button button) {
    const bool is_pressed = ui_pressed(ui, button.shortcut);
    if (is_pressed && button.reason) ui_refuse(ui, button.reason);
    button.shortcut = ACTION_NONE;
    const Rect box = rect_cut_left(bar, ui_button_width(ui, button));
    rect_cut_left(bar, GAP / 2);
    return ui_button(ui, box, button) || (is_pressed && !button.reason);
}

static void piece_buttons(Editor *editor, Rect *bar) {
    Ui *ui = &editor->app->ui;
    const EditPiece *piece = editor->selected;
    const char *reason = text_or(editor_obstacle(editor), piece ? NULL : "Select something first");
    if (bar_button(
            ui, bar,
            (Button){"Rename", .shortcut = ACTION_RENAME, .id = "rename",
                     .reason = piece && !piece_name_key(piece) ? "That has no name" : reason}) &&
        piece) {
        editor->naming = NAMING_PIECE;
        editor->name = (TextField){0};
        text_field_type(&editor->name, piece->name, NAME_LIMIT);
        editor->name.selected = true;
    }
    const bool copies = bar_button(
                   ui, bar,
                   (Button){"Copy", .reason = reason, .shortcut = ACTION_COPY, .id = "copy"}),
               deletes = bar_button(
                   ui, bar,
                   (Button){"Delete", .reason = reason, .shortcut = ACTION_DELETE, .id = "delete"});
    if (!piece || (!copies && !deletes)) return;
    Revision revision = editing_begin(editor->app);
    const double offset = COPY_OFFSET * (editor->stage.interior ? 10 : 48);
    const Vec2 beside = vec_add(piece->at, vec(offset, offset));
    if (copies) {
        piece_copy(&revision, editor->stage, piece, beside);
        select_once_added(editor, beside);
    } else {
        piece_delete(&revision, editor->stage, piece);
        editor->memory->selected[0] = '\0';
    }
    commit(editor, &revision);
}

// Into the selected port or system, or through the selected portal.
static Address place_to_enter(const Editor *editor) {
    const EditPiece *piece = editor->selected;
    const EditStage stage = editor->stage;
    if (piece && piece->system) return (Address){piece->system->id};
    if (piece && piece->kind == PIECE_SITE) {
        const Site *site = system_site(stage.system, text_after(piece->id, "site/"));
        return site && site->interiors.count
                   ? (Address){stage.system->id, site->id, site_dock(site)->id}
                   : (Address){0};
    }
    if (!piece || !piece->portal) return (Address){0};
    const Links links = piece->portal->leads_to;
    return links.count ? (Address){stage.system->id, stage.site->id, links.items[0].id}
                       : (Address){stage.system->id};
}

static void go_button(Editor *editor, Rect *bar) {
    App *app = editor->app;
    const Address to = place_to_enter(editor);
    const char *reason = !to.system ? "Select a system, a port or a portal first"
                         : cheat_check_go(app->session.world, to).kind
                             ? "The pilot has no ship to be there in"
                             : NULL;
    if (!bar_button(&app->ui, bar, (Button){"Go in", .reason = reason, .id = "go_in"})) return;
    cheat_go(app->session.world, to);
    app->session.autosave.system = NULL; // it is no arrival
    editor->memory->shows_map = false;
    editor->memory->tool = TOOL_SELECT;
    app->screen_stack.next = "editor";
}

static void bar_widgets(Editor *editor, Rect bar) {
    App *app = editor->app;
    Ui *ui = &app->ui;
    EditorMemory *memory = editor->memory;
    const Editing *editing = &app->session.editing;
    const Button play = {"Play", .shortcut = ACTION_WORKSHOP, .tone = TONE_PRIMARY, .id = "back"};
    if (ui_button(ui, rect_cut_right(&bar, ui_button_width(ui, play)), play))
        app_go(app, app_world_screen(app));
    if (bar_button(ui, &bar, (Button){memory->shows_map ? "Back here" : "Map", .id = "map"})) {
        memory->shows_map = !memory->shows_map;
        memory->tool = TOOL_SELECT;
        app->screen_stack.next = "editor";
    }
    go_button(editor, &bar);
    rect_cut_left(&bar, 2 * GAP);
    if (bar_button(ui, &bar,
                   (Button){"Undo", .reason = editing->done ? NULL : "Nothing has been changed",
                            .shortcut = ACTION_UNDO, .id = "undo"})) {
        editing_undo(app);
        memory->has_edited = true;
    }
    if (bar_button(ui, &bar,
                   (Button){"Redo",
                            .reason = editing->done < editing->history.count
                                          ? NULL
                                          : "Nothing has been undone",
                            .shortcut = ACTION_REDO, .id = "redo"})) {
        editing_redo(app);
        memory->has_edited = true;
    }
    rect_cut_left(&bar, 2 * GAP);
    piece_buttons(editor, &bar);
    rect_cut_left(&bar, 2 * GAP);
    if (bar_button(ui, &bar,
                   (Button){memory->is_unsnapped ? "Snap: off" : "Snap: on", .id = "snap"}))
        memory->is_unsnapped = !memory->is_unsnapped;
}

static void furnished_widgets(Editor *editor, Rect box) {
    Ui *ui = &editor->app->ui;
    draw_text_wrapped(ui->canvas, &box, PEN(SMALL, COLOR_TEXT),
                      "This port furnishes itself. Making it editable writes its rooms, props and "
                      "people's places into its file, as they are now.");
    rect_cut_top(&box, 2 * GAP);
    if (!ui_button(ui, rect_cut_top(&box, BUTTON_HEIGHT),
                   (Button){"Make editable", .tone = TONE_GOOD, .id = "make_editable"}))
        return;
    Revision revision = editing_begin(editor->app);
    interior_write_out(&revision, editor->stage);
    commit(editor, &revision);
}

static void draw_foot(Editor *editor, Rect foot) {
    static const char *const tool_hints[] = {
        "Drag a thing, or a corner. Drag the background to look round. The wheel zooms.",
        "Click to place it. Esc goes back to Select.",
        "Drag from one system to another, to add a lane or to remove one."};
    App *app = editor->app;
    const EditorMemory *memory = editor->memory;
    const bool draws = memory->tool == TOOL_ADD && memory->adds <= ADD_ROUND_ROOM;
    const char *where = editor->selected ? app_where_text(app, editor->selected->where) : NULL;
    if (where)
        rect_cut_right(&foot, 2 * GAP + draw_text(&app->canvas,
                                                  (Rect){foot.x + 0.62 * foot.w, foot.y,
                                                         0.38 * foot.w, foot.h},
                                                  PEN_RIGHT(SMALL, COLOR_GOLD), where));
    draw_text(
        &app->canvas, foot, PEN(SMALL, COLOR_QUIET),
        draws
            ? "Drag out the room. Rooms that touch are joined, and a doorway joins two that do not."
            : tool_hints[memory->tool]);
}

static void naming_widgets(Editor *editor) {
    Ui *ui = &editor->app->ui;
    dialog_cover(ui, 0);
    MenuBase menu =
        menu_begin(ui, (MenuSpec){editor->naming == NAMING_PIECE ? "Rename" : "What is it called?",
                                  .width = 600, .body_height = 48});
    ui_text_field(ui, menu.body, &editor->name, NAME_LIMIT, "Its name");
    const char *name = text_trim(ui_arena(ui), editor->name.text);
    const bool is_named =
        menu_button(ui, &menu,
                    (Button){"Done", .reason = *name ? NULL : "Type a name first",
                             .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY, .id = "done"});
    if (is_named && editor->naming == NAMING_ADDITION) {
        editor_add(editor, editor->named_area, name);
        editor->memory->tool = TOOL_SELECT;
    } else if (is_named && editor->selected) {
        Revision revision = editing_begin(editor->app);
        piece_rename(&revision, editor->selected, name);
        select_once_added(editor, editor->selected->at);
        commit(editor, &revision);
    }
    if (menu_leave_button(ui, &menu, "Cancel") || is_named) editor->naming = NAMING_NONE;
}

static void take_keys(Editor *editor) {
    Ui *ui = &editor->app->ui;
    EditorMemory *memory = editor->memory;
    const Vec2 way = {ui_pressed(ui, ACTION_RIGHT) - ui_pressed(ui, ACTION_LEFT),
                      ui_pressed(ui, ACTION_DOWN) - ui_pressed(ui, ACTION_UP)};
    if (vec_length(way) > 0 && editor->selected && !editor_obstacle(editor))
        editor_move_selected(editor, vec_along(editor->selected->at, way, editor_grid(editor)));
    else
        editor->camera->focus =
            vec_along(editor->camera->focus, way, 10 * GAP / editor->camera->zoom);
    if (!ui_pressed(ui, ACTION_CANCEL)) return;
    if (memory->tool == TOOL_SELECT && !editor->selected && !editor->drag)
        app_go(editor->app, app_world_screen(editor->app));
    if (memory->tool == TOOL_SELECT && !editor->drag) memory->selected[0] = '\0';
    if (!editor->drag) memory->tool = TOOL_SELECT;
    editor->drag = DRAG_NONE;
}

static Rect cut_panel(Canvas *canvas, Rect box, double padding) {
    canvas_fill(canvas, box, color_fade(COLOR_PANEL, 0.96));
    return rect_inset(box, padding);
}

static void take_bearings(Editor *editor) {
    Rect sheet = canvas_area(&editor->app->canvas);
    rect_cut_top(&sheet, BAR_HEIGHT);
    rect_cut_left(&sheet, PALETTE_WIDTH);
    rect_cut_bottom(&sheet, FOOT_HEIGHT);
    editor->sheet = sheet;
    editor->camera->center = vec(round(sheet.x + sheet.w / 2), round(sheet.y + sheet.h / 2));
    if (editor->camera->zoom <= 0) editor_fit(editor);
    editor->selected = NULL;
    EACH (const EditPiece, piece, editor->pieces)
        if (text_equal(piece->id, editor->memory->selected)) editor->selected = piece;
}

void editor_backdrop(App *app) {
    Editor *editor = app->screen_state;
    take_bearings(editor);
    if (editor->memory->shows_map) {
        editor_draw_map(editor);
        return;
    }
    app->session.view.framing.fixed = *editor->camera;
    app->session.view.light = 1;
    app->canvas.must_finish = true; // or the stage would blink at each edit
    draw_world(&app->canvas, &app->session.view, app->session.world, false);
}

static void widgets(App *app) {
    Editor *editor = app->screen_state;
    Ui *ui = &app->ui;
    Canvas *canvas = &app->canvas;
    ui_need(ui, vec(1120, 600));
    ui_hold_focus(ui);
    ui->notices_top = BAR_HEIGHT;
    take_bearings(editor);
    editor_sheet_widgets(editor);
    Rect rest = canvas_area(canvas);
    bar_widgets(editor, cut_panel(canvas, rect_cut_top(&rest, BAR_HEIGHT), GAP));
    const Rect palette = cut_panel(canvas, rect_cut_left(&rest, PALETTE_WIDTH), 1.5 * GAP);
    if (editor->stage.interior && editor->stage.interior->is_furnished &&
        editor->stage.story->source)
        furnished_widgets(editor, palette);
    else
        editor_palette_widgets(editor, palette);
    draw_foot(editor, cut_panel(canvas, rect_cut_bottom(&rest, FOOT_HEIGHT), GAP / 2));
    take_keys(editor);
    if (editor->naming) naming_widgets(editor);
}

const ScreenHooks editor_screen = {sizeof(Editor), enter, .widgets = widgets, .exit = leave};
