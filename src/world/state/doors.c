#include "world/state/doors.h"

#include "world/state/gates.h"

typedef struct {
    const Interior *interior;
    DoorRoute first; // of the walk that reaches it
} Reached;

DoorRoute site_way(const World *world, const Site *site, const Interior *from, const char *goal) {
    Arena scratch = {0};
    Index seen = {0};
    LIST(Reached) queue = {0};
    DoorRoute found = {0};
    *LIST_PUSH(&scratch, queue) = (Reached){.interior = from};
    for (int i = 0; i < queue.count && !found.portal; i++) {
        const Reached here = queue.items[i];
        EACH (const Portal, portal, here.interior->portals) {
            if (world && !gate_is_open(world, &portal->gate)) continue;
            if (!found.portal && portal_leads_to(portal, goal))
                found = i ? here.first : (DoorRoute){portal, goal};
            EACH (const Link, link, portal->leads_to)
                if (index_add(&scratch, &seen, link->id, link))
                    *LIST_PUSH(&scratch, queue) =
                        (Reached){site_interior(site, link->id),
                                  i ? here.first : (DoorRoute){portal, link->id}};
        }
    }
    arena_free(&scratch);
    return found;
}

bool interior_is_locked(const World *world, const Site *site, const Interior *interior) {
    bool has_a_way = false;
    EACH (const Interior, dock, site->interiors) {
        if (!interior_portal_to(dock, NULL)) continue;
        if (dock == interior || site_way(world, site, dock, interior->id).portal) return false;
        has_a_way |= site_way(NULL, site, dock, interior->id).portal != NULL;
    }
    return has_a_way;
}
