#include "author/model/pockets.h"

// A depth-first walk from the start. What hangs from a system is a pocket, unless a lane from it
// leads back above that system (Hopcroft and Tarjan).
typedef struct {
    int parent, next_link;
    int highest; // the least depth that a lane from it, or from what hangs from it, leads to
} WalkedSystem;

static bool is_gated(const System *from, const char *to) {
    EACH (const Lane, lane, from->lanes)
        if (text_equal(lane->to, to)) return true;
    return false;
}

static bool *find_near(Arena *arena, const Story *story) {
    bool *is_near = ARENA_ARRAY(arena, bool, story->systems.count);
    for (int i = 0; i < story->systems.count; i++)
        is_near[i] = !story->has_lanes && !story->systems.items[i].locked;
    Texts queue = {0};
    *LIST_PUSH(arena, queue) = story->start_at.system;
    for (int i = 0; i < queue.count; i++) {
        const System *system = story_system(story, queue.items[i]);
        if (system->locked || is_near[system - story->systems.items]) continue;
        is_near[system - story->systems.items] = true;
        EACH (const Text, link, system->links)
            if (!is_gated(system, *link)) *LIST_PUSH(arena, queue) = *link;
    }
    return is_near;
}

Pockets pockets_find(Arena *arena, const Story *story) {
    const System *systems = story->systems.items;
    const int count = story->systems.count,
              start = (int)(story_system(story, story->start_at.system) - systems);
    Pockets pockets = {ARENA_ARRAY(arena, int, count), ARENA_ARRAY(arena, int, count),
                       find_near(arena, story), ARENA_ARRAY(arena, int, count)};
    WalkedSystem *walked = ARENA_ARRAY(arena, WalkedSystem, count);
    int *order = ARENA_ARRAY(arena, int, count), reached = 0;
    // Without lanes, or off them, each system is a pocket of its own beside the start.
    for (int i = 0; i < count; i++) {
        pockets.innermost[i] = i;
        pockets.mouth[i] = i == start ? NO_POCKET : start;
    }
    pockets.depth[start] = 1;
    walked[start] = (WalkedSystem){NO_POCKET, .highest = 1};
    for (int at = start; at != NO_POCKET;) {
        WalkedSystem *here = &walked[at];
        if (here->next_link == systems[at].links.count) {
            at = here->parent;
            if (at != NO_POCKET && here->highest < walked[at].highest)
                walked[at].highest = here->highest;
            continue;
        }
        const int next =
            (int)(story_system(story, systems[at].links.items[here->next_link++]) - systems);
        if (pockets.depth[next]) {
            if (pockets.depth[next] < here->highest) here->highest = pockets.depth[next];
            continue;
        }
        pockets.depth[next] = pockets.depth[at] + 1;
        walked[next] = (WalkedSystem){at, .highest = pockets.depth[next]};
        order[reached++] = at = next;
    }
    for (int i = 0; i < reached; i++) {
        const int system = order[i], parent = walked[system].parent;
        if (walked[system].highest < pockets.depth[parent])
            pockets.innermost[system] = pockets.innermost[parent];
        else
            pockets.mouth[system] = parent;
    }
    return pockets;
}
