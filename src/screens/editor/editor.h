// What the parts of the editor share. The story is loaded afresh after each edit, and the screen
// entered again, so nothing here points into it.
#pragma once

#include "app/app.h"
#include "story/edit/additions.h"

enum { EDITOR_NAME_SIZE = 320 };

typedef enum { TOOL_SELECT, TOOL_ADD, TOOL_LANE } EditorTool;
typedef enum { DRAG_NONE, DRAG_VIEW, DRAG_PIECE, DRAG_HANDLE, DRAG_AREA, DRAG_LANE } EditorDrag;
typedef enum { NAMING_NONE, NAMING_PIECE, NAMING_ADDITION } EditorNaming;

// It lasts for the game.
typedef struct {
    bool shows_map, is_unsnapped;
    Camera here, map;                  // with no zoom until they have been fitted
    char framed[3 * EDITOR_NAME_SIZE]; // the place that `here` was fitted to
    char selected[EDITOR_NAME_SIZE];
    bool selects_newest; // once the edit that adds it has been loaded
    Vec2 newest_at;
    bool has_edited; // so people go to where they have been put

    EditorTool tool;
    AdditionKind adds;
    char variant[EDITOR_NAME_SIZE];
    Scroll palette;
} EditorMemory;

// One pass's view of it all.
typedef struct {
    App *app;
    EditorMemory *memory;
    EditStage stage;
    EditPieces pieces;
    const EditPiece *selected; // or NULL
    Camera *camera;
    Rect sheet; // the part of the canvas that shows the stage

    EditorDrag drag;
    int handle;
    Vec2 grabbed, pressed_at; // in the stage's units, and on the canvas
    bool has_moved;

    EditorNaming naming;
    Rect named_area;
    TextField name;
} Editor;

static inline EditorMemory *editor_memory(App *app) {
    return SCREEN_MEMORY(&app->session.memory, EditorMemory);
}

void editor_palette_widgets(Editor *editor, Rect box);
// The outlines over the stage, and all that the pointer does there.
void editor_sheet_widgets(Editor *editor);
void editor_draw_map(Editor *editor);
// Fits the camera to all that there is.
void editor_fit(Editor *editor);

// Each makes an edit.
void editor_add(Editor *editor, Rect area, const char *variant);
void editor_move_selected(Editor *editor, Vec2 to);
// How far things are snapped, and nudged.
double editor_grid(const Editor *editor);
// Why the stage cannot be changed as it is, or NULL.
const char *editor_obstacle(const Editor *editor);
