#include "story/interior.h"

#include "base/random.h"
#include "data/reader.h"
#include "story/art_keys.h"
#include "story/derived_ids.h"
#include "story/ids.h"

// Tracing a floor compares every side with every other.
enum { CORNER_LIMIT = 4000, MOST_FURNISHED_ROOMS = 30 };
static const double FORGIVEN_GAP = 40;
static const double USUAL_LINE_WIDTH = 2;

const char *const setting_names[] = {"", "station", "city", "wilderness", NULL};
static const char *const scenery_names[] = {"", "rect", "circle", "polygon", NULL};
const char *const decoration_names[] = {"", "rug", "ring", "lane", "light", "sign", "pad", NULL};
static const char *const paint_names[] = {"", "line", "rect", "circle", "polygon", NULL};

static bool parse_rect(Reader *reader, const Json *json, void *polygon) {
    double parts[4] = {0};
    if (!reader_numbers(reader, json, parts, 4, "[x, y, width, height]")) return false;
    if (parts[2] <= 0 || parts[3] <= 0)
        return reader_error(reader, json->where, "a rect's width and height must be above 0");
    *(Points *)polygon =
        polygon_from_rect(reader->arena, (Rect){parts[0], parts[1], parts[2], parts[3]});
    return true;
}

static void finish_room(Reader *reader, const Json *json, void *record) {
    Room *room = record;
    const bool is_circle = text_equal(room->shape, "circle") || json_get(json, "radius");
    const int shapes =
        is_circle + (json_get(json, "rect") != NULL) + (json_get(json, "polygon") != NULL);
    if (!shapes && room->kind)
        reader_refer(reader, NAME_ROOM_KIND, room->kind, where_of(json, "kind"));
    else if (shapes != 1)
        reader_error(reader, json->where,
                     "a room needs one of \"rect\", \"polygon\", or \"shape\": \"circle\"; or only "
                     "a \"kind\"");
    else if (is_circle && (!json_get(json, "center") || !json_get(json, "radius")))
        reader_error(reader, json->where, "a circle needs \"center\" and \"radius\"");
    else if (is_circle)
        room->polygon = polygon_from_circle(reader->arena, room->center, room->radius);
    else if (json_get(json, "polygon") && room->polygon.count < 3)
        reader_error(reader, where_of(json, "polygon"), "a polygon needs at least 3 points");
}

static const Field room_fields[] = {
    WHERE(Room),
    ONE(Room, label, "Its name, shown as the pilot walks in.", .words = WORDS_NAME),
    ONE(Room, kind, "With no shape, the game [shapes and furnishes it](ports.md) as one of these.",
        .forgiving = true, .form = "room kind id"),
    MANY(Room, people, "Who is in it.", .key = "npcs", .record = &person_record),
    ONE(Room, polygon, "A rectangle.", .key = "rect", .parse = parse_rect,
        .form = "[x, y, width, height]"),
    MANY(Room, polygon, "Corners in order. It may be concave."),
    ONE(Room, shape, "`circle`, with `center` and `radius`."),
    ONE(Room, center, "Of a circle."),
    ONE(Room, radius, "Of a circle.", .min = 1, .max = 1e6),
    ONE(Room, floor_color, "A floor that differs from the rest."),
    ONE(Room, flooring, "Likewise.", .key = "floor_pattern", .record = &flooring_record,
        .forgiving = true),
    DERIVED_ID_FIELD(Room, "Its [id](stories.md#ids). Default: its label, its kind, or `room`."),
};
static Texts list_room_ids(Reader *reader, const Json *list);

static const Record room_record =
    RECORD(Room, room_fields, "a room", .shorthand = "kind", .list_ids = list_room_ids,
           .is_art_key = art_keys_by_word, .finish = finish_room);

typedef enum { ROOM_STEM, ROOM_CORNER, ROOM_DIGEST, ROOM_TRAIT_COUNT } RoomTrait;

static const char *room_corner(Arena *arena, const Room *room) {
    if (!room->polygon.count) return NULL;
    const Rect bounds = polygon_bounds(room->polygon);
    return text_format(arena, "%lld_%lld", llround(bounds.x), llround(bounds.y));
}

static uint64_t room_hash(const Room *room) {
    uint64_t hash = hash_number(color_bits(room->floor_color), room->flooring.pattern);
    EACH (const Vec2, corner, room->polygon) {
        hash = hash_number(hash, (uint64_t)llround(corner->x * 1000));
        hash = hash_number(hash, (uint64_t)llround(corner->y * 1000));
    }
    return hash_text(hash, room->label);
}

static const char *room_trait(Arena *arena, const void *item, int nth) {
    const Room *room = item;
    switch ((RoomTrait)nth) {
    case ROOM_STEM:
        return text_or(derived_id_words(arena, room->label),
                       room->polygon.count ? "room" : text_or(room->kind, "room"));
    case ROOM_CORNER: return room_corner(arena, room);
    case ROOM_DIGEST: return derived_id_digest(arena, room_hash(room));
    case ROOM_TRAIT_COUNT: break;
    }
    return NULL;
}

static const DerivedIdRule room_id_rule = DERIVED_ID_RULE(Room, ROOM_TRAIT_COUNT, room_trait);

static Texts list_room_ids(Reader *reader, const Json *list) {
    LIST(Room) rooms = {0};
    JSON_EACH (item, list) read_record(reader, &room_record, item, LIST_PUSH(reader->arena, rooms));
    derived_ids_assign(reader, &room_id_rule, rooms.items, rooms.count);
    Texts ids = {0};
    EACH (const Room, room, rooms) *LIST_PUSH(reader->arena, ids) = room->id;
    return ids;
}

static void finish_portal(Reader *reader, const Json *json, void *record) {
    (void)reader;
    ((Portal *)record)->is_placed = json_get(json, "x") && json_get(json, "y");
}

static const Field portal_fields[] = {
    WHERE(Portal),
    IGNORED("name", "For the author. A portal is labelled with where it leads."),
    ONE(Portal, at.x, "Where it is. A furnished interior needs none.", .key = "x"),
    ONE(Portal, at.y, "Where it is.", .key = "y"),
    ONE(Portal, room, "In a furnished interior, the room that it is in."),
    MANY(Portal, leads_to, "Other interiors of this site.", .key = "connected_locations",
         .parse = parse_link, .form = "interior"),
    ONE(Portal, to_ship, "Whether the pilot can launch from it.", .key = "return_to_ship"),
    ONE(Portal, locked, "What the pilot is told while its gates keep it shut.",
        .words = WORDS_PROSE),
    GATE_FIELDS(Portal),
};
static const Record portal_record = RECORD(Portal, portal_fields, "a portal",
                                           .is_art_key = art_keys_by_word, .finish = finish_portal);

static void finish_structure(Reader *reader, const Json *json, void *record) {
    Structure *structure = record;
    if (structure->scenery == SCENERY_RECT)
        structure->points =
            polygon_from_rect(reader->arena, (Rect){0, 0, structure->width, structure->height});
    if (structure->scenery == SCENERY_CIRCLE)
        structure->points = polygon_from_circle(reader->arena, vec(0, 0), structure->radius);
    if (!json_get(json, "building_type") && !json_get(json, "type"))
        reader_error(reader, json->where, "a structure needs \"building_type\" or \"type\"");
}

static const Field structure_fields[] = {
    WHERE(Structure),
    IGNORED("name", "For the author."),
    ONE(Structure, at.x, "Where it stands.", .key = "x"),
    ONE(Structure, at.y, "Where it stands.", .key = "y"),
    ONE(Structure, building_type, "Makes it a prop.", .refers = NAME_BUILDING_TYPE),
    ONE(Structure, scenery, "Makes it a flat shape on the floor.", .key = "type",
        .choices = scenery_names, .forgiving = true),
    ONE(Structure, width, "Of a rect, whose corner is at x, y.", .fallback = 40),
    ONE(Structure, height, "Of a rect.", .fallback = 40),
    ONE(Structure, radius, "Of a circle.", .fallback = 20),
    MANY(Structure, points, "Of a polygon, around x, y.", .forgiving = true),
    ONE(Structure, color, "A shape's colour, or a prop's in place of its type's."),
    GATE_FIELDS(Structure),
};
static const Record structure_record =
    RECORD(Structure, structure_fields, "a structure", .is_art_key = art_keys_by_word,
           .finish = finish_structure);

static void finish_decoration(Reader *reader, const Json *json, void *record) {
    Decoration *decoration = record;
    if (!json_get(json, "type") && !json_get(json, "shape"))
        reader_error(reader, json->where, "a decoration needs \"type\" or \"shape\"");
    if (decoration->shape == PAINT_CIRCLE)
        decoration->points = polygon_from_circle(reader->arena, decoration->at, decoration->radius);
    if (json_get(json, "width")) decoration->line_width = decoration->width;
    if (decoration->shape == PAINT_LINE && decoration->line_width == 0)
        decoration->line_width = USUAL_LINE_WIDTH;
}

static const Field decoration_fields[] = {
    WHERE(Decoration),
    ONE(Decoration, type, "What it is.", .choices = decoration_names),
    ONE(Decoration, shape, "With no `type`, makes it plain paint on the floor.",
        .choices = paint_names),
    MANY(Decoration, points, "Of a painted line or polygon.", .most = CORNER_LIMIT),
    ONE(Decoration, points, "Of a painted rect.", .key = "rect", .parse = parse_rect,
        .form = "[x, y, width, height]"),
    ONE(Decoration, at, "In place of `x` and `y`.", .key = "center"),
    ONE(Decoration, at.x, "Its centre, or where a lane starts.", .key = "x"),
    ONE(Decoration, at.y, "Its centre, or where a lane starts.", .key = "y"),
    ONE(Decoration, to, "Where a lane's arrows lead."),
    ONE(Decoration, width, "Of a rug; or of the line around paint, which with none is filled.",
        .min = 0, .max = 5000, .fallback = 120),
    ONE(Decoration, depth, "Of a rug.", .min = 1, .max = 5000, .fallback = 80),
    ONE(Decoration, radius, "Of a ring, a light, a landing pad or a painted circle.", .min = 1,
        .max = 5000, .fallback = 80),
    ONE(Decoration, color, "Default: the culture's trim."),
    ONE(Decoration, text, "Of a sign.", .words = WORDS_NAME),
};
static const Record decoration_record =
    RECORD(Decoration, decoration_fields, "a decoration", .is_art_key = art_keys_all,
           .finish = finish_decoration);

Polygons interior_floor(Arena *arena, const Interior *interior) {
    Polygons floor = {0};
    EACH (const Room, room, interior->rooms) *LIST_PUSH(arena, floor) = room->polygon;
    return floor;
}

// Moves a point that is off the floor onto it. The outline is traced only when one is.
static void put_on_floor(Reader *reader, Region *floor, Vec2 *point, Where where,
                         const char *what) {
    if (region_contains(floor, *point)) return;
    int64_t corners = 0;
    EACH (const Points, room, floor->fills) {
        if (room->count < 3) return; // that room is the mistake, and has been reported
        corners += room->count;
    }
    if (!reader_afford(reader, floor->edges.count ? 30 * corners : corners * corners, where))
        return;
    if (!floor->edges.count) *floor = region_trace(reader->scratch, floor->fills, floor->holes);
    const Vec2 moved = region_nearest(floor, *point, WALKER_RADIUS);
    const double gap = vec_distance(moved, *point) - WALKER_RADIUS;
    if (gap > FORGIVEN_GAP + WALKER_RADIUS / 2)
        diagnose(reader->diagnostics, SEVERITY_WARNING, where,
                 "%s is %.0f units off the floor, and was moved onto it", what, gap);
    *point = moved;
}

static void fold_rooms(Reader *reader, Interior *interior) {
    const Room *drawn = NULL;
    EACH (const Room, room, interior->rooms) {
        if (room->polygon.count) drawn = room;
        interior->is_furnished |= room->kind && !room->polygon.count;
        EACH (Person, person, room->people) {
            person->room = room->id;
            *LIST_PUSH(reader->arena, interior->people) = *person;
        }
    }
    if (interior->is_furnished && drawn)
        reader_error(reader, drawn->where,
                     "this room has a shape, and another has only a \"kind\"; give every room a "
                     "shape, or none");
    if (interior->is_furnished && interior->rooms.count > MOST_FURNISHED_ROOMS)
        reader_error(reader, interior->where,
                     "an interior that furnishes itself has more rooms than the limit of 30");
}

// The way to the ship and the ways to other interiors get a portal each.
static void split_entrance(Arena *arena, Interior *interior) {
    const Portal entrance = interior->entrance;
    if (entrance.to_ship || !entrance.leads_to.count)
        *LIST_PUSH(arena, interior->portals) =
            (Portal){.to_ship = entrance.to_ship, .where = entrance.where};
    EACH (Link, link, entrance.leads_to)
        *LIST_PUSH(arena, interior->portals) =
            (Portal){.leads_to = {link, 1, 1}, .where = link->where};
}

static void finish_interior(Reader *reader, const Json *json, void *record) {
    Interior *interior = record;
    if (!interior->label) interior->label = passage_name_from_id(reader, interior->id);
    derived_ids_assign(reader, &room_id_rule, interior->rooms.items, interior->rooms.count);
    fold_rooms(reader, interior);
    IdsInUse ids = {0};
    EACH (Person, person, interior->people)
        ids_assign(reader, &ids, &person->id, person->name, person->where);
    interior->has_entrance = json_get(json, "entrance") != NULL;
    interior->entrance.where = where_of(json, "entrance");
    if (json_get(json, "spawn")) interior->spawn_at = where_of(json, "spawn");
}

void interior_lay_out(Reader *reader, Interior *interior, Rect usual_floor) {
    if (interior->is_furnished && !interior->portals.count) split_entrance(reader->arena, interior);
    if (interior->is_furnished && !interior->rooms.items[0].polygon.count) return;
    if (!interior->rooms.count)
        *LIST_PUSH(reader->arena, interior->rooms) =
            (Room){.id = "room", .polygon = polygon_from_rect(reader->arena, usual_floor)};

    Region floor = {.fills = interior_floor(reader->scratch, interior)};
    int corners = 4 * (interior->people.count + interior->portals.count);
    EACH (const Structure, structure, interior->structures)
        corners += structure->building_type ? 4 : 0;
    EACH (const Points, polygon, floor.fills) corners += polygon->count;
    if (corners > CORNER_LIMIT) {
        reader_error(reader, interior->where,
                     "this interior has more corners than the limit of 4,000 (a circle counts 40; "
                     "a prop, person or portal 4)");
        return;
    }
    if (!interior->portals.count) {
        if (!interior->has_entrance)
            interior->entrance.at = rect_center(polygon_bounds(interior->rooms.items[0].polygon));
        interior->entrance.is_placed = true;
        *LIST_PUSH(reader->arena, interior->portals) = interior->entrance;
    }
    EACH (Portal, portal, interior->portals)
        if (portal->is_placed)
            put_on_floor(reader, &floor, &portal->at, portal->where, "this portal");
        else
            reader_error(reader, portal->where, "a portal needs \"x\" and \"y\"");
    EACH (Person, person, interior->people)
        if (person->is_placed)
            put_on_floor(reader, &floor, &person->at, person->where, person->name);
    const Portal *dock = interior_portal_to(interior, NULL);
    if (!dock) dock = interior->portals.items;
    if (interior->spawn_at.file)
        put_on_floor(reader, &floor, &interior->spawn, interior->spawn_at, "the spawn");
    else if (dock)
        interior->spawn = dock->at;
}

static const char *const size_names[] = {"medium", "small", "large", NULL};

static const Field look_fields[] = {
    ONE(InteriorLook, culture, "Its colours and walls.", .refers = NAME_CULTURE),
    ONE(InteriorLook, flooring, "Its floor.", .key = "floor_pattern", .record = &flooring_record),
    ONE(InteriorLook, crowd, "How many unnamed people are about. -1 leaves it as it is.", .min = -1,
        .max = 100, .fallback = -1),
    GATE_FIELDS(InteriorLook),
};
static const Record interior_look_record =
    RECORD(InteriorLook, look_fields, "a look of an interior");

static const Field interior_fields[] = {
    ID(Interior),
    WHERE(Interior),
    ONE(Interior, label, "Its name. Default: its key.", .words = WORDS_NAME),
    ONE(Interior, description, "Shown when choosing where to go.", .words = WORDS_PROSE),
    ONE(Interior, culture, "Its colours.", .refers = NAME_CULTURE),
    ONE(Interior, setting,
        "How its walls and surroundings are drawn. Default: its key, if that is one of these; else "
        "`station` on a station; and on a moon `city`, or `wilderness` with fewer than 3 people.",
        .choices = setting_names, .forgiving = true),
    ONE(Interior, flooring, "Default: its culture's, or what suits the setting.",
        .key = "floor_pattern", .record = &flooring_record, .forgiving = true),
    ONE(Interior, space_backdrop, "Whether space shows outside a station's walls.",
        .fallback = true, .forgiving = true),
    ONE(Interior, crowd,
        "How many unnamed people are about. With -1, as many as suit its size, or none with fewer "
        "than 3 people.",
        .min = -1, .max = 100, .fallback = -1, .forgiving = true),
    MANY(Interior, rooms,
         "The floor is their union. With none, it is 1600 by 1200, or 1600 by 1600 on a moon.",
         .record = &room_record),
    ONE(Interior, size, "Of one that [furnishes itself](ports.md).", .choices = size_names,
        .forgiving = true),
    ONE(Interior, layout, "Of the same: another number gives another layout.", .forgiving = true),
    MANY(Interior, portals, "The ways out.", .record = &portal_record),
    ONE(Interior, entrance.at,
        "With no `portals`, the one portal. Default: the middle of the first room.",
        .key = "entrance"),
    MANY(Interior, entrance.leads_to, "Where the entrance leads.", .key = "connected_locations",
         .parse = parse_link, .form = "interior"),
    ONE(Interior, entrance.to_ship, "Whether the entrance leads to the ship.",
        .key = "return_to_ship", .fallback = true),
    ONE(Interior, spawn, "Where a game that starts here begins. Default: the way to the ship."),
    MANY(Interior, structures, "Props and scenery.", .record = &structure_record),
    MANY(Interior, decorations, "Paint, light and signs.", .record = &decoration_record,
         .forgiving = true),
    MANY(Interior, people, "Who is here.", .key = "npcs", .record = &person_record),
    MANY(Interior, looks, "Other ways that it can look. The first whose gates hold wins.",
         .most = 20, .first_wins = true, .record = &interior_look_record),
    EFFECTS(Interior, on_enter, "Run each time the pilot comes in."),
    EFFECTS(Interior, on_exit, "Run each time the pilot leaves."),
};
const Record interior_record = RECORD(Interior, interior_fields, "an interior", .or_file = true,
                                      .is_art_key = art_keys_by_word, .finish = finish_interior);

// Two entries with one name are one person, in different parts of the plot.
bool interior_is_lonely(const Interior *interior) {
    const char *first = NULL, *second = NULL;
    EACH (const Person, person, interior->people) {
        if (person->prop.art || (person->original && !person->posts.count) ||
            text_equal(person->name, first) || text_equal(person->name, second))
            continue;
        if (second) return false;
        second = first;
        first = person->name;
    }
    return true;
}

const Person *interior_person(const Interior *interior, const char *id) {
    EACH (const Person, person, interior->people)
        if (text_equal(person->id, id)) return person;
    return NULL;
}

const Room *interior_main_room(const Interior *interior) {
    return &interior->rooms.items[interior->main_room];
}

const Room *interior_room(const Interior *interior, const char *name) {
    EACH (const Room, room, interior->rooms)
        if (text_equal(room->id, name)) return room;
    EACH (const Room, room, interior->rooms)
        if (name && (text_equal(room->label, name) || text_equal(room->kind, name))) return room;
    return NULL;
}

const Room *interior_expect_room(Reader *reader, const Interior *interior, const char *name,
                                 Where where) {
    const Room *found = interior_room(interior, name);
    if (found || !name) return found;
    NearestName nearest = {.typed = name};
    EACH (const Room, room, interior->rooms) nearest_consider(&nearest, room->id);
    reader_error(reader, where, "this interior has no room \"%s\"%s", name,
                 nearest_hint(reader->scratch, &nearest));
    return NULL;
}

bool portal_leads_to(const Portal *portal, const char *sibling) {
    EACH (const Link, link, portal->leads_to)
        if (text_equal(link->id, sibling)) return true;
    return !sibling && portal->to_ship;
}

const Portal *interior_portal_to(const Interior *interior, const char *sibling) {
    EACH (const Portal, portal, interior->portals)
        if (portal_leads_to(portal, sibling)) return portal;
    return NULL;
}
