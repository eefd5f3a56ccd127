// What a career does for the story: the solver plans from the game as it stands, a stage at a time.
#include "author/solver/search.h"
#include "parts.h"
#include "world/state/charts.h"
#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/havens.h"

enum { STATE_BOUND = 3000 };

static Literal literal_of(const Model *model, const char *goal) {
    const ConditionKind kind = strstr(goal, "done:") == goal ? CONDITION_DONE : CONDITION_FLAG;
    const int var = model_find_var(model, kind, strchr(goal, ':') + 1, 0);
    if (var < 0) fail_msg("the story has no %s", goal);
    return (Literal){var, 1};
}

bool has_achieved(const Bot *bot, const char *goal) {
    return literal_holds(bot->world, bot->task.model, literal_of(bot->task.model, goal));
}

static bool leads_there(Search *search, Indices moves) {
    const Simulation *simulation = search->simulation;
    return search_replay(search, moves) &&
           literal_holds(simulation->world, simulation->model, *search->until);
}

static Indices without_detours(Search *search, Indices moves) {
    for (int left_out = moves.count - 1; left_out >= 0; left_out--) {
        Indices fewer = {0};
        for (int i = 0; i < moves.count; i++)
            if (i != left_out) *LIST_PUSH(&search->arena, fewer) = moves.items[i];
        if (leads_there(search, fewer)) moves = fewer;
    }
    return moves;
}

static SolutionSteps plan(const Bot *bot, const char *goal) {
    const Model *model = bot->task.model;
    const Literal until = literal_of(model, goal);
    Simulation simulation;
    simulation_open(&simulation, model,
                    game_carry_over(bot->world, model->story, goal, &diagnostics));
    simulation.may_assume = true;
    Search search = {&simulation, .bound = STATE_BOUND, .content = NO_CONTENT,
                     .skips_gated_ships = true, .until = &until};
    EACH (const VarUse, writer, model->vars.items[until.var].writers)
        if (writer->up) *LIST_PUSH(&arena, search.goals) = writer->rule;
    search_run(&search);
    SolutionSteps noted = {0}, steps = {0};
    const Indices moves = without_detours(&search, search.way);
    simulation.steps = &noted;
    search_replay(&search, moves);
    EACH (const SolutionStep, step, noted) *LIST_PUSH(&arena, steps) = *step;
    search_free(&search);
    simulation_close(&simulation);
    return steps;
}

static bool starts_an_errand(const SolutionStep *step) {
    return step->kind == STEP_GO && (step[-1].kind == STEP_CHOOSE || step[-1].kind == STEP_LEAVE ||
                                     step[-1].kind == STEP_DEED);
}

// Someone who is not there yet may be once the pilot is.
static bool has_gone_stale(Bot *bot, const SolutionStep *step) {
    const Talker *talker = step->kind == STEP_MEET ? step->rule->talker : NULL;
    if (!talker || !talker->person || talker_is_there(bot->world, bot->task.model, talker))
        return false;
    bot_go_to(bot, talker->spot);
    return !talker_is_there(bot->world, bot->task.model, talker);
}

bool work_toward(Bot *bot, const char *goal) {
    bot_clear_the_way(bot);
    const SolutionSteps steps = plan(bot, goal);
    const uint64_t before = bot_plot_fingerprint(bot->world);
    const System *from = bot->world->system;
    bot_take_plan(bot, steps);
    for (int i = 0; i < steps.count && bot_is_playing(bot); i++) {
        const bool has_got_on =
            bot_plot_fingerprint(bot->world) != before && bot->world->system != from;
        if (i && has_got_on && starts_an_errand(&steps.items[i])) break;
        if (has_gone_stale(bot, &steps.items[i])) break;
        bot_take_step(bot, i);
    }
    bot_clear_the_way(bot);
    bot_take_plan(bot, (SolutionSteps){0});
    return steps.count > 0;
}

void look_around(Bot *bot) {
    const World *world = bot->world;
    const System *here = world->system;
    EACH (const Discovery, discovery, world->story->discoveries) {
        if (discovery_system(world, discovery) != here || !discovery_awaits(world, discovery) ||
            discovery_is_found(world, discovery))
            continue;
        bot_perform(bot, &(Rule){MOVE_FEAT, .discovery = discovery});
        bot_clear_the_way(bot);
    }
}

static bool has_something_new(const World *world, const System *system) {
    if (!flag_is_set(world, game_flag_name(&arena, FLAG_JUMPED_TO, system->id)))
        return system != world->system;
    EACH (const Discovery, discovery, world->story->discoveries)
        if (discovery_system(world, discovery) == system && discovery_awaits(world, discovery) &&
            !discovery_is_found(world, discovery))
            return true;
    return false;
}

static const Site *new_port(const Bot *bot, const System *system) {
    const World *world = bot->world;
    EACH (const Site, site, system->sites) {
        const char *address = text_format(&arena, "%s/%s", system->id, site->id);
        if (bot_can_enter(bot, (Spot){system, site, site_dock(site)}) &&
            port_welcomes(world, site) &&
            !flag_is_set(world, game_flag_name(&arena, FLAG_LANDED_AT, address)))
            return site;
    }
    return NULL;
}

bool explore(Bot *bot, int jumps) {
    const World *world = bot->world;
    const System *nearest = NULL;
    Arena scratch = {0};
    const RouteMap route_map = route_map_from(&scratch, world, world->system);
    EACH (const System, system, world->story->systems) {
        const int distance = route_map_jumps(&route_map, system);
        if (distance == NO_ROUTE || distance > jumps || !system_is_known(world, system) ||
            !(has_something_new(world, system) || new_port(bot, system)))
            continue;
        nearest = system;
        jumps = distance - 1;
    }
    arena_free(&scratch);
    if (!nearest) return false;
    if (nearest != world->system) bot_go_to(bot, (Spot){nearest});
    look_around(bot);
    const Site *port = new_port(bot, nearest);
    if (port) bot_go_to(bot, (Spot){nearest, port, site_dock(port)});
    return true;
}
