// The editor's tools, and all that it can add.
#include "screens/editor/editor.h"
#include "screens/workshop/gallery.h"

static const double CHIP_HEIGHT = 30, TILE = 66;
enum { CHIPS_ACROSS = 2, TILES_ACROSS = 3 };

typedef struct {
    const char *id, *label;
    EditorTool tool;
    AdditionKind adds;
    const char *variant;
    Exhibit exhibit; // its picture, if it is a tile
} Choice;

typedef struct {
    Editor *editor;
    Rect area, row;
    int across;
} Shelves;

static void begin_shelf(Shelves *shelves, const char *caption, int across) {
    if (caption) {
        rect_cut_top(&shelves->area, GAP);
        ui_caption(&shelves->editor->app->ui, &shelves->area, caption, COLOR_QUIET);
    }
    shelves->row = (Rect){0};
    shelves->across = across;
}

static void offer(Shelves *shelves, Choice choice) {
    Editor *editor = shelves->editor;
    EditorMemory *memory = editor->memory;
    Ui *ui = &editor->app->ui;
    const bool is_tile = shelves->across == TILES_ACROSS;
    if (shelves->row.w < 1)
        shelves->row = rect_cut_top(&shelves->area, is_tile ? TILE + 18 : CHIP_HEIGHT + 4);
    Rect box = rect_inset(rect_cut_left(&shelves->row, shelves->area.w / shelves->across), 2);
    const bool is_chosen =
        memory->tool == choice.tool &&
        (choice.tool != TOOL_ADD ||
         (memory->adds == choice.adds && text_equal(memory->variant, text_or(choice.variant, ""))));
    const WidgetResult touch =
        ui_widget(ui, (Widget){choice.label, choice.tool ? editor_obstacle(editor) : NULL, box,
                               .focused = is_chosen, .id = ui_id(ui, "tool", choice.id)});
    if (touch.activated) {
        memory->tool = choice.tool;
        memory->adds = choice.adds;
        SDL_strlcpy(memory->variant, text_or(choice.variant, ""), sizeof memory->variant);
    }
    if (!rect_overlaps(box, ui->canvas->clip)) return;
    draw_box(ui->canvas, box,
             (BoxStyle){is_chosen ? color_fade(COLOR_FOCUS, 0.2) : COLOR_RAISED,
                        is_chosen || touch.hovered ? COLOR_FOCUS : COLOR_LINE, 6});
    if (is_tile)
        exhibit_draw(ui->canvas, editor->stage.story, &choice.exhibit,
                     rect_inset(rect_cut_top(&box, TILE - 6), 3), false);
    draw_text(ui->canvas, box, PEN_CENTER(SMALL, COLOR_TEXT), choice.label);
}

static void offer_kind(Shelves *shelves, const char *id, const char *label, AdditionKind adds) {
    offer(shelves, (Choice){id, label, TOOL_ADD, adds});
}

static void offer_variant(Shelves *shelves, const char *kind, AdditionKind adds,
                          const char *variant, Exhibit exhibit) {
    Ui *ui = &shelves->editor->app->ui;
    offer(shelves, (Choice){ui_id(ui, kind, variant),
                            text_or(exhibit.name, text_from_id(ui_arena(ui), variant)), TOOL_ADD,
                            adds, variant, exhibit});
}

static void offer_for_port(Shelves *shelves, EditStage stage) {
    static const char *const decorations[] = {"rug", "light", "sign", "ring", "pad"};
    offer_kind(shelves, "person", "Person", ADD_PERSON);
    offer_kind(shelves, "room", "Room", ADD_ROOM);
    offer_kind(shelves, "round_room", "Round room", ADD_ROUND_ROOM);
    offer_kind(shelves, "doorway", "Doorway", ADD_DOORWAY);
    for (int i = 0; i < COUNT_OF(decorations); i++)
        offer_variant(shelves, "decoration", ADD_DECORATION, decorations[i], (Exhibit){0});
    begin_shelf(shelves, "A portal to", CHIPS_ACROSS);
    offer_kind(shelves, "portal", "The ship", ADD_PORTAL);
    offer_kind(shelves, "interior", "A new place", ADD_INTERIOR);
    EACH (const Interior, other, stage.site->interiors)
        if (other != stage.interior)
            offer_variant(shelves, "portal", ADD_PORTAL, other->id, (Exhibit){other->label});
    begin_shelf(shelves, stage.story->building_types.count ? "Props" : "Props need furnishings",
                TILES_ACROSS);
    EACH (const BuildingType, type, stage.story->building_types)
        offer_variant(shelves, "prop", ADD_PROP, type->id, (Exhibit){.prop = type});
}

static void offer_for_space(Shelves *shelves, EditStage stage) {
    offer_kind(shelves, "station", "Station", ADD_STATION);
    offer_kind(shelves, "moon", "Moon", ADD_MOON);
    begin_shelf(shelves, "Planets", CHIPS_ACROSS);
    for (Surface surface = SURFACE_ROCK; surface_names[surface]; surface++)
        offer_variant(shelves, "planet", ADD_PLANET, surface_names[surface], (Exhibit){0});
    begin_shelf(shelves, "Terrain", CHIPS_ACROSS);
    for (const Text *kind = terrain_kind_names; *kind; kind++)
        offer_variant(shelves, "terrain", ADD_TERRAIN, *kind, (Exhibit){0});
    begin_shelf(shelves, "Ships", TILES_ACROSS);
    EACH (const ShipType, type, stage.story->ship_types)
        offer_variant(shelves, "ship", ADD_SHIP, type->id,
                      (Exhibit){type->ware.name, .ship = type});
}

void editor_palette_widgets(Editor *editor, Rect box) {
    Ui *ui = &editor->app->ui;
    Shelves shelves = {editor, ui_scroll_begin(ui, box, &editor->memory->palette)};
    begin_shelf(&shelves, NULL, CHIPS_ACROSS);
    offer(&shelves, (Choice){"select", "Select", TOOL_SELECT});
    if (editor->stage.interior) {
        offer_for_port(&shelves, editor->stage);
    } else if (editor->stage.system) {
        offer_for_space(&shelves, editor->stage);
    } else {
        offer_kind(&shelves, "system", "System", ADD_SYSTEM);
        offer(&shelves, (Choice){"lane", "Lane", TOOL_LANE});
    }
    ui_scroll_end(ui, shelves.area);
}
