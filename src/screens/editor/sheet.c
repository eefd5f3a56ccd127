// The editor's stage: what the pointer does on it, and the outlines that show it.
#include "art/props/prop.h"
#include "draw/scenes/ships.h"
#include "screens/editor/editor.h"

static const double ZOOM_STEP = 1.25, HANDLE = 9, LEAST_TARGET = 22, SLOP = 4, SMALLEST_ROOM = 30;
static const Range PORT_ZOOM = {0.2, 3}, SPACE_ZOOM = {0.1, 1.5}, MAP_ZOOM = {0.001, 100};

static Range zoom_range(const Editor *editor) {
    return editor->stage.interior ? PORT_ZOOM : editor->stage.system ? SPACE_ZOOM : MAP_ZOOM;
}

// It leaves room around them to build in.
void editor_fit(Editor *editor) {
    Rect all =
        editor->pieces.count ? editor->pieces.items[0].bounds : rect_around(SYSTEM_CENTER, 0, 0);
    EACH (const EditPiece, piece, editor->pieces)
        all = rect_union(all, rect_inset(piece->bounds, -1));
    all = rect_inset(all, editor->stage.interior ? -200 : editor->stage.system ? -500 : -150);
    const double zoom = fmin(editor->sheet.w / all.w, editor->sheet.h / all.h);
    editor->camera->focus = vec(round(rect_center(all).x), round(rect_center(all).y));
    editor->camera->zoom = clamp(zoom, zoom_range(editor).low, zoom_range(editor).high);
}

static Vec2 pointer_at(const Editor *editor) {
    return camera_unproject(editor->camera, ui_pointer(&editor->app->ui));
}

static Vec2 snapped(const Editor *editor, Vec2 at) {
    const double grid = editor_grid(editor), down = editor->stage.system && !editor->stage.interior
                                                        ? grid * SYSTEM_SIZE.y / SYSTEM_SIZE.x
                                                        : grid;
    return vec(round(at.x / grid) * grid, round(at.y / down) * down);
}

static Rect box_of(const Editor *editor, const EditPiece *piece) {
    const double zoom = editor->camera->zoom;
    return rect_around(camera_project(editor->camera, rect_center(piece->bounds)),
                       fmax(LEAST_TARGET, piece->bounds.w * zoom),
                       fmax(LEAST_TARGET, piece->bounds.h * zoom));
}

// Of one kind, the smallest is on top. NULL for none.
static const EditPiece *piece_under_pointer(const Editor *editor) {
    const Vec2 pointer = ui_pointer(&editor->app->ui);
    const EditPiece *found = NULL;
    EACH (const EditPiece, piece, editor->pieces) {
        if (piece->room ? !polygon_contains(piece->room->polygon, pointer_at(editor))
                        : !rect_contains(box_of(editor, piece), pointer))
            continue;
        if (!found || found->kind != piece->kind ||
            piece->bounds.w * piece->bounds.h <= found->bounds.w * found->bounds.h)
            found = piece;
    }
    return rect_contains(editor->sheet, pointer) ? found : NULL;
}

static Points handles_of(const Editor *editor) {
    const Room *room =
        editor->selected && editor->memory->tool == TOOL_SELECT ? editor->selected->room : NULL;
    return room ? room_handles(ui_arena(&editor->app->ui), room) : (Points){0};
}

static Rect dragged_area(const Editor *editor) {
    const Vec2 a = snapped(editor, editor->grabbed), b = snapped(editor, pointer_at(editor));
    const Rect area = {fmin(a.x, b.x), fmin(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
    const double side = fmin(area.w, area.h);
    return editor->memory->adds == ADD_ROUND_ROOM ? (Rect){area.x, area.y, side, side} : area;
}

static Vec2 dragged_place(const Editor *editor) {
    return snapped(editor,
                   vec_add(editor->selected->at, vec_sub(pointer_at(editor), editor->grabbed)));
}

static void place(Editor *editor) {
    const EditorMemory *memory = editor->memory;
    const Vec2 at = snapped(editor, pointer_at(editor));
    const Rect spot = {at.x, at.y};
    const bool needs_name = memory->adds == ADD_INTERIOR || memory->adds == ADD_STATION ||
                            memory->adds == ADD_MOON || memory->adds == ADD_SYSTEM;
    if (!needs_name) {
        editor_add(editor, spot, memory->variant[0] ? memory->variant : NULL);
        return;
    }
    editor->naming = NAMING_ADDITION;
    editor->named_area = spot;
    editor->name = (TextField){0};
}

static void press(Editor *editor) {
    EditorMemory *memory = editor->memory;
    editor->pressed_at = ui_pointer(&editor->app->ui);
    editor->grabbed = pointer_at(editor);
    editor->has_moved = false;
    if (memory->tool == TOOL_ADD) {
        editor->drag = memory->adds <= ADD_ROUND_ROOM ? DRAG_AREA : DRAG_NONE;
        if (!editor->drag) place(editor);
        return;
    }
    const Points handles = handles_of(editor);
    EACH (const Vec2, handle, handles) {
        if (vec_distance(camera_project(editor->camera, *handle), editor->pressed_at) > HANDLE)
            continue;
        editor->drag = DRAG_HANDLE;
        editor->handle = (int)(handle - handles.items);
        return;
    }
    // A room is dragged only once it is selected, or there would be nowhere to take hold of the
    // view.
    const EditPiece *piece = piece_under_pointer(editor);
    const bool holds = piece && (!piece->room || piece == editor->selected);
    editor->drag = !holds ? DRAG_VIEW : memory->tool == TOOL_LANE ? DRAG_LANE : DRAG_PIECE;
    if (!holds) return;
    editor->selected = piece;
    SDL_strlcpy(memory->selected, piece->id, sizeof memory->selected);
}

static void release(Editor *editor) {
    App *app = editor->app;
    const EditorDrag drag = editor->drag;
    const EditPiece *under = piece_under_pointer(editor), *selected = editor->selected;
    editor->drag = DRAG_NONE;
    if (drag == DRAG_VIEW && !editor->has_moved)
        SDL_strlcpy(editor->memory->selected, under ? under->id : "",
                    sizeof editor->memory->selected);
    if (drag == DRAG_VIEW || (!editor->has_moved && drag != DRAG_AREA)) return;
    const Rect area = dragged_area(editor);
    const char *obstacle = drag == DRAG_AREA && fmin(area.w, area.h) < SMALLEST_ROOM
                               ? "Hold the button down, and drag out the room"
                               : editor_obstacle(editor);
    if (obstacle) {
        ui_refuse(&app->ui, obstacle);
    } else if (drag == DRAG_AREA) {
        editor_add(editor, area, NULL);
    } else if (drag == DRAG_PIECE && selected) {
        editor_move_selected(editor, dragged_place(editor));
    } else if (selected) {
        Revision revision = editing_begin(app);
        if (drag == DRAG_HANDLE)
            room_reshape(&revision, editor->stage.interior, selected->room, editor->handle,
                         snapped(editor, pointer_at(editor)));
        else if (under && under != selected)
            lane_toggle(&revision, selected->system, under->system);
        editor->memory->has_edited |= editing_commit(app, &revision);
    }
}

static void follow_pointer(Editor *editor) {
    Ui *ui = &editor->app->ui;
    Camera *camera = editor->camera;
    if (ui_clicked_in(ui, editor->sheet)) press(editor);
    editor->has_moved |= editor->drag && vec_distance(ui_pointer(ui), editor->pressed_at) > SLOP;
    if (editor->drag == DRAG_VIEW && editor->has_moved)
        camera->focus = vec_add(camera->focus, vec_sub(editor->grabbed, pointer_at(editor)));
    if (editor->drag && !editor->app->input.left_held) release(editor);

    const int wheel = rect_contains(editor->sheet, ui_pointer(ui)) ? ui_wheel(ui) : 0;
    const int turns = wheel + ui_pressed(ui, ACTION_ZOOM_IN) - ui_pressed(ui, ACTION_ZOOM_OUT);
    if (!turns) return;
    const Vec2 pivot = wheel ? pointer_at(editor) : camera->focus;
    const double zoom = clamp(camera->zoom * maths_power(ZOOM_STEP, turns), zoom_range(editor).low,
                              zoom_range(editor).high);
    camera->focus = vec_lerp(pivot, camera->focus, camera->zoom / zoom);
    camera->zoom = zoom;
}

static void draw_segment(const Editor *editor, Vec2 a, Vec2 b, Color color) {
    canvas_line(&editor->app->canvas, camera_project(editor->camera, a),
                camera_project(editor->camera, b), color);
}

static void draw_outline(const Editor *editor, Points points, Vec2 offset, Color color) {
    for (int i = 0; i < points.count; i++)
        draw_segment(editor, vec_add(points.items[i], offset),
                     vec_add(points.items[(i + 1) % points.count], offset), color);
}

static void draw_piece(const Editor *editor, const EditPiece *piece, Vec2 offset, Color color) {
    Canvas *canvas = &editor->app->canvas;
    if (piece->room) {
        draw_outline(editor, piece->room->polygon, offset, color);
        return;
    }
    Rect box = box_of(editor, piece);
    box.x += offset.x * editor->camera->zoom;
    box.y += offset.y * editor->camera->zoom;
    const Points corners = polygon_from_rect(&canvas->arena, box);
    for (int i = 0; i < corners.count; i++)
        canvas_line(canvas, corners.items[i], corners.items[(i + 1) % corners.count], color);
}

static void draw_ghost_prop(const Editor *editor, const char *id, Vec2 at) {
    Canvas *canvas = &editor->app->canvas;
    const PropLook look = {story_building_type(editor->stage.story, id)};
    if (!look.type) return;
    cairo_t *cr = picture_begin(
        canvas, (Picture){picture_key("ghost", look.type), prop_bounds(look),
                          camera_project(editor->camera, at), editor->camera->zoom, .faded = 0.35});
    if (cr) paint_prop(cr, look);
    picture_end(canvas);
}

// What letting go, or clicking, would do.
static void draw_intent(const Editor *editor) {
    Canvas *canvas = &editor->app->canvas;
    Arena *arena = &canvas->arena;
    const EditorMemory *memory = editor->memory;
    const EditPiece *selected = editor->selected;
    const Vec2 at = snapped(editor, pointer_at(editor)), nowhere = {0};
    if (editor->drag == DRAG_AREA) {
        const Rect area = dragged_area(editor);
        draw_outline(editor,
                     memory->adds == ADD_ROOM
                         ? polygon_from_rect(arena, area)
                         : polygon_from_circle(arena, rect_center(area), area.w / 2),
                     nowhere, COLOR_GOLD);
    } else if (memory->tool == TOOL_ADD &&
               rect_contains(editor->sheet, ui_pointer(&editor->app->ui)) && !editor->naming) {
        draw_mark(canvas, MARK_CROSS, camera_project(editor->camera, at), 6, COLOR_GOLD);
        if (memory->adds == ADD_PROP) draw_ghost_prop(editor, memory->variant, at);
        const Rect doorway =
            memory->adds == ADD_DOORWAY ? doorway_at(editor->stage.interior, at) : (Rect){0};
        if (doorway.w > 0)
            draw_outline(editor, polygon_from_rect(arena, doorway), nowhere, COLOR_GOLD);
    }
    if (!selected || !editor->has_moved) return;
    if (editor->drag == DRAG_HANDLE)
        draw_outline(editor, room_reshaped(arena, selected->room, editor->handle, at), nowhere,
                     COLOR_GOLD);
    if (editor->drag == DRAG_LANE)
        draw_segment(editor, selected->at, pointer_at(editor), COLOR_GOLD);
    if (editor->drag != DRAG_PIECE) return;
    draw_piece(editor, selected, vec_sub(dragged_place(editor), selected->at), COLOR_GOLD);
    if (selected->prop)
        draw_ghost_prop(editor, selected->prop->building_type, dragged_place(editor));
}

// What the world's own picture lacks: names, where ships start, and what has no body.
static void draw_markers(const Editor *editor, const EditPiece *hovered) {
    Canvas *canvas = &editor->app->canvas;
    const Story *story = editor->stage.story;
    EACH (const EditPiece, piece, editor->pieces) {
        const Vec2 at = camera_project(editor->camera, piece->at);
        const Rect box = box_of(editor, piece);
        const ShipType *type = piece->ship ? story_ship_type(story, piece->ship->ship_type) : NULL;
        if (!rect_overlaps(box, editor->sheet)) continue;
        if (type)
            draw_ship(canvas, ship_look(story, type, NULL), at, LEAST_TARGET / 2 / type->size, 0,
                      0);
        if (piece->decoration || piece->kind == PIECE_TERRAIN)
            draw_mark(canvas, MARK_DIAMOND, at, 4, color_fade(COLOR_TEXT, 0.6));
        if (piece == editor->selected || piece == hovered || piece->room)
            draw_piece(editor, piece, vec(0, 0),
                       piece == editor->selected
                           ? COLOR_GOLD
                           : color_fade(COLOR_FOCUS, piece == hovered ? 1 : 0.35));
        const bool is_labelled = piece->kind >= PIECE_PERSON || (piece == hovered && !piece->room);
        if (is_labelled)
            draw_tag_if_free(canvas, vec(box.x + box.w / 2, box.y + box.h + 12), COLOR_TEXT,
                             piece->name);
    }
    const Points handles = handles_of(editor);
    EACH (const Vec2, handle, handles)
        draw_mark(canvas, MARK_SQUARE, camera_project(editor->camera, *handle), HANDLE / 2,
                  COLOR_GOLD);
}

void editor_sheet_widgets(Editor *editor) {
    Ui *ui = &editor->app->ui;
    follow_pointer(editor);
    const Rect outer = ui->canvas->clip;
    canvas_clip(ui->canvas, editor->sheet);
    EACH (const EditPiece, piece, editor->pieces) // for scripts, which can then click and drag it
        ui_widget(ui, (Widget){piece->name, .box = box_of(editor, piece), .id = piece->id});
    draw_markers(editor, editor->memory->tool == TOOL_ADD ? NULL : piece_under_pointer(editor));
    draw_intent(editor);
    canvas_clip(ui->canvas, outer);
}

void editor_draw_map(Editor *editor) {
    Canvas *canvas = &editor->app->canvas;
    const Story *story = editor->stage.story;
    canvas_fill(canvas, canvas_area(canvas), COLOR_NIGHT);
    EACH (const System, system, story->systems)
        EACH (const Text, link, system->links)
            draw_segment(editor, system->map_position, story_system(story, *link)->map_position,
                         COLOR_QUIET);
    EACH (const System, system, story->systems) {
        const Vec2 at = camera_project(editor->camera, system->map_position);
        draw_mark(canvas, system->locked ? MARK_RING : MARK_DOT, at, 5,
                  color_or(system->star.color, COLOR_GOLD));
        if (system == editor->app->session.world->system)
            draw_mark(canvas, MARK_RING, at, 10, COLOR_GAIN);
    }
}
