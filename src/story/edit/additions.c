#include "story/edit/additions.h"

static const double DOOR_WIDTH = 60, DOOR_REACH = 400, DOOR_OVERLAP = 20, DOOR_STEP = 5;
static const Rect FIRST_ROOM = {0, 0, 400, 280};
static const Vec2 FIRST_PORTAL = {70, 200};

Json *addition_portal(Arena *arena, Vec2 at, bool to_ship, Texts leads_to) {
    Json *portal = edit_placed(arena, json_new(arena, JSON_OBJECT), (EditStage){0}, at);
    if (to_ship) json_add(portal, "return_to_ship", json_bool(arena, true));
    Json *links = leads_to.count
                      ? json_add(portal, "connected_locations", json_new(arena, JSON_ARRAY))
                      : NULL;
    EACH (const Text, id, leads_to) json_add(links, NULL, json_text(arena, *id));
    return portal;
}

const char *addition_free_name(Arena *arena, EditStage stage, const char *name) {
    const EditPieces pieces = pieces_of(arena, stage);
    Texts taken = {0};
    EACH (const EditPiece, piece, pieces) {
        texts_add(arena, &taken, piece->name);
        if (piece->person) texts_add(arena, &taken, piece->person->id);
    }
    const char *unused = name;
    for (int number = 2; texts_has(taken, unused); number++)
        unused = text_format(arena, "%s %d", name, number);
    return unused;
}

static bool is_floor(const Interior *interior, Vec2 at) {
    EACH (const Room, room, interior->rooms)
        if (polygon_contains(room->polygon, at)) return true;
    return false;
}

// How far it is that way until the floor is there, or is not. Past DOOR_REACH for never.
static double distance_until(const Interior *interior, Vec2 from, Vec2 way, bool wants_floor) {
    int steps = 0;
    while (steps * DOOR_STEP <= DOOR_REACH &&
           is_floor(interior, vec_along(from, way, steps * DOOR_STEP)) != wants_floor)
        steps++;
    return steps * DOOR_STEP;
}

Rect doorway_at(const Interior *interior, Vec2 at) {
    static const Vec2 ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    Rect best = {0};
    double least = DOOR_REACH;
    for (const Vec2 *way = ways; way < ways + COUNT_OF(ways); way++) {
        const double to_gap = distance_until(interior, at, *way, false);
        const Vec2 gap = vec_along(at, *way, to_gap);
        const double ahead = distance_until(interior, gap, *way, true),
                     behind = distance_until(interior, gap, vec_scale(*way, -1), true);
        if (to_gap + ahead + behind >= least) continue;
        least = to_gap + ahead + behind;
        const double length = ahead + behind + 2 * DOOR_OVERLAP;
        best = rect_around(vec_along(gap, *way, (ahead - behind) / 2),
                           way->x != 0 ? length : DOOR_WIDTH, way->x != 0 ? DOOR_WIDTH : length);
    }
    return best;
}

static Json *list_of(Arena *arena, Json *item) {
    Json *list = json_new(arena, JSON_ARRAY);
    json_add(list, NULL, item);
    return list;
}

// One room, with a way back to the interior `outside`, or with none to the ship.
static Json *new_interior(Arena *arena, const char *label, const char *outside) {
    Json *interior = edit_object(arena, "label", label), *room = edit_object(arena, "label", label);
    json_add(room, "rect", edit_rect(arena, FIRST_ROOM));
    json_add(interior, "rooms", list_of(arena, room));
    json_add(interior, "portals",
             list_of(arena, addition_portal(arena, FIRST_PORTAL, !outside,
                                            (Texts){&outside, outside != NULL})));
    return interior;
}

static void add_portal(Revision *revision, EditStage stage, Vec2 at, const char *to) {
    interior_write_out_portals(revision, stage.interior);
    revision_append(revision, revision_find(revision, stage.interior->where), "portals",
                    addition_portal(revision->arena, at, !to, (Texts){&to, to != NULL}));
}

static void add_interior(Revision *revision, EditStage stage, Vec2 at, const char *label) {
    Arena *arena = revision->arena;
    Texts taken = {0};
    EACH (const Interior, interior, stage.site->interiors) texts_add(arena, &taken, interior->id);
    const char *id = edit_free_id(arena, label, taken);
    revision_set_within(revision, revision_find(revision, stage.site->body.where), "interiors", id,
                        new_interior(arena, label, stage.interior->id));
    add_portal(revision, stage, at, id);
}

static void add_room(Revision *revision, EditStage stage, Addition addition) {
    Arena *arena = revision->arena;
    const Rect area = addition.kind == ADD_DOORWAY
                          ? doorway_at(stage.interior, vec(addition.area.x, addition.area.y))
                          : addition.area;
    if (area.w <= 0) revision_refuse(revision, "A doorway goes in the gap between two rooms");
    Json *room = edit_object(
        arena, "label",
        addition.kind == ADD_DOORWAY ? NULL : addition_free_name(arena, stage, NEW_ROOM));
    json_merge(room, edit_room_shape(arena, &(Room){.polygon = polygon_from_rect(arena, area),
                                                    .center = rect_center(area),
                                                    .radius = addition.kind == ADD_ROUND_ROOM
                                                                  ? fmin(area.w, area.h) / 2
                                                                  : 0}));
    interior_write_out_rooms(revision, stage.interior);
    revision_append(revision, revision_find(revision, stage.interior->where), "rooms", room);
}

static void add_site(Revision *revision, EditStage stage, Vec2 at, const char *name, bool is_moon) {
    Arena *arena = revision->arena;
    Texts taken = {0};
    EACH (const Site, site, stage.system->sites) texts_add(arena, &taken, site->id);
    Json *site = edit_placed(arena, edit_object(arena, "name", name), stage, at);
    if (is_moon) json_add(site, "kind", json_text(arena, "moon"));
    json_add(json_add(site, "interiors", json_new(arena, JSON_OBJECT)), "default",
             new_interior(arena, name, NULL));
    revision_set_within(revision, revision_find(revision, stage.system->where), "sites",
                        edit_free_id(arena, name, taken), site);
}

static void add_system(Revision *revision, EditStage stage, Vec2 at, const char *name) {
    Arena *arena = revision->arena;
    Texts taken = {0};
    EACH (const System, system, stage.story->systems) texts_add(arena, &taken, system->id);
    Json *system = edit_object(arena, "name", name);
    json_add(system, "star_map_position", edit_point(arena, at));
    Json *star = edit_placed(arena, json_new(arena, JSON_OBJECT), (EditStage){0}, vec(0.15, 0.2));
    json_add(star, "size", json_number(arena, 90));
    json_add(system, "central_star", star);
    revision_create(
        revision, text_format(arena, "systems/%s.json", edit_free_id(arena, name, taken)), system);
    // A story's only system is where it starts, without its saying so.
    const Json *manifest = revision_file(revision, "story.json");
    if (!json_get(manifest, "starting_system") && stage.story->systems.count == 1)
        revision_set(revision, manifest, NULL, "starting_system",
                     json_text(arena, stage.story->systems.items[0].id));
}

// Adds { KEY: TEXT, "x": ..., "y": ... } to that list of the stage, with `more` if there is any.
static void add_item(Revision *revision, EditStage stage, const char *list, Json *item, Vec2 at,
                     Json *more) {
    edit_placed(revision->arena, item, stage, at);
    if (more) json_merge(item, more);
    revision_append(
        revision,
        revision_find(revision, stage.interior ? stage.interior->where : stage.system->where), list,
        item);
}

void addition_make(Revision *revision, EditStage stage, Addition addition) {
    Arena *arena = revision->arena;
    const Vec2 at = {addition.area.x, addition.area.y};
    const char *variant = addition.variant;
    const bool stands = addition.kind >= ADD_PERSON && addition.kind <= ADD_INTERIOR;
    if (stands && !is_floor(stage.interior, at))
        revision_refuse(revision, "That needs a floor to stand on");
    switch (addition.kind) {
    case ADD_NOTHING: break;
    case ADD_ROOM:
    case ADD_ROUND_ROOM:
    case ADD_DOORWAY: add_room(revision, stage, addition); break;
    case ADD_PERSON:
        add_item(revision, stage, "npcs",
                 edit_object(arena, "name", addition_free_name(arena, stage, NEW_PERSON)), at,
                 edit_object(arena, "greeting", "Hello."));
        break;
    case ADD_PORTAL: add_portal(revision, stage, at, variant); break;
    case ADD_INTERIOR: add_interior(revision, stage, at, variant); break;
    case ADD_DECORATION:
        add_item(revision, stage, "decorations", edit_object(arena, "type", variant), at,
                 edit_object(arena, "text", text_equal(variant, "sign") ? "Sign" : NULL));
        break;
    case ADD_PROP:
        add_item(revision, stage, "structures", edit_object(arena, "building_type", variant), at,
                 NULL);
        break;
    case ADD_STATION:
    case ADD_MOON: add_site(revision, stage, at, variant, addition.kind == ADD_MOON); break;
    case ADD_PLANET:
        add_item(revision, stage, "celestial_bodies", edit_object(arena, "surface", variant), at,
                 NULL);
        break;
    case ADD_TERRAIN:
        add_item(revision, stage, "terrain", edit_object(arena, "kind", variant), at, NULL);
        break;
    case ADD_SHIP:
        add_item(revision, stage, "ai_ships", edit_object(arena, "ship_type", variant), at, NULL);
        break;
    case ADD_SYSTEM: add_system(revision, stage, at, variant); break;
    }
}

// Only the first, since removing one moves those after it.
void lane_remove(Revision *revision, const System *from, const System *to) {
    const Json *lanes = json_get(revision_find(revision, from->where), "links");
    for (const Json *lane = lanes ? lanes->first : NULL; lane; lane = lane->next) {
        const Json *end = lane->kind == JSON_TEXT ? lane : json_get(lane, "to");
        if (!end || !text_equal(end->text, to->id)) continue;
        revision_remove(revision, lane);
        return;
    }
}

void lane_toggle(Revision *revision, const System *a, const System *b) {
    if (texts_has(a->links, b->id)) {
        lane_remove(revision, a, b);
        lane_remove(revision, b, a);
        return;
    }
    // The end that is the author's own needs no patch.
    const bool from_b = path_is_inside(revision->folder, b->where.file) &&
                        !path_is_inside(revision->folder, a->where.file);
    revision_append(revision, revision_find(revision, (from_b ? b : a)->where), "links",
                    json_text(revision->arena, (from_b ? a : b)->id));
}

static void add_color(Arena *arena, Json *object, const char *key, Color color) {
    if (color.a)
        json_add(object, key,
                 json_text(arena, text_format(arena, "#%02X%02X%02X", color.r, color.g, color.b)));
}

static void write_out_room(Revision *revision, const Json *interior, const Room *room) {
    Arena *arena = revision->arena;
    const Json *written = revision_find(revision, room->where);
    Json *members = edit_object(arena, "id", room->label || written ? room->id : NULL);
    json_merge(members, edit_object(arena, "label", room->label));
    json_merge(members, edit_object(arena, "kind", written ? NULL : room->kind));
    json_merge(members, edit_room_shape(arena, room));
    add_color(arena, members, "floor_color", room->floor_color);
    if (room->flooring.pattern)
        json_add(members, "floor_pattern", json_text(arena, floor_names[room->flooring.pattern]));
    if (!written) revision_append(revision, interior, "rooms", members);
    JSON_EACH (member, members)
        if (written && !json_get(written, member->key))
            revision_set(revision, written, "kind", member->key, member);
}

static Json *decoration_json(Arena *arena, EditStage stage, const Decoration *decoration) {
    Json *json = edit_placed(arena, edit_object(arena, "type", decoration_names[decoration->type]),
                             stage, decoration->at);
    if (decoration->type == DECORATION_LANE)
        json_add(json, "to", edit_point(arena, decoration->to));
    if (decoration->radius >= 1)
        json_add(json, "radius", json_number(arena, round(decoration->radius)));
    if (decoration->depth >= 1) {
        json_add(json, "width", json_number(arena, decoration->width));
        json_add(json, "depth", json_number(arena, decoration->depth));
    }
    add_color(arena, json, "color", decoration->color);
    return json;
}

void interior_write_out(Revision *revision, EditStage stage) {
    Arena *arena = revision->arena;
    const Interior *interior = stage.interior;
    const Json *json = revision_find(revision, interior->where),
               *portals = json_get(json, "portals");
    const bool has_portals = portals && portals->count;
    const EditPieces pieces = pieces_of(arena, stage);
    if (stage.site->kind == SITE_MOON && !json_get(json, "setting"))
        revision_set(revision, json, NULL, "setting",
                     json_text(arena, setting_names[interior->setting]));
    interior_write_out_portals(revision, interior);
    EACH (const EditPiece, piece, pieces) {
        if (piece->room) write_out_room(revision, json, piece->room);
        if (piece->decoration && !piece->where.file)
            revision_append(revision, json, "decorations",
                            decoration_json(arena, stage, piece->decoration));
        // One that it was furnished with has the place of its room.
        if (piece->prop && piece->prop->building_type &&
            !json_get(revision_find(revision, piece->where), "building_type")) {
            Json *prop =
                edit_placed(arena, edit_object(arena, "building_type", piece->prop->building_type),
                            stage, piece->at);
            add_color(arena, prop, "color", piece->prop->color);
            revision_append(revision, json, "structures", prop);
        }
        if (piece->person || (piece->portal && has_portals))
            piece_move(revision, stage, (EditPieces){0}, piece, piece->at);
    }
}
