// Grows a port outward from its hub. Each room opens off an earlier one by a short passage.
#include <math.h>

#include "story/furnish/draft.h"

enum { PLACES_TRIED = 40, OUTLINE_STEPS = 5, HEWN_CORNERS = 18 };
// A far wall stands above its floor, so rooms need more space above and below than beside them.
static const Vec2 CLEARANCE = {36, 84};
static const double OVERLAP = 22; // of a passage and a room, which covers a curved or rough wall
static const double COUNTER_FRONTAGE = 150, FLOOR_EACH = 7000, LARGEST_SIDE = 1400;
static const double BERTH_SIZE = 170, WIDESCREEN = 1.7, DETOUR_COST = 110;

typedef struct {
    Draft *draft;
    LIST(Rect) taken; // by passages, and the ship
    Rect extent;
} Plan;

// Where a room could go.
typedef struct {
    Chamber *parent;
    Vec2 way; // from the parent
    Rect bounds, passage;
    double cost;
} Siting;

static double between(Random *random, double low, double high) {
    return round(random_between(random, low, high));
}

static Outline outline_of(const Draft *draft, Chamber *chamber, Outline house_style) {
    const Culture *culture = story_culture(draft->story, draft->interior->culture);
    if (draft->interior->setting == SETTING_WILDERNESS || (culture && culture->walls == WALLS_ROCK))
        return OUTLINE_HEWN;
    const bool is_round =
        random_below(&chamber->random, house_style == OUTLINE_SQUARE ? 5 : 2) == 0;
    if (is_round && chamber->kind->can_be_round && chamber->keepers < 2) return OUTLINE_ROUND;
    const Outline own = (Outline)random_below(&chamber->random, OUTLINE_ROUND);
    return random_below(&chamber->random, 3) ? house_style : own;
}

static void size_up(const Draft *draft, Chamber *chamber, Outline house_style) {
    static const double scales[] = {[PORT_SMALL] = 0.9, [PORT_MEDIUM] = 1, [PORT_LARGE] = 1.12};
    Random *random = &chamber->random;
    chamber->outline = outline_of(draft, chamber, house_style);
    chamber->bevel = chamber->outline == OUTLINE_SQUARE ? 0 : between(random, 34, 50);
    Vec2 size = vec_scale(chamber->kind->size, scales[draft->interior->size]);
    size.x = size.x * random_between(random, 0.92, 1.12) + chamber->bevel / 2;
    size.y = size.y * random_between(random, 0.95, 1.08) + chamber->bevel / 3;
    size.x = fmax(size.x, COUNTER_FRONTAGE * chamber->keepers + 2 * chamber->bevel);
    const double needed =
        FLOOR_EACH * (2 + chamber->others + 2 * (chamber->keepers + chamber->portals));
    size = vec_scale(size, fmax(1, sqrt(needed / (size.x * size.y))));
    if (chamber->outline == OUTLINE_ROUND) size.x = size.y = 1.1 * sqrt(size.x * size.y);
    chamber->bounds = rect_around(vec(0, 0), 2 * round(fmin(size.x, LARGEST_SIDE) / 2),
                                  2 * round(fmin(size.y, LARGEST_SIDE) / 2));
}

static double half_along(Rect rect, Vec2 way) {
    return (fabs(way.x) * rect.w + fabs(way.y) * rect.h) / 2;
}

// How far from the middle of that wall a door can be.
static double door_slack(const Chamber *chamber, Vec2 across) {
    if (chamber->outline == OUTLINE_ROUND || chamber->outline == OUTLINE_HEWN) return 0;
    return fmax(0, half_along(chamber->bounds, across) - chamber->bevel - PASSAGE_WIDTH / 2 - 16);
}

// A door in a far wall goes to one end of it, to leave the rest whole. One in a side wall keeps
// clear of the counters.
static double door_offset(Random *random, const Chamber *chamber, Vec2 outward) {
    const double slack = door_slack(chamber, vec(outward.y, outward.x));
    if (outward.y == 0) return between(random, 0, slack / 2);
    if (outward.y < 0 && (chamber->keepers || chamber->kind->is_staffed))
        return round(random_below(random, 2) ? slack : -slack);
    return random_below(random, 2) ? 0 : between(random, -slack, slack);
}

static Siting siting_of(Random *random, Chamber *parent, const Chamber *chamber, Vec2 way) {
    const Vec2 across = {fabs(way.y), fabs(way.x)};
    const double length = fabs(vec_dot(CLEARANCE, way)) + between(random, 8, 44);
    Vec2 door = vec_along(rect_center(parent->bounds), way, half_along(parent->bounds, way));
    door = vec_along(door, across, door_offset(random, parent, way));
    Vec2 middle = vec_along(door, way, length + half_along(chamber->bounds, way));
    middle = vec_along(middle, across, -door_offset(random, chamber, vec_scale(way, -1)));
    return (Siting){parent, way, rect_around(middle, chamber->bounds.w, chamber->bounds.h),
                    rect_around(vec_along(door, way, length / 2),
                                way.x != 0 ? length : PASSAGE_WIDTH,
                                way.x != 0 ? PASSAGE_WIDTH : length)};
}

static bool crowds(Rect a, Rect b) {
    return rect_overlaps(rect_around(rect_center(a), a.w + 2 * CLEARANCE.x, a.h + 2 * CLEARANCE.y),
                         b);
}

// `but` is a room that it may touch.
static bool is_free(const Plan *plan, Rect area, const Chamber *but) {
    EACH (const Chamber, other, plan->draft->chambers)
        if (other->is_placed && other != but && crowds(area, other->bounds)) return false;
    EACH (const Rect, other, plan->taken)
        if (but ? rect_overlaps(rect_inset(area, -CLEARANCE.x), *other) : crowds(area, *other))
            return false;
    return true;
}

static Rect berth_of(Rect dock, Vec2 seaward) {
    return rect_around(
        vec_along(rect_center(dock), seaward, half_along(dock, seaward) + BERTH_SIZE / 2),
        BERTH_SIZE, BERTH_SIZE);
}

static bool fits(const Plan *plan, const Chamber *chamber, Siting siting) {
    if (chamber == plan->draft->dock && siting.way.y < 0)
        return false; // a far wall would hide the ship
    return is_free(plan, siting.bounds, NULL) && is_free(plan, siting.passage, siting.parent);
}

// A port should fill a screen, and take few doors to cross.
static double cost_of(const Plan *plan, Siting siting) {
    const Rect extent = rect_union(plan->extent, siting.bounds);
    return fmax(extent.w, WIDESCREEN * extent.h) + 0.2 * (extent.w + extent.h) +
           DETOUR_COST * siting.parent->depth;
}

// There is always room beyond the east end.
static Siting last_resort(Plan *plan, const Chamber *chamber) {
    Chamber *parent = plan->draft->hub;
    EACH (Chamber, other, plan->draft->chambers)
        if (other->is_placed &&
            other->bounds.x + other->bounds.w > parent->bounds.x + parent->bounds.w)
            parent = other;
    return siting_of(&plan->draft->random, parent, chamber, vec(1, 0));
}

static Siting best_siting(Plan *plan, const Chamber *chamber) {
    static const Vec2 ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    Draft *draft = plan->draft;
    Siting best = {.cost = INFINITY};
    for (int tried = 0; tried < PLACES_TRIED;) {
        Chamber *parent =
            &draft->chambers.items[random_below(&draft->random, draft->chambers.count)];
        if (!parent->is_placed) continue;
        tried++;
        Siting siting = siting_of(&draft->random, parent, chamber,
                                  ways[random_below(&draft->random, COUNT_OF(ways))]);
        siting.cost = cost_of(plan, siting) + random_between(&draft->random, 0, 2 * DETOUR_COST);
        if (siting.cost < best.cost && fits(plan, chamber, siting)) best = siting;
    }
    return best.parent ? best : last_resort(plan, chamber);
}

static void add_passage(Plan *plan, Siting siting, Chamber *chamber) {
    Draft *draft = plan->draft;
    Arena *arena = draft->reader->arena;
    const Vec2 middle = rect_center(siting.passage), way = siting.way;
    const double reach = half_along(siting.passage, way);
    const Vec2 from = vec_along(middle, way, -reach), to = vec_along(middle, way, reach);
    *LIST_PUSH(&draft->scratch, siting.parent->doorways) = (Doorway){from, vec_scale(way, -1)};
    *LIST_PUSH(&draft->scratch, chamber->doorways) = (Doorway){to, way};
    *LIST_PUSH(&draft->scratch, plan->taken) = siting.passage;
    const Rect floor = rect_around(middle, siting.passage.w + 2 * OVERLAP * fabs(way.x),
                                   siting.passage.h + 2 * OVERLAP * fabs(way.y));
    *LIST_PUSH(arena, draft->interior->rooms) =
        (Room){.id = text_format(arena, "to %s", draft_room(draft, chamber)->id),
               .polygon = polygon_from_rect(arena, floor)};
    const Vec2 ends[] = {vec_along(from, way, -OVERLAP), vec_along(to, way, OVERLAP)};
    const bool is_way_in = chamber == draft->dock;
    if (siting.parent == draft->hub || is_way_in)
        *LIST_PUSH(arena, draft->interior->decorations) =
            (Decoration){DECORATION_LANE, .at = ends[is_way_in], .to = ends[!is_way_in]};
}

static void keep_berth(Plan *plan, Vec2 seaward) {
    plan->draft->seaward = seaward;
    *LIST_PUSH(&plan->draft->scratch, plan->taken) = berth_of(plan->draft->dock->bounds, seaward);
}

static void place(Plan *plan, Chamber *chamber) {
    const Siting siting = best_siting(plan, chamber);
    chamber->bounds = siting.bounds;
    chamber->is_placed = true;
    chamber->depth = siting.parent->depth + 1;
    plan->extent = rect_union(plan->extent, siting.bounds);
    add_passage(plan, siting, chamber);
    if (chamber == plan->draft->dock) keep_berth(plan, siting.way);
}

// Corners are numbered clockwise from the far left.
static bool is_cut(Outline outline, int corner) {
    if (outline == OUTLINE_VAULTED) return corner < 2;
    return outline == OUTLINE_KEELED ? corner >= 2 : outline != OUTLINE_SQUARE;
}

static Points built_outline(Arena *arena, const Chamber *chamber) {
    static const Vec2 corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const Rect bounds = chamber->bounds;
    const int steps = chamber->outline == OUTLINE_ROUNDED ? OUTLINE_STEPS : 1;
    Points points = {0};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const double bevel = is_cut(chamber->outline, i) ? chamber->bevel : 0;
        const Vec2 pivot = vec_add(rect_center(bounds), vec(corners[i].x * (bounds.w / 2 - bevel),
                                                            corners[i].y * (bounds.h / 2 - bevel)));
        for (int step = 0; step <= (bevel > 0 ? steps : 0); step++) {
            const Vec2 at =
                vec_along(pivot, vec_from_heading(270 + 90 * (i + (double)step / steps)), bevel);
            *LIST_PUSH(arena, points) = vec(round(at.x), round(at.y));
        }
    }
    return points;
}

// Between an oval and a box, and uneven.
static Points hewn_outline(Arena *arena, Chamber *chamber) {
    const Rect bounds = chamber->bounds;
    Points points = {0};
    for (int i = 0; i < HEWN_CORNERS; i++) {
        const Vec2 way = vec_from_heading(360.0 * i / HEWN_CORNERS);
        const double reach =
            1 / sqrt(sqrt(way.x * way.x * way.x * way.x + way.y * way.y * way.y * way.y));
        const double dent = random_between(&chamber->random, 0, 9);
        *LIST_PUSH(arena, points) =
            vec_add(rect_center(bounds), vec(round(way.x * (reach * bounds.w / 2 - dent)),
                                             round(way.y * (reach * bounds.h / 2 - dent))));
    }
    return points;
}

static void draw_outline(const Draft *draft, Chamber *chamber) {
    Arena *arena = draft->reader->arena;
    Room *room = draft_room(draft, chamber);
    if (chamber->outline == OUTLINE_ROUND) {
        room->center = rect_center(chamber->bounds);
        room->radius = chamber->bounds.w / 2;
        room->polygon = polygon_from_circle(arena, room->center, room->radius);
    } else {
        room->polygon = chamber->outline == OUTLINE_HEWN ? hewn_outline(arena, chamber)
                                                         : built_outline(arena, chamber);
    }
}

void draft_floor_plan(Draft *draft) {

    const Outline house_style = (Outline)random_below(&draft->random, OUTLINE_ROUND);
    EACH (Chamber, chamber, draft->chambers) size_up(draft, chamber, house_style);
    Plan plan = {draft, .extent = draft->hub->bounds};
    draft->hub->is_placed = true;
    if (draft->dock == draft->hub) keep_berth(&plan, vec(0, 1));
    if (draft->dock && !draft->dock->is_placed) place(&plan, draft->dock);
    EACH (Chamber, chamber, draft->chambers)
        if (!chamber->is_placed) place(&plan, chamber);
    EACH (Chamber, chamber, draft->chambers) draw_outline(draft, chamber);
}
