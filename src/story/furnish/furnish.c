// Settles which rooms there are and who is in each, and then takes the other steps.
#include "story/furnish/furnish.h"

#include "story/furnish/draft.h"

enum { ROOMS_FOR_A_HUB = 3, SPARE_ROOMS = 2 };

static const RoomKind *kind_of(const Draft *draft, const Room *room) {
    return story_room_kind(draft->story, room->kind);
}

static bool has_use(const Draft *draft, RoomUse use) {
    EACH (const Room, room, draft->interior->rooms)
        if (kind_of(draft, room)->use == use) return true;
    return false;
}

// One of the story's kinds with that use that the interior lacks, if there is any.
static void add_room(Draft *draft, RoomUse use) {
    const RoomKind *picked = NULL;
    uint64_t best = 0;
    const uint64_t draw = random_next(&draft->random);
    EACH (const RoomKind, kind, draft->story->room_kinds) {
        const uint64_t lot = hash_text(draw, kind->id);
        if (kind->use != use || interior_room(draft->interior, kind->id) || lot < best) continue;
        picked = kind;
        best = lot;
    }
    if (picked)
        *LIST_PUSH(draft->reader->arena, draft->interior->rooms) =
            (Room){.id = picked->id, .kind = picked->id};
}

static void add_usual_rooms(Draft *draft) {
    const Interior *interior = draft->interior;
    const Portal *to_ship = interior_portal_to(interior, NULL);
    if (interior->setting == SETTING_WILDERNESS) return;
    for (int i = 0; interior->size == PORT_LARGE && i < SPARE_ROOMS; i++)
        add_room(draft, ROOM_USE_SPARE);
    if (interior->size != PORT_SMALL && interior->rooms.count >= ROOMS_FOR_A_HUB &&
        !has_use(draft, ROOM_USE_HUB))
        add_room(draft, ROOM_USE_HUB);
    if (to_ship && !to_ship->room && !has_use(draft, ROOM_USE_DOCK)) add_room(draft, ROOM_USE_DOCK);
}

// NULL when there is none.
static Chamber *chamber_with_use(const Draft *draft, RoomUse use) {
    EACH (Chamber, chamber, draft->chambers)
        if (chamber->kind->use == use) return chamber;
    return NULL;
}

static Chamber *find_hub(const Draft *draft) {
    Chamber *hub = chamber_with_use(draft, ROOM_USE_HUB);
    EACH (Chamber, chamber, draft->chambers)
        if (!hub && chamber->kind->use != ROOM_USE_DOCK) hub = chamber;
    return hub ? hub : draft->chambers.items;
}

static Chamber *chamber_named(const Draft *draft, const char *name, Chamber *otherwise) {
    const Room *room = interior_room(draft->interior, name);
    return room ? &draft->chambers.items[room - draft->interior->rooms.items] : otherwise;
}

static void count_in(Chamber *chamber, const Person *person) {
    ++*(person_keeps_counter(person) ? &chamber->keepers : &chamber->others);
}

static void count_people(const Draft *draft) {
    EACH (const Person, person, draft->interior->people) {
        if (!person->original) count_in(chamber_named(draft, person->room, draft->hub), person);
        EACH (const Post, post, person->posts)
            count_in(chamber_named(draft, post->room, draft->hub), person);
    }
}

// By portal: the chamber that it is in.
static Chamber *const *assign_portals(Draft *draft) {
    const Interior *interior = draft->interior;
    Chamber **chambers = ARENA_ARRAY(&draft->scratch, Chamber *, interior->portals.count);
    Chamber *dock = chamber_with_use(draft, ROOM_USE_DOCK);
    for (int i = 0; i < interior->portals.count; i++) {
        const Portal *portal = &interior->portals.items[i];
        interior_expect_room(draft->reader, interior, portal->room, portal->where);
        chambers[i] =
            chamber_named(draft, portal->room, portal->to_ship && dock ? dock : draft->hub);
        chambers[i]->portals++;
        if (portal->to_ship && !draft->dock) draft->dock = chambers[i];
    }
    return chambers;
}

bool furnish(Reader *reader, const Story *story, Interior *interior, uint64_t seed) {
    enum { WORK_A_ROOM = 2000, MOST_ROOMS = 40 };
    EACH (const Room, room, interior->rooms)
        if (room->polygon.count || !story_room_kind(story, room->kind)) return false;
    const int64_t things = interior->rooms.count + interior->people.count + interior->portals.count;
    if (interior->rooms.count > MOST_ROOMS ||
        !reader_afford(reader, WORK_A_ROOM * things, interior->where))
        return false;
    seed = hash_number(seed, (uint64_t)interior->layout);
    Draft draft = {reader, story, interior, .random = {seed}};
    add_usual_rooms(&draft);
    for (int i = 0; i < interior->rooms.count; i++) {
        Room *room = &interior->rooms.items[i];
        room->label = room->label ? room->label : kind_of(&draft, room)->name;
        *LIST_PUSH(&draft.scratch, draft.chambers) =
            (Chamber){i, kind_of(&draft, room), {hash_text(seed, room->id)}};
    }
    draft.hub = find_hub(&draft);
    interior->main_room = draft.hub->room;
    count_people(&draft);
    Chamber *const *portals = assign_portals(&draft);
    draft_floor_plan(&draft);
    EACH (Chamber, chamber, draft.chambers)
        (reader->memo ? draft_remembered_furniture : draft_furniture)(&draft, chamber, portals);
    arena_free(&draft.scratch);
    interior_lay_out(reader, interior, (Rect){0});
    return true;
}
