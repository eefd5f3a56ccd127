// Fills one room. Whatever stands free has an aisle all round it, and nothing stands in a doorway,
// so every part of the floor can be walked to.
#include <math.h>

#include "story/furnish/draft.h"

static const double AISLE = 20, NUDGE = 4, SNUG = 7;
static const double HEADROOM = 10; // behind a prop, which it would hide
static const double DOORWAY_DEPTH = 46, PORTAL_ROOM = 76, PAD_RADIUS = 58;
static const double KEEPER_BACK = 20, COUNTER_FROM_WALL = 58, CUSTOMER_ROOM = 30,
                    STANDING_ROOM = 40;

typedef struct {
    Draft *draft;
    Chamber *chamber;
    Room *room;
    Color accent;
    LIST(Rect) solid; // where there is furniture
    LIST(Rect) kept;  // where there must be none
} Furnisher;

// Of its props' bases, about its own middle.
static Rect extent_of(const Furnisher *furnisher, const Arrangement *arrangement) {
    Rect extent = {0};
    EACH (const Piece, piece, arrangement->pieces) {
        const BuildingType *type = story_building_type(furnisher->draft->story, piece->prop);
        const Footprint base = type ? type->footprint : (Footprint){0};
        const Rect own =
            rect_around(piece->at, fmax(base.width, AISLE / 2), fmax(base.depth, AISLE / 2));
        extent = piece == arrangement->pieces.items ? own : rect_union(extent, own);
    }
    return extent;
}

static Rect moved(Rect rect, Vec2 by) {
    return (Rect){rect.x + by.x, rect.y + by.y, rect.w, rect.h};
}

static bool is_on_floor(const Furnisher *furnisher, Rect box) {
    for (int i = 0; i < 6; i++) {
        const int column = i % 3, row = i / 3;
        if (!polygon_contains(furnisher->room->polygon,
                              vec(box.x + box.w * column / 2, box.y + box.h * row)))
            return false;
    }
    return true;
}

static bool is_clear(const Furnisher *furnisher, Rect box, double gap) {
    EACH (const Rect, other, furnisher->solid)
        if (rect_overlaps(rect_inset(box, -gap), *other)) return false;
    EACH (const Rect, other, furnisher->kept)
        if (rect_overlaps(box, *other)) return false;
    return true;
}

static void keep(Furnisher *furnisher, Rect area) {
    *LIST_PUSH(&furnisher->draft->scratch, furnisher->kept) = area;
}

static void put(Furnisher *furnisher, const Arrangement *arrangement, Vec2 at) {
    Draft *draft = furnisher->draft;
    EACH (const Piece, piece, arrangement->pieces)
        *LIST_PUSH(draft->reader->arena, draft->interior->structures) =
            (Structure){vec(round(at.x + piece->at.x), round(at.y + piece->at.y)), piece->prop,
                        .color = piece->is_tinted ? furnisher->accent : (Color){0},
                        .where = furnisher->room->where};
    *LIST_PUSH(&draft->scratch, furnisher->solid) = moved(extent_of(furnisher, arrangement), at);
}

static bool stands_free(const Furnisher *furnisher, Rect box) {
    const Rect with_headroom = {box.x, box.y - HEADROOM, box.w, box.h + HEADROOM};
    return is_on_floor(furnisher, rect_inset(box, -AISLE)) &&
           is_clear(furnisher, with_headroom, AISLE);
}

static bool put_free(Furnisher *furnisher, const Arrangement *arrangement, Vec2 middle) {
    const Rect extent = extent_of(furnisher, arrangement);
    const Vec2 at = vec_sub(middle, rect_center(extent));
    if (!stands_free(furnisher, moved(extent, at))) return false;
    put(furnisher, arrangement, at);
    keep(furnisher, rect_inset(moved(extent, at), -AISLE));
    return true;
}

// Slides it in from `at` until it is on the floor. False if that is further than `reach`.
static bool slide_in(const Furnisher *furnisher, Rect extent, Vec2 *at, Vec2 way, double reach) {
    for (int step = 0; step * NUDGE <= reach; step++) {
        if (is_on_floor(furnisher, rect_inset(moved(extent, *at), -NUDGE / 2))) return true;
        *at = vec_along(*at, way, NUDGE);
    }
    return false;
}

static bool put_by_wall(Furnisher *furnisher, const Arrangement *arrangement, Vec2 from,
                        Vec2 inward) {
    const Rect extent = extent_of(furnisher, arrangement);
    const double reach = (fabs(inward.x) * extent.w + fabs(inward.y) * extent.h) / 2 +
                         furnisher->chamber->bounds.h / 5;
    Vec2 at = vec_sub(from, rect_center(extent));
    if (!slide_in(furnisher, extent, &at, inward, reach)) return false;
    if (!is_clear(furnisher, moved(extent, at), inward.y > 0 ? SNUG : AISLE)) return false;
    put(furnisher, arrangement, at);
    return true;
}

// NULL when there are none.
static const Arrangement *one_of(Furnisher *furnisher, Arrangements arrangements) {
    return arrangements.count
               ? &arrangements.items[random_below(&furnisher->chamber->random, arrangements.count)]
               : NULL;
}

static void decorate(Furnisher *furnisher, Decoration decoration) {
    *LIST_PUSH(furnisher->draft->reader->arena, furnisher->draft->interior->decorations) =
        decoration;
}

static void keep_doorways(Furnisher *furnisher) {
    EACH (const Doorway, door, furnisher->chamber->doorways) {
        const bool is_in_side = door->inward.x != 0;
        const double width = PASSAGE_WIDTH + SNUG, depth = 2 * DOORWAY_DEPTH;
        keep(furnisher,
             rect_around(door->at, is_in_side ? depth : width, is_in_side ? width : depth));
    }
}

// The clear spot that is nearest to `wanted`, or that point itself if there is none.
static Vec2 open_ground(const Furnisher *furnisher, Vec2 wanted, double size) {
    const Rect bounds = furnisher->chamber->bounds;
    const double pitch = fmax(2 * NUDGE, bounds.w / 40);
    Vec2 best = wanted;
    double least = INFINITY;
    for (int row = 0; row * pitch < bounds.h; row++) {
        for (int column = 0; column * pitch < bounds.w; column++) {
            const Vec2 at = {round(bounds.x + column * pitch), round(bounds.y + row * pitch)};
            const Rect box = rect_around(at, size, size);
            if (vec_distance(at, wanted) >= least || !is_clear(furnisher, box, 0) ||
                !is_on_floor(furnisher, box))
                continue;
            best = at;
            least = vec_distance(at, wanted);
        }
    }
    return best;
}

static void place_portal(Furnisher *furnisher, Portal *portal, int nth) {
    const Rect bounds = furnisher->chamber->bounds;
    const Vec2 middle = rect_center(bounds), seaward = furnisher->draft->seaward;
    portal->is_placed = true;
    if (portal == interior_portal_to(furnisher->draft->interior, NULL)) {
        const double reach = (fabs(seaward.x) * bounds.w + fabs(seaward.y) * bounds.h) / 2;
        portal->at = vec_along(middle, seaward, fmax(0, reach - PAD_RADIUS - AISLE));
        decorate(furnisher, (Decoration){DECORATION_PAD, .at = portal->at, .radius = PAD_RADIUS});
        keep(furnisher, rect_around(portal->at, 1.8 * PAD_RADIUS, 1.8 * PAD_RADIUS));
        return;
    }
    portal->at = open_ground(
        furnisher, vec(middle.x + (nth % 2 ? -0.3 : 0.3) * bounds.w, middle.y + 0.3 * bounds.h),
        PORTAL_ROOM);
    keep(furnisher, rect_around(vec(portal->at.x, portal->at.y + AISLE), PORTAL_ROOM + AISLE,
                                PORTAL_ROOM + 2 * AISLE)); // and for its label
}

// The ship's comes first, since it has only one place.
static void place_portals(Furnisher *furnisher, Chamber *const *chambers) {
    const Interior *interior = furnisher->draft->interior;
    for (int ship = 1; ship >= 0; ship--)
        for (int i = 0; i < interior->portals.count; i++)
            if (chambers[i] == furnisher->chamber && interior->portals.items[i].to_ship == ship)
                place_portal(furnisher, &interior->portals.items[i], i);
}

static void add_standpoint(Furnisher *furnisher, Vec2 at, StandpointUse use) {
    *LIST_PUSH(furnisher->draft->reader->arena, furnisher->room->standpoints) =
        (Standpoint){vec(round(at.x), round(at.y)), use};
}

static bool put_counter(Furnisher *furnisher, double x, StandpointUse use) {
    const RoomKind *kind = furnisher->chamber->kind;
    const Rect counter = extent_of(furnisher, &kind->counter);
    const Rect bay = {counter.x, -COUNTER_FROM_WALL, counter.w,
                      COUNTER_FROM_WALL + counter.y + counter.h};
    Vec2 at = {x, furnisher->chamber->bounds.y + COUNTER_FROM_WALL};
    if (!slide_in(furnisher, bay, &at, vec(0, 1), AISLE) ||
        !is_clear(furnisher, moved(bay, at), AISLE))
        return false;
    const Arrangement *behind = one_of(furnisher, kind->behind_counter);
    if (behind) put_by_wall(furnisher, behind, vec(x, furnisher->chamber->bounds.y), vec(0, 1));
    put(furnisher, &kind->counter, at);
    keep(furnisher,
         moved((Rect){bay.x - SNUG, bay.y, bay.w + 2 * SNUG, bay.h + CUSTOMER_ROOM}, at));
    add_standpoint(furnisher, vec(at.x, at.y - KEEPER_BACK), use);
    return true;
}

static void put_island_counter(Furnisher *furnisher, StandpointUse use) {
    const Arrangement *counter = &furnisher->chamber->kind->counter;
    const Rect extent = extent_of(furnisher, counter);
    const Vec2 at =
        open_ground(furnisher, rect_center(furnisher->chamber->bounds), extent.w + AISLE);
    if (!stands_free(furnisher, moved(extent, at))) return;
    put(furnisher, counter, at);
    keep(furnisher, rect_inset(moved(extent, at), -STANDING_ROOM));
    add_standpoint(furnisher, vec(at.x, at.y - KEEPER_BACK), use);
}

// Evenly along the far wall, and each as near to its own place as the doors allow.
static void put_counters(Furnisher *furnisher) {
    const Chamber *chamber = furnisher->chamber;
    const Rect bounds = chamber->bounds;
    const int count = chamber->kind->counter.pieces.count
                          ? (int)whole_max(chamber->keepers, chamber->kind->is_staffed)
                          : 0;
    const StandpointUse use = chamber->keepers ? STANDPOINT_KEEPER : STANDPOINT_STAFF;
    for (int i = 0; i < count; i++) {
        const double x =
            bounds.x + chamber->bevel / 2 + (bounds.w - chamber->bevel) * (i + 0.5) / count;
        bool is_put = false;
        for (int step = 0; !is_put && step * NUDGE < 2 * bounds.w; step++)
            is_put = put_counter(furnisher, x + (step % 2 ? step : -step) * NUDGE / 2, use);
        if (!is_put) put_island_counter(furnisher, use);
    }
}

static void keep_standing_room(Furnisher *furnisher) {
    Chamber *chamber = furnisher->chamber;

    const double turn = random_between(&chamber->random, 0, 360);
    for (int i = 0; i < chamber->others; i++) {
        const Vec2 way = vec_from_heading(turn + 137.5 * i);
        const Vec2 wanted =
            vec_add(rect_center(chamber->bounds),
                    vec(0.3 * chamber->bounds.w * way.x, 0.2 * chamber->bounds.h * way.y));
        const Vec2 at = open_ground(furnisher, wanted, STANDING_ROOM);
        const Rect box = rect_around(at, STANDING_ROOM, STANDING_ROOM);
        if (!is_clear(furnisher, box, 0)) return;
        keep(furnisher, (Rect){box.x, box.y, box.w, box.h + HEADROOM});
        add_standpoint(furnisher, at, STANDPOINT_OPEN);
    }
}

// In turn and from a random start, so that neighbours differ. One that does not fit gives way.
static void line_far_wall(Furnisher *furnisher) {
    const Arrangements arrangements = furnisher->chamber->kind->far_wall;
    if (!arrangements.count) return;
    const Rect bounds = furnisher->chamber->bounds;
    Random *random = &furnisher->chamber->random;
    int turn = random_below(random, arrangements.count);
    const Arrangement *last = NULL;
    for (double x = bounds.x; x < bounds.x + bounds.w;) {
        double taken = 0;
        for (int i = 0; i < arrangements.count && taken == 0; i++) {
            const Arrangement *next = &arrangements.items[(turn + i) % arrangements.count];
            const double width = extent_of(furnisher, next).w;
            if ((next == last && arrangements.count > 1) ||
                !put_by_wall(furnisher, next, vec(x + width / 2, bounds.y), vec(0, 1)))
                continue;
            taken = width + SNUG * random_between(random, 1.2, 2.4);
            turn += i + 1;
            last = next;
        }
        x += fmax(taken, NUDGE);
    }
}

static void fill_corners(Furnisher *furnisher) {
    const Chamber *chamber = furnisher->chamber;
    const Arrangement *corner = one_of(furnisher, chamber->kind->corners);
    const Rect box = chamber->bounds;
    const double inset = chamber->outline == OUTLINE_ROUND ? 0.2 * box.w : chamber->bevel / 2;
    for (int i = 0; corner && i < 2; i++) {
        const Vec2 inward = vec_unit(vec(i ? -1 : 1, -1));
        put_by_wall(furnisher, corner,
                    vec_along(vec(box.x + i * box.w, box.y + box.h), inward, inset + AISLE),
                    inward);
    }
}

// What is long goes along the near wall, since props cannot be turned.
static void put_at_an_edge(Furnisher *furnisher, const Arrangement *arrangement) {
    enum { PLACES_TRIED = 24 };
    Random *random = &furnisher->chamber->random;
    const Rect box = furnisher->chamber->bounds;
    const bool is_long = extent_of(furnisher, arrangement).w > STANDING_ROOM;
    for (int i = 0; i < PLACES_TRIED; i++) {
        const double share = random_between(random, 0.15, 0.85);
        const int wall = is_long ? 0 : random_below(random, 3);
        const Vec2 from = wall ? vec(box.x + (wall - 1) * box.w, box.y + share * box.h)
                               : vec(box.x + share * box.w, box.y + box.h);
        if (put_by_wall(furnisher, arrangement, from, wall ? vec(3 - 2 * wall, 0) : vec(0, -1)))
            return;
    }
}

// Each place in the rows is tried a little to either side too, to get round what is there.
static void fill_floor(Furnisher *furnisher, const Arrangement *arrangement, Rect area) {
    static const Vec2 shifts[] = {{0, 0}, {0, 12}, {0, -12}, {14, 0}, {-14, 0}};
    const Rect extent = extent_of(furnisher, arrangement);
    const int columns = (int)fmax(1, (area.w - AISLE) / (extent.w + AISLE + SNUG));
    const int rows = (int)fmax(1, (area.h - AISLE / 2) / (extent.h + AISLE + 2 * HEADROOM));
    for (int i = 0; i < columns * rows; i++) {
        const int column = i % columns, row = i / columns;
        const Vec2 at = {area.x + AISLE / 2 + (area.w - AISLE) * (column + 0.5) / columns,
                         area.y + (area.h - AISLE / 2) * (row + 0.5) / rows};
        for (int shift = 0; shift < COUNT_OF(shifts); shift++)
            if (put_free(furnisher, arrangement, vec_add(at, shifts[shift]))) break;
    }
}

static void lay_floor(Furnisher *furnisher, Rect open) {
    const RoomKind *kind = furnisher->chamber->kind;
    const Interior *interior = furnisher->draft->interior;
    Room *room = furnisher->room;
    if (interior->setting == SETTING_WILDERNESS) return;
    const Culture *culture = story_culture(furnisher->draft->story, interior->culture);
    const Color usual = color_or(culture ? culture->floor_color : (Color){0}, color_hex(0x37435A));
    if (!room->flooring.pattern && kind->floorings.count)
        room->flooring =
            kind->floorings.items[random_below(&furnisher->chamber->random, kind->floorings.count)];
    if (kind->floor_tint.a)
        room->floor_color = color_or(room->floor_color, color_mix(usual, kind->floor_tint, 0.6));
    if (!furnisher->accent.a) return;
    room->floor_color =
        color_or(room->floor_color, color_mix(usual, color_shade(furnisher->accent, -0.35), 0.22));
    decorate(furnisher,
             (Decoration){DECORATION_LIGHT, .at = rect_center(open), .radius = open.w / 2.6,
                          .color = color_shade(furnisher->accent, 0.25)});
}

static void lay_inlay(Furnisher *furnisher, Rect open) {
    const Inlay inlay = furnisher->chamber->portals && furnisher->chamber == furnisher->draft->dock
                            ? INLAY_NONE
                            : furnisher->chamber->kind->inlay;
    if (furnisher->draft->interior->setting == SETTING_WILDERNESS) return;
    if (inlay == INLAY_RUG)
        decorate(furnisher,
                 (Decoration){DECORATION_RUG, .at = rect_center(open), .width = round(0.5 * open.w),
                              .depth = round(0.5 * open.h),
                              .color = furnisher->accent.a ? color_shade(furnisher->accent, -0.25)
                                                           : (Color){0}});
    if (inlay == INLAY_RING)
        decorate(furnisher, (Decoration){DECORATION_RING, .at = rect_center(open),
                                         .radius = round(0.34 * fmin(open.w, open.h))});
}

void draft_furniture(Draft *draft, Chamber *chamber, Chamber *const *portals) {
    const RoomKind *kind = chamber->kind;
    Furnisher furnisher = {draft, chamber, draft_room(draft, chamber)};
    if (kind->accents.count)
        furnisher.accent = kind->accents.items[random_below(&chamber->random, kind->accents.count)];
    keep_doorways(&furnisher);
    place_portals(&furnisher, portals);
    put_counters(&furnisher);
    Rect open = chamber->bounds;
    rect_cut_top(&open, furnisher.room->standpoints.count ? COUNTER_FROM_WALL + CUSTOMER_ROOM
                        : kind->far_wall.count            ? AISLE
                                                          : 0);
    lay_floor(&furnisher, open);
    lay_inlay(&furnisher, open);
    const Arrangement *middle = one_of(&furnisher, kind->middle),
                      *repeated = one_of(&furnisher, kind->floor);
    if (middle) put_free(&furnisher, middle, rect_center(open));
    keep_standing_room(&furnisher);
    if (repeated) fill_floor(&furnisher, repeated, open);
    line_far_wall(&furnisher);
    fill_corners(&furnisher);
    EACH (const Arrangement, arrangement, kind->edges) put_at_an_edge(&furnisher, arrangement);
}
