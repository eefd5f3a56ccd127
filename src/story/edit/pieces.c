#include "story/edit/pieces.h"

#include "story/derived_ids.h"
#include "story/edit/additions.h"

static const double SMALLEST = 24, FIGURE_HEIGHT = 44, GAP_AT_FEET = 10, SMALLEST_ROOM = 20;

Json *edit_object(Arena *arena, const char *key, const char *text) {
    Json *object = json_new(arena, JSON_OBJECT);
    if (text) json_add(object, key, json_text(arena, text));
    return object;
}

// Adding 0 turns a negative zero positive.
static Json *number(Arena *arena, double value) {
    return json_number(arena, round(value * 1000) / 1000 + 0);
}

Json *edit_numbers(Arena *arena, const double *numbers, int count) {
    Json *list = json_new(arena, JSON_ARRAY);
    for (int i = 0; i < count; i++) json_add(list, NULL, number(arena, numbers[i]));
    return list;
}

Json *edit_point(Arena *arena, Vec2 point) {
    return edit_numbers(arena, (double[]){point.x, point.y}, 2);
}

Json *edit_rect(Arena *arena, Rect rect) {
    return edit_numbers(arena, (double[]){rect.x, rect.y, rect.w, rect.h}, 4);
}

Json *edit_placed(Arena *arena, Json *object, EditStage stage, Vec2 at) {
    if (stage.system && !stage.interior) at = vec(at.x / SYSTEM_SIZE.x, at.y / SYSTEM_SIZE.y);
    json_add(object, "x", number(arena, at.x));
    json_add(object, "y", number(arena, at.y));
    return object;
}

// In the form that `old` has, which may be NULL.
static Json *point_like(Arena *arena, const Json *old, Vec2 point) {
    if (!old || old->kind != JSON_OBJECT) return edit_point(arena, point);
    return edit_placed(arena, json_new(arena, JSON_OBJECT), (EditStage){0}, point);
}

static Json *points_like(Arena *arena, const Json *old, Points points) {
    Json *list = json_new(arena, JSON_ARRAY);
    EACH (const Vec2, point, points)
        json_add(list, NULL, point_like(arena, old ? old->first : NULL, *point));
    return list;
}

static bool is_rectangle(Points polygon) {
    const Vec2 *p = polygon.items;
    return polygon.count == 4 && p[0].y == p[1].y && p[1].x == p[2].x && p[2].y == p[3].y &&
           p[3].x == p[0].x;
}

Json *edit_room_shape(Arena *arena, const Room *room) {
    Json *shape = edit_object(arena, "shape", room->radius > 0 ? "circle" : NULL);
    if (room->radius > 0) {
        json_add(shape, "center", edit_point(arena, room->center));
        json_add(shape, "radius", number(arena, room->radius));
    } else if (is_rectangle(room->polygon)) {
        json_add(shape, "rect", edit_rect(arena, polygon_bounds(room->polygon)));
    } else {
        json_add(shape, "polygon", points_like(arena, NULL, room->polygon));
    }
    return shape;
}

const char *edit_free_id(Arena *arena, const char *name, Texts taken) {
    const char *stem = text_or(derived_id_words(arena, name), "new"), *id = stem;
    for (int number = 2; texts_has(taken, id); number++)
        id = text_format(arena, "%s_%d", stem, number);
    return id;
}

// Listing

static void add(Arena *arena, EditPieces *pieces, const char *kind, int nth, EditPiece piece) {
    piece.id =
        text_format(arena, "%s/%s", kind, piece.id ? piece.id : text_format(arena, "%d", nth + 1));
    *LIST_PUSH(arena, *pieces) = piece;
}

static Rect standing(Vec2 feet, double width, double depth, double height) {
    width = fmax(width, SMALLEST);
    return (Rect){feet.x - width / 2, feet.y - depth / 2 - height, width,
                  fmax(depth + height, SMALLEST)};
}

static Points moved(Arena *arena, Points points, Vec2 by) {
    LIST_UNSHARE(arena, points);
    EACH (Vec2, point, points) *point = vec_add(*point, by);
    return points;
}

static Rect prop_reach(Arena *arena, const Story *story, const Structure *prop) {
    const BuildingType *type = story_building_type(story, prop->building_type);
    if (!type && prop->points.count) return polygon_bounds(moved(arena, prop->points, prop->at));
    return type ? standing(prop->at, type->footprint.width, type->footprint.depth,
                           fmin(FIGURE_HEIGHT, fmax(type->height, SMALLEST)))
                : standing(prop->at, 0, 0, SMALLEST);
}

// One of the cast has a place of their own only where they start.
static bool lives_here(const Person *person, Vec2 *at) {
    *at = person->at;
    EACH (const Post, post, person->posts) {
        *at = post->at;
        if (post->is_home) return true;
    }
    return !person->original;
}

static void list_port(Arena *arena, EditStage stage, EditPieces *pieces) {
    const Interior *interior = stage.interior;
    EACH (const Room, room, interior->rooms) {
        const Rect bounds = polygon_bounds(room->polygon);
        add(arena, pieces, "room", (int)(room - interior->rooms.items),
            (EditPiece){PIECE_ROOM, NULL, text_or(room->label, "Room"), vec(bounds.x, bounds.y),
                        bounds, room->where, .room = room});
    }
    EACH (const Decoration, decoration, interior->decorations)
        if (decoration->type)
            add(arena, pieces, "decoration", (int)(decoration - interior->decorations.items),
                (EditPiece){PIECE_DECORATION, NULL,
                            text_or(decoration->text,
                                    text_from_id(arena, decoration_names[decoration->type])),
                            decoration->at, rect_around(decoration->at, SMALLEST, SMALLEST),
                            decoration->where, .decoration = decoration});
    EACH (const Structure, prop, interior->structures)
        add(arena, pieces, "prop", (int)(prop - interior->structures.items),
            (EditPiece){PIECE_PROP, NULL,
                        text_from_id(arena, text_or(prop->building_type, "scenery")), prop->at,
                        prop_reach(arena, stage.story, prop), prop->where, .prop = prop});
    EACH (const Portal, portal, interior->portals)
        add(arena, pieces, "portal", (int)(portal - interior->portals.items),
            (EditPiece){PIECE_PORTAL, NULL, portal->to_ship ? "Way to the ship" : "Portal",
                        portal->at, rect_around(portal->at, 2 * SMALLEST, 2 * SMALLEST),
                        portal->where, .portal = portal});
    EACH (const Person, person, interior->people) {
        Vec2 at;
        if (lives_here(person, &at))
            add(arena, pieces, "person", 0,
                (EditPiece){PIECE_PERSON, person->id, person->name, at,
                            standing(at, 0, GAP_AT_FEET, FIGURE_HEIGHT - GAP_AT_FEET),
                            person->where, .person = person});
    }
}

static EditPiece body_piece(PieceKind kind, const char *id, const Body *body) {
    return (EditPiece){
        kind,       id, body->name, body->at, rect_around(body->at, 2 * body->size, 2 * body->size),
        body->where};
}

static void list_space(Arena *arena, const System *system, EditPieces *pieces) {
    EACH (const Feature, feature, system->terrain)
        add(arena, pieces, "terrain", (int)(feature - system->terrain.items),
            (EditPiece){
                PIECE_TERRAIN, NULL,
                text_or(feature->name, text_from_id(arena, terrain_kind_names[feature->kind])),
                feature->at, rect_around(feature->at, feature->radius, feature->radius),
                feature->where});
    if (system->star.where.file)
        add(arena, pieces, "planet", 0, body_piece(PIECE_PLANET, "star", &system->star));
    EACH (const Body, body, system->bodies)
        add(arena, pieces, "planet", (int)(body - system->bodies.items),
            body_piece(PIECE_PLANET, NULL, body));
    EACH (const Site, site, system->sites)
        add(arena, pieces, "site", 0, body_piece(PIECE_SITE, site->id, &site->body));
    EACH (const ShipPlan, plan, system->residents)
        add(arena, pieces, "ship", (int)(plan - system->residents.items),
            (EditPiece){PIECE_SHIP, NULL, text_or(plan->name, plan->id), plan->at,
                        rect_around(plan->at, 4 * SMALLEST, 4 * SMALLEST), plan->where,
                        .ship = plan});
}

EditPieces pieces_of(Arena *arena, EditStage stage) {
    EditPieces pieces = {0};
    if (stage.interior) list_port(arena, stage, &pieces);
    if (stage.system && !stage.interior) list_space(arena, stage.system, &pieces);
    EACH (const System, system, stage.story->systems)
        if (!stage.system)
            add(arena, &pieces, "system", 0,
                (EditPiece){PIECE_SYSTEM, system->id, system->name, system->map_position,
                            rect_around(system->map_position, 0, 0), system->where,
                            .system = system});
    return pieces;
}

// Changing

void interior_write_out_rooms(Revision *revision, const Interior *interior) {
    if (!interior->rooms.items[0].where.file)
        revision_append(revision, revision_find(revision, interior->where), "rooms",
                        edit_room_shape(revision->arena, interior->rooms.items));
}

static bool is_entrance(const Revision *revision, const Interior *interior) {
    const Json *portals = json_get(revision_find(revision, interior->where), "portals");
    return !portals || !portals->count;
}

void interior_write_out_portals(Revision *revision, const Interior *interior) {
    if (!is_entrance(revision, interior)) return;
    EACH (const Portal, portal, interior->portals) {
        Texts leads_to = {0};
        EACH (const Link, link, portal->leads_to) *LIST_PUSH(revision->arena, leads_to) = link->id;
        revision_append(revision, revision_find(revision, interior->where), "portals",
                        addition_portal(revision->arena, portal->at, portal->to_ship, leads_to));
    }
}

static void set_members(Revision *revision, const Json *object, const char *shorthand,
                        const Json *members) {
    JSON_EACH (member, members) revision_set(revision, object, shorthand, member->key, member);
}

// In the keys, and the forms, that it is written with.
static Json *shape_like(Arena *arena, const Json *old, Room room) {
    Json *shape = json_new(arena, JSON_OBJECT);
    if (room.radius > 0) {
        json_add(shape, "center", point_like(arena, json_get(old, "center"), room.center));
        json_add(shape, "radius", number(arena, room.radius));
    } else if (json_get(old, "polygon")) {
        json_add(shape, "polygon", points_like(arena, json_get(old, "polygon"), room.polygon));
    } else {
        json_add(shape, "rect", edit_rect(arena, polygon_bounds(room.polygon)));
    }
    return shape;
}

// The members that put it there. `old` is how it is written now.
static Json *place_like(Arena *arena, EditStage stage, const EditPiece *piece, const Json *old,
                        Vec2 to) {
    const Vec2 by = vec_sub(to, piece->at);
    Json *members = json_new(arena, JSON_OBJECT);
    if (piece->room)
        return shape_like(arena, old,
                          (Room){.polygon = moved(arena, piece->room->polygon, by),
                                 .center = vec_add(piece->room->center, by),
                                 .radius = piece->room->radius});
    const char *key = piece->system                                    ? "star_map_position"
                      : json_get(old, "center") && !json_get(old, "x") ? "center"
                                                                       : NULL;
    if (key)
        json_add(members, key, point_like(arena, json_get(old, key), to));
    else
        edit_placed(arena, members, stage, to);
    if (piece->decoration && json_get(old, "to"))
        json_add(members, "to",
                 point_like(arena, json_get(old, "to"), vec_add(piece->decoration->to, by)));
    return members;
}

static void move_alone(Revision *revision, EditStage stage, const EditPiece *piece, Vec2 to) {
    Arena *arena = revision->arena;
    const Json *interior = stage.interior ? revision_find(revision, stage.interior->where) : NULL;
    if (piece->portal && stage.interior && is_entrance(revision, stage.interior)) {
        revision_set(revision, interior, NULL, "entrance",
                     point_like(arena, json_get(interior, "entrance"), to));
        return;
    }
    const Json *old = revision_find(revision, piece->where),
               *place = place_like(arena, stage, piece, old, to);
    if (piece->room && !old)
        revision_append(revision, interior, "rooms", place);
    else
        set_members(revision, old, NULL, place);
}

// A room takes with it what stands in it and in no other.
static bool goes_with(const Interior *interior, const Room *room, const EditPiece *piece) {
    EACH (const Room, other, interior->rooms)
        if (polygon_contains(other->polygon, piece->at) != (other == room)) return false;
    return !piece->room;
}

void piece_move(Revision *revision, EditStage stage, EditPieces all, const EditPiece *piece,
                Vec2 to) {
    move_alone(revision, stage, piece, to);
    EACH (const EditPiece, other, all)
        if (piece->room && goes_with(stage.interior, piece->room, other))
            move_alone(revision, stage, other, vec_add(other->at, vec_sub(to, piece->at)));
}

void piece_copy(Revision *revision, EditStage stage, const EditPiece *piece, Vec2 to) {
    static const char *const lists[] = {[PIECE_ROOM] = "rooms",
                                        [PIECE_DECORATION] = "decorations",
                                        [PIECE_PROP] = "structures",
                                        [PIECE_PORTAL] = "portals",
                                        [PIECE_PERSON] = "npcs",
                                        [PIECE_TERRAIN] = "terrain",
                                        [PIECE_PLANET] = "celestial_bodies",
                                        [PIECE_SHIP] = "ai_ships",
                                        [PIECE_SYSTEM] = NULL};
    Arena *arena = revision->arena;
    const Json *old = revision_find(revision, piece->where);
    if (!lists[piece->kind] || !old || old->kind != JSON_OBJECT ||
        (piece->portal && stage.interior && is_entrance(revision, stage.interior)) ||
        (piece->person && piece->person->original)) {
        revision_refuse(revision, "There can be only one of that. Add another from the palette");
        return;
    }
    const Json *place = place_like(arena, stage, piece, old, to);
    Json *copy = json_new(arena, JSON_OBJECT);
    JSON_EACH (member, old) {
        const Json *value = json_get(place, member->key) ? json_get(place, member->key) : member;
        if (text_equal(member->key, "name") && member->kind == JSON_TEXT)
            value = json_text(arena, addition_free_name(arena, stage, member->text));
        if (!text_equal(member->key, "id") && !text_equal(member->key, "npcs") &&
            !text_equal(member->key, "pilot"))
            json_add(copy, member->key, arena_copy(arena, value, sizeof *value));
    }
    JSON_EACH (member, place)
        if (!json_get(copy, member->key))
            json_add(copy, member->key, arena_copy(arena, member, sizeof *member));
    revision_append(
        revision,
        revision_find(revision, stage.interior ? stage.interior->where : stage.system->where),
        lists[piece->kind], copy);
}

void piece_delete(Revision *revision, EditStage stage, const EditPiece *piece) {
    if ((piece->portal && stage.interior->portals.count == 1) ||
        (piece->room && stage.interior->rooms.count == 1))
        revision_refuse(revision, piece->room ? "A port needs at least one room"
                                              : "A port needs at least one portal");
    for (int i = 0; piece->system && i < piece->system->links.count; i++)
        lane_remove(revision, story_system(stage.story, piece->system->links.items[i]),
                    piece->system);
    revision_remove(revision, revision_find(revision, piece->where));
}

const char *piece_name_key(const EditPiece *piece) {
    if (piece->decoration) return piece->decoration->type == DECORATION_SIGN ? "text" : NULL;
    if (piece->room) return piece->where.file ? "label" : NULL;
    return piece->prop || piece->portal ? NULL : "name";
}

// Saves and other files may know it by the id that its old name gave it. Nothing does yet, if that
// name was the editor's own.
void piece_rename(Revision *revision, const EditPiece *piece, const char *name) {
    Arena *arena = revision->arena;
    const Json *old = revision_find(revision, piece->where);
    const char *id = piece->room   ? (piece->room->label ? piece->room->id : NULL)
                     : piece->ship ? piece->ship->id
                     : piece->person && !piece->person->original ? piece->person->id
                                                                 : NULL;
    revision_set(revision, old, piece->room ? "kind" : NULL, piece_name_key(piece),
                 json_text(arena, name));
    if (id && !json_get(old, "id") && !text_after(piece->name, NEW_PERSON) &&
        !text_after(piece->name, NEW_ROOM))
        revision_set(revision, old, piece->room ? "kind" : NULL, "id", json_text(arena, id));
}

Points room_handles(Arena *arena, const Room *room) {
    if (room->radius <= 0) return room->polygon;
    Points rim = {0};
    *LIST_PUSH(arena, rim) = vec_add(room->center, vec(room->radius, 0));
    return rim;
}

static Room reshaped(Arena *arena, const Room *room, int handle, Vec2 to) {
    Room result = *room;
    if (room->radius > 0) {
        result.radius = fmax(SMALLEST_ROOM, round(vec_distance(room->center, to)));
        result.polygon = polygon_from_circle(arena, room->center, result.radius);
    } else if (is_rectangle(room->polygon)) {
        const Vec2 fixed = room->polygon.items[(handle + 2) % 4];
        result.polygon =
            polygon_from_rect(arena, (Rect){fmin(fixed.x, to.x), fmin(fixed.y, to.y),
                                            fmax(SMALLEST_ROOM, fabs(to.x - fixed.x)),
                                            fmax(SMALLEST_ROOM, fabs(to.y - fixed.y))});
    } else {
        LIST_UNSHARE(arena, result.polygon);
        result.polygon.items[handle] = to;
    }
    return result;
}

Points room_reshaped(Arena *arena, const Room *room, int handle, Vec2 to) {
    return reshaped(arena, room, handle, to).polygon;
}

void room_reshape(Revision *revision, const Interior *interior, const Room *room, int handle,
                  Vec2 to) {
    const Json *old = revision_find(revision, room->where);
    const Json *shape =
        shape_like(revision->arena, old, reshaped(revision->arena, room, handle, to));
    if (old)
        set_members(revision, old, NULL, shape);
    else
        revision_append(revision, revision_find(revision, interior->where), "rooms", shape);
}
