// The "shop" screen is one of several menus, by what the shop deals in. This is what they share.
#pragma once

#include "app/app.h"
#include "world/state/lanes.h"

#define SHOP_ROW_HEIGHT 48.0
#define SHOP_SIDE_WIDTH 330.0

typedef enum { COLUMN_SLOTS, COLUMN_SPARES } FittingColumn;

// An outfit that the pointer is carrying.
typedef struct {
    const char *outfit;
    const char *from_slot; // NULL from the spares
    Vec2 picked_at;
} Drag;

typedef struct {
    int tab;
    Listing wares, other_wares; // of this tab, and of the one that was left
    Scroll side;
    Command deal; // for a ship, that awaits confirming; it has no id when there is none
    Listing slots, spares;
    FittingColumn column;
    bool picking; // an outfit for the selected slot
    DialogBase picker;
    Drag drag;
    int sort;
    bool has_opened, had_wares_to_sell;
    RouteMap route_map; // from here
} ShopState;

// What the market's list and its side panel both go by.
typedef struct {
    bool selling, is_cargo;
    const Marketplace *place; // NULL when prices are fixed
    RouteMap route_map;
} MarketView;

// The frame, with the keeper's name, the hold and the credits.
MenuBase shop_begin(App *app);
// Closes the shop on request.
void shop_end(App *app, MenuBase *menu);
// Cut from the top of `body`. Each tab keeps its cursor.
void shop_tabs(App *app, ShopState *state, Rect *body, const TabSpec *tabs, int count);
const Ware *shop_ware(const App *app, const char *id);
// A ware's icon and name, at the left of its row.
void shop_row_name(App *app, Rect box, const Ware *ware);
// The side panel's heading and description, cut from the top of `area`.
void shop_describe(App *app, Rect *area, const Ware *ware);

// Why a command would be refused, cut from the bottom of `area`.
void shop_explain(App *app, Rect *area, Command command);

void market_widgets(App *app, ShopState *state);
void deal_panel(App *app, ShopState *state, const MarketView *deals, Rect area, const char *id);
// What each unit aboard cost, to the nearest credit.
Credits paid_each(const World *world, const char *id);
// At this shop, up to now. Empty when its prices are fixed.
Prices price_history(Ui *ui, const World *world, const char *id);
void job_board_widgets(App *app, ShopState *state);
void bank_widgets(App *app, ShopState *state);
void shipyard_widgets(App *app, ShopState *state);
void outfitter_widgets(App *app, ShopState *state);
void fitting_widgets(App *app, ShopState *state, MenuBase *menu);
// Goes over the outfitter, when it is open.
void fitting_picker_widgets(App *app, ShopState *state);
// Where an outfit would go: the first empty slot that takes it, or else the first that does, or
// NULL.
const Slot *fitting_slot_for(const World *world, const Outfit *outfit);
// What the ship's numbers would be after fitting an outfit, or for NULL emptying the slot.
ShipStats fitting_outcome(App *app, const char *slot, const char *outfit);
