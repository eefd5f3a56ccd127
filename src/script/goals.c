// The script commands that stand for a run of input: choosing a target, and walking somewhere.
#include "script/script.h"
#include "world/commands.h"
#include "world/port/walk.h"
#include "world/state/contacts.h"
#include "world/state/gates.h"
#include "world/state/vessels.h"

static bool is_at_large(Script *script, unsigned situations) {
    const App *app = script->app;
    const World *world = app->session.world;
    if (world && world_situation(world) & situations &&
        text_equal(app->current_screen, app_world_screen(app)))
        return true;
    return script_fail(script, "to be %s, found %s \"%s\"",
                       situations & SITUATION_FLYING ? "flying or on foot" : "on foot",
                       world && world->talk.node ? "a conversation on the screen" : "the screen",
                       app->current_screen);
}

static bool is_id(const char *name) {
    return name[0] == '@';
}

// As a script writes it. NULL for what has none, such as a rock.
static const char *contact_id(Arena *arena, const Contact *contact) {
    if (contact->site) return text_format(arena, "@site/%s", contact->site->id);
    if (contact->find) return text_format(arena, "@discovery/%s", contact->find->id);
    if (contact->local) return text_format(arena, "@person/%s", contact->local->id);
    if (contact->vessel && contact->vessel->plan)
        return text_format(arena, "@%s", contact->vessel->plan->key);
    return NULL;
}

// Adds the names, or the ids, that it passes over to `others`.
static Contact find_contact(Script *script, const char *name, Texts *others) {
    for (TargetKind kind = TARGET_SITE; kind <= TARGET_PERSON; kind++) {
        const Contacts contacts = contacts_list(&script->arena, script->app->session.world, kind);
        EACH (const Contact, contact, contacts) {
            const char *id = is_id(name) ? contact_id(&script->arena, contact) : NULL;
            if (text_equal(id, name) || text_equal(contact->name, name) ||
                (contact->vessel && text_equal(vessel_speaker_name(contact->vessel), name)))
                return *contact;
            *LIST_PUSH(&script->arena, *others) = text_or(id, contact->name);
        }
    }
    return (Contact){0};
}

static bool fail_to_find(Script *script, const char *name, Texts others) {
    return script_fail(script, "to find \"%s\" here, found only: %s", name,
                       text_join(&script->arena, others, "; "));
}

bool play_target(Script *script) {
    if (!is_at_large(script, SITUATION_FLYING | SITUATION_WALKING)) return false;
    const World *world = script->app->session.world;
    const char *name = script_rest(script);
    Texts others = {0};
    const Contact wanted = find_contact(script, name, &others);
    if (!wanted.name) return fail_to_find(script, name, others);
    const int most_presses =
        TARGET_PERSON + 1 + contacts_list(&script->arena, world, wanted.target.kind).count;
    for (int presses = 0; presses <= most_presses; presses++) {
        if (target_equal(world->target, wanted.target)) return true;
        if (!is_at_large(script, SITUATION_FLYING | SITUATION_WALKING)) return false;
        script_tap(script, world->target.kind == wanted.target.kind ? ACTION_TARGET_NEXT
                                                                    : ACTION_TARGET_MODE);
    }
    return script_fail(script, "\"%s\" to become the target, found that it did not", name);
}

// Lower is better. Infinity when the portal does not answer to the name.
static double portal_cost(const World *world, const Portal *portal, const char *name) {
    const double last_resort = 1e12;
    const double distance = vec_distance(portal->at, world->port.walker.at) +
                            (gate_is_open(world, &portal->gate) ? 0 : last_resort);
    EACH (const Link, link, portal->leads_to)
        if (text_equal(site_interior(world->site, link->id)->label, name) ||
            text_equal(link->id, name) || text_equal(link->id, text_after(name, "@interior/")))
            return distance;
    if (portal->to_ship && (text_equal(name, "@ship") || text_equal(name, "Return to Ship")))
        return distance;
    if (!text_equal(name, "exit")) return (double)INFINITY;
    return distance + (portal->to_ship ? 0 : last_resort);
}

static const Portal *find_portal(Script *script, const char *name, Texts *others) {
    const World *world = script->app->session.world;
    const Portal *best = NULL;
    EACH (const Portal, portal, world->interior->portals) {
        if (portal_cost(world, portal, name) <
            (best ? portal_cost(world, best, name) : (double)INFINITY))
            best = portal;
        EACH (const Link, link, portal->leads_to)
            *LIST_PUSH(&script->arena, *others) =
                is_id(name) ? text_format(&script->arena, "@interior/%s", link->id)
                            : site_interior(world->site, link->id)->label;
    }
    *LIST_PUSH(&script->arena, *others) = "exit";
    return best;
}

bool play_walk(Script *script) {
    if (!is_at_large(script, SITUATION_WALKING)) return false;
    World *world = script->app->session.world;
    const char *name = script_rest(script);
    Texts others = {0};
    const Contact person = find_contact(script, name, &others);
    const Portal *portal = person.name ? NULL : find_portal(script, name, &others);
    if (!person.name && !portal) return fail_to_find(script, name, others);
    const Command walk = portal ? (Command){COMMAND_WALK_TO, .point = portal->at}
                                : (Command){COMMAND_WALK_TO_PERSON, .id = person.target.id};
    if (!command_run(world, walk).kind) {
        do script_frame(script);
        while (world->port.route.count && world_situation(world) == SITUATION_WALKING &&
               !script->app->quitting);
    }
    if (world_situation(world) != SITUATION_WALKING) return true; // the story had other plans
    const bool arrived = portal ? walk_portal(world) == portal
                                : vec_distance(contact_find(world, person.target).at,
                                               world->port.walker.at) <= TALK_RANGE;
    return arrived || script_fail(script, "a way to walk to \"%s\", found none", name);
}
