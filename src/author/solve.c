#include "author/solve.h"

#include <string.h>

#include "author/bot/bot.h"
#include "author/check.h"
#include "author/solver/assumptions.h"
#include "author/solver/search.h"
#include "platform/signals.h"
#include "world/state/progress.h"

// In states. Looking for a way with no assumptions, or to one piece of content, gets less.
enum {
    BOUND = 1000000,
    FRUGAL_BOUND = 2000,
    CONTENT_BOUND = 20000,
    NEARBY_BOUND = 300,
    FURTHER_BOUND = 100000,
    FURTHER_STRETCH = 16,
    MILESTONE_PARTS = 4,
    DEAD_ENDS_SHOWN = 10
};

typedef LIST(Snapshot) Snapshots;

typedef struct {
    const Options *options;
    const Library *library;
    RunFrame *run_frame;
    Arena arena;
    Model model;
    Simulation simulation;
    HashSet heard;
    Indices finales; // the rules that can end the story
} Solver;

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

static const char *located(Arena *arena, Where where) {
    return where.file ? text_format(arena, "%s:%d:%d: ", where.file, where.line, where.column) : "";
}

static Search search_for_endings(Solver *solver, bool may_assume) {
    solver->simulation.may_assume = may_assume;
    return (Search){&solver->simulation, solver->finales, may_assume ? BOUND : FRUGAL_BOUND,
                    NO_CONTENT, may_assume ? &solver->heard : NULL};
}

static SolutionSteps steps_of(Solver *solver, Search *search, Indices moves) {
    SolutionSteps steps = {0};
    solver->simulation.steps = &steps;
    search_replay(search, moves);
    solver->simulation.steps = NULL;
    return steps;
}

// False when the search did not come to it.
static bool plan(Solver *solver, Search *search, bool may_assume, const Ending *ending,
                 SolutionSteps *steps) {
    int state = 0;
    while (state < search->states.count && search->states.items[state].ending != ending) state++;
    if (state == search->states.count) return false;
    Indices moves = search_path(&solver->arena, search, state, NO_MOVE);
    solver->simulation.may_assume = may_assume;
    search_shorten(search, &moves, ending);
    *steps = steps_of(solver, search, moves);
    return true;
}

static bool keep_walkthrough(Solver *solver, const char *title, const Walkthrough *played) {
    const char *out = solver->options->out;
    if (!out) return true;
    char *name = text_format(&solver->arena, "%s.play", title);
    for (char *at = name; *at; at++)
        if (strchr("/\\:*?\"<>|", *at)) *at = '-';
    const char *path = path_join(&solver->arena, out, name), *cause = folder_make(out);
    if (!cause) cause = file_replace(path, text_join(&solver->arena, played->lines, "\n"));
    if (cause) fprintf(stderr, "%s: error: cannot write the walkthrough: %s\n", path, cause);
    return !cause;
}

static Walkthrough play_steps(Solver *solver, const char *name, const Ending *ending,
                              SolutionSteps steps) {
    const Options *options = solver->options;
    const BotTask task = {.model = &solver->model,
                          .library = solver->library,
                          .story = options->stories.items[0],
                          .name = name,
                          .ending = ending,
                          .steps = steps,
                          .addons = options->addons,
                          .earns = options->earn,
                          .save = options->load};
    return bot_play(solver->run_frame, &solver->arena, task);
}

static bool prove(Solver *solver, const Ending *ending, SolutionSteps steps) {
    const Walkthrough played = play_steps(solver, ending->id, ending, steps);
    const int minutes = (int)lround((double)played.steps / STEPS_PER_SECOND / 60);
    if (played.failure)
        printf("ending %s: found, but not played: %s\n", ending->id, played.failure);
    else
        printf("ending %s: played, in %d minute%s and %d day%s of the game, with %s\n", ending->id,
               minutes, plural(minutes), played.days, plural(played.days),
               played.assumptions.count ? "these assumptions:" : "no assumptions");
    EACH (const Assumption, assumed, played.assumptions) {
        printf("    do %s", assumed->action);
        if (assumed->amount) printf(":%lld", (long long)assumed->amount);
        if (assumed->times > 1) printf(", in %d parts", assumed->times);
        printf(" (%s)\n", assumed->why);
    }
    fflush(stdout);
    return keep_walkthrough(solver, ending->id, &played) && !played.failure;
}

static int prove_endings(Solver *solver, Search *search) {
    Search frugal = search_for_endings(solver, false);
    int played = 0;
    search_run(&frugal);
    EACH (const Ending, ending, solver->model.story->endings) {
        SolutionSteps steps = {0};
        if (plan(solver, &frugal, false, ending, &steps) ||
            plan(solver, search, true, ending, &steps))
            played += prove(solver, ending, steps);
        else
            printf("%sending %s: %s\n", located(&solver->arena, ending->where), ending->id,
                   search->is_complete ? "no play reaches it" : "not found");
    }
    solver->simulation.may_assume = true;
    search_free(&frugal);
    return played;
}

static const char *move_text(Solver *solver, int move) {
    return move == LEAVE
               ? "End the conversation"
               : rule_describe(&solver->arena, &solver->model, &solver->model.rules.items[move]);
}

// The bot does not fight, and a ship that it only said was beaten would still be there.
static bool takes_a_fight(const Solver *solver, Indices moves) {
    EACH (const int, move, moves)
        if (*move != LEAVE && solver->model.rules.items[*move].kind == MOVE_FIGHT) return true;
    return false;
}

static void write_way_in(Solver *solver, Search *search, Indices moves, int number) {
    if (takes_a_fight(solver, moves)) {
        puts("  It takes a fight, so it has no script.");
        return;
    }
    const char *name = text_format(&solver->arena, "dead_end_%d", number);
    const Walkthrough played = play_steps(solver, name, NULL, steps_of(solver, search, moves));
    if (played.failure)
        printf("  It could not be played: %s\n", played.failure);
    else if (keep_walkthrough(solver, name, &played))
        printf("  %s.play plays into it.\n", name);
}

// The mission with a deadline that is nearest to failing once those moves are made, or NULL.
static const Progress *most_pressing(Solver *solver, Search *search, Indices moves) {
    search_replay(search, moves);
    const World *world = solver->simulation.world;
    const Progress *pressing = NULL;
    int least = COUNT_LIMIT;
    EACH (const Progress, progress, world->plot.missions) {
        const Mission *mission = story_mission(world->story, progress->id);
        const int elapsed = model_find_var(&solver->model, VAR_ELAPSED, mission->id, 0);
        const int left = mission_days_left(world, mission, progress);
        const bool is_pressing =
            progress->status == MISSION_ACTIVE || (progress->status == MISSION_FAILED && left < 0);
        if (!mission->deadline_days || !search->here.vars[elapsed].is_open || !is_pressing ||
            left >= least)
            continue;
        pressing = progress;
        least = left;
    }
    return pressing;
}

static const char *deadline_text(Solver *solver, const Progress *progress) {
    const World *world = solver->simulation.world;
    const Mission *mission = story_mission(world->story, progress->id);
    const int left = mission_days_left(world, mission, progress);
    if (left < 0)
        return text_format(&solver->arena, "  The mission \"%s\" has then run out of time.\n",
                           mission->id);
    return text_format(&solver->arena, "  The mission \"%s\" then has %d day%s left.\n",
                       mission->id, left, plural(left));
}

// Leaving a conversation is told by the last move that was made in it.
static const Rule *rule_at_fault(const Solver *solver, Indices moves) {
    for (int i = moves.count - 1; i >= 0; i--)
        if (moves.items[i] != LEAVE) return &solver->model.rules.items[moves.items[i]];
    return NULL;
}

// Those that would read the same, and all trips that come too late for one mission, are one.
static void report_dead_end(Solver *solver, Search *search, const SearchEdge *door,
                            Texts *reported) {
    Arena *arena = &solver->arena;
    Indices moves = search_path(arena, search, door->from, door->move);
    const Rule *rule = rule_at_fault(solver, moves);
    const Progress *pressing = most_pressing(solver, search, moves);
    const char *cause = move_text(solver, door->move),
               *place = located(arena, rule ? rule->where : (Where){0});
    if (door->move == LEAVE && rule && rule->talker)
        cause = text_format(arena, "%s with %s", cause, rule->talker->name);
    const bool is_too_late = pressing && rule && rule->kind == MOVE_GO;
    if (!texts_add(arena, reported,
                   is_too_late
                       ? pressing->id
                       : text_format(arena, "%s%s", rule && rule->option ? place : "", cause)) ||
        reported->count > DEAD_ENDS_SHOWN)
        return;
    search_shorten(search, &moves, NULL);
    printf("%sdead end: no ending can be reached after: %s\n  The shortest way in:\n", place,
           cause);
    for (int i = 0; i < moves.count; i++)
        printf("    %d. %s\n", i + 1, move_text(solver, moves.items[i]));
    pressing = most_pressing(solver, search, moves);
    if (pressing) fputs(deadline_text(solver, pressing), stdout);
    if (solver->options->out) write_way_in(solver, search, moves, reported->count);
}

// One for each move that can close the door.
static int report_dead_ends(Solver *solver, Search *search) {
    const SearchState *states = search->states.items;
    if (!states[0].can_end) {
        puts("dead end: no ending can be reached from the start");
        return 1;
    }
    bool *is_reported = ARENA_ARRAY(&solver->arena, bool, solver->model.rules.count + 1);
    Texts reported = {0};
    EACH (const SearchEdge, edge, search->edges) {
        if (!states[edge->from].can_end || states[edge->to].can_end || is_reported[edge->move + 1])
            continue;
        is_reported[edge->move + 1] = true;
        report_dead_end(solver, search, edge, &reported);
    }
    return reported.count;
}

// Returns whether the search was complete. One that finds it leaves `last` where it did.
static bool look_for(Solver *solver, int content, const Snapshot *from, Snapshot *last,
                     bool skips_gated_ships) {
    Search search = {&solver->simulation,
                     solver->model.contents.items[content].rules,
                     from ? NEARBY_BOUND : CONTENT_BOUND,
                     content,
                     &solver->heard,
                     from,
                     last,
                     &solver->arena,
                     skips_gated_ships};
    search_run(&search);
    const bool is_complete = search.is_complete;
    search_free(&search);
    return is_complete;
}

static void add_milestone(Solver *solver, Search *search, Indices moves, Snapshots *milestones) {
    if (search_replay(search, moves) && !simulation_is_over(&solver->simulation))
        *LIST_PUSH(&solver->arena, *milestones) =
            simulation_snapshot(&solver->simulation, &solver->arena);
}

// The start, some states on the way to an ending, and the game that goes on after each.
static Snapshots milestones_of(Solver *solver, Search *search) {
    Snapshots milestones = {0};
    Texts passed = {0};
    *LIST_PUSH(&solver->arena, milestones) = solver->simulation.start;
    for (int state = 0; state < search->states.count; state++) {
        const Ending *ending = search->states.items[state].ending;
        if (!ending || !texts_add(&solver->arena, &passed, ending->id)) continue;
        const Indices moves = search_path(&solver->arena, search, state, NO_MOVE);
        for (int part = 1; part < MILESTONE_PARTS && passed.count == 1; part++)
            add_milestone(solver, search,
                          (Indices){moves.items, moves.count * part / MILESTONE_PARTS},
                          &milestones);
        add_milestone(solver, search, moves, &milestones);
    }
    return milestones;
}

// What the search for endings did not pass gets a search of its own. Content that is written
// together tends to be found together, so each starts from where the last ended, then looks near
// each milestone, and only then searches the whole story.
static int report_unreached(Solver *solver, Search *search) {
    Simulation *simulation = &solver->simulation;
    const Model *model = &solver->model;
    bool *is_certain = ARENA_ARRAY(&solver->arena, bool, model->contents.count);
    int count = 0;
    Snapshot last = simulation->start;
    bool has_gated_ships = false;
    EACH (const Rule, rule, model->rules) has_gated_ships |= rule->sells_gated_ship;
    simulation->roams = true;
    const Snapshots milestones = milestones_of(solver, search);
    for (int i = 0; i < model->contents.count && !signals_ask_to_stop(); i++) {
        const Snapshot from = last;
        if (!simulation->reached[i]) look_for(solver, i, &from, &last, true);
        EACH (const Snapshot, milestone, milestones)
            if (!simulation->reached[i]) look_for(solver, i, milestone, &last, true);
        if (!simulation->reached[i] && has_gated_ships) look_for(solver, i, NULL, &last, true);
        if (!simulation->reached[i]) is_certain[i] = look_for(solver, i, NULL, &last, false);
    }
    for (int i = 0; i < model->contents.count; i++) {
        const Content *content = &model->contents.items[i];
        if (simulation->reached[i]) continue;
        printf("%s%s %s\n", located(&solver->arena, content->where),
               is_certain[i] ? "no play reaches" : "no play was found that reaches", content->what);
        count++;
    }
    return count;
}

static void report_stuck_stages(Solver *solver) {
    const Model *model = &solver->model;
    const bool *reached = solver->simulation.reached;
    EACH (const Mission, mission, model->story->missions) {
        for (int i = 1; i < mission->stages.count; i++) {
            const Stage *stage = &mission->stages.items[i - 1];
            if (reached[model_find_content(model, stage)] &&
                !reached[model_find_content(model, stage + 1)])
                printf("%snothing was found that ends stage %d of the mission \"%s\"\n",
                       located(&solver->arena, stage->where), i, mission->id);
        }
    }
}

// The first of the search's endings that can be played. The nearest come first.
static bool play_an_ending(Solver *solver, Search *search) {
    EACH (const SearchState, state, search->states) {
        SolutionSteps steps = {0};
        if (state->ending && plan(solver, search, true, state->ending, &steps) &&
            prove(solver, state->ending, steps))
            return true;
    }
    return false;
}

// One ending is enough, so it looks nearby before it looks everywhere.
static ExitStatus finish_save(Solver *solver) {
    static const int bounds[] = {FRUGAL_BOUND, CONTENT_BOUND, BOUND};
    bool is_played = false, is_complete = false;
    for (int i = 0; i < COUNT_OF(bounds) && !is_played && !is_complete; i++) {
        Search search = search_for_endings(solver, true);
        search.bound = bounds[i];
        search.heard = NULL;
        search_run(&search);
        is_played = play_an_ending(solver, &search);
        is_complete = search.is_complete;
        search_free(&search);
    }
    printf("%s: %s\n", solver->options->load,
           is_played ? "it can be finished" : "no ending was played from it");
    return is_played ? EXIT_FINE : EXIT_WRONG;
}

static void find_finales(Solver *solver) {
    const int over =
        model_find_var(&solver->model, CONDITION_FLAG, game_flags[FLAG_STORY_OVER].start, 0);
    for (int i = 0; over >= 0 && i < solver->model.vars.items[over].writers.count; i++)
        *LIST_PUSH(&solver->arena, solver->finales) =
            solver->model.vars.items[over].writers.items[i].rule;
}

static bool has_bad_news(const Solver *solver, const Search *search) {
    int endings = 0;
    EACH (const SearchState, state, search->states) {
        if (!state->can_end) return true;
        endings += state->ending != NULL;
    }
    return endings < solver->model.story->endings.count;
}

// A fault may be only that a variable was not followed far enough, so it looks further to be sure.
static Search search_whole_story(Solver *solver) {
    Search usual = search_for_endings(solver, true);
    search_run(&usual);
    if (!usual.is_complete || !usual.runaways.count || !has_bad_news(solver, &usual)) return usual;
    Search further = search_for_endings(solver, true);
    further.stretch = FURTHER_STRETCH;
    further.bound = FURTHER_BOUND;
    search_run(&further);
    search_free(further.is_complete ? &usual : &further);
    return further.is_complete ? further : usual;
}

// Returns whether there are none.
static bool report_doubts(Solver *solver, const Search *search) {
    Arena *arena = &solver->arena;
    const bool is_complete = search->is_complete;
    const Doubts doubts = search_doubts(arena, search);
    EACH (const Unmodelled, doubt, doubts)
        printf("%snot proven, because %s, which the search does not follow\n",
               located(arena, doubt->where), doubt->what);
    if (!is_complete)
        printf("not proven, because the search stopped at its bound of %s states. Look for a "
               "counter that "
               "can grow without end, or for many choices that all bear on an ending.\n",
               text_grouped(arena, BOUND));
    return is_complete && !doubts.count;
}

static ExitStatus solve(Solver *solver) {
    const Story *story = solver->model.story;
    Search search = search_whole_story(solver);
    const int played = prove_endings(solver, &search);
    const int dead_ends =
        search.is_complete && story->endings.count ? report_dead_ends(solver, &search) : 0;
    const int states = search.states.count, unreached = report_unreached(solver, &search);
    report_stuck_stages(solver);
    const Texts assumptions = search_assumptions(&solver->arena, &search);
    EACH (const Text, assumption, assumptions) printf("assumed: %s\n", *assumption);
    const bool is_proof = report_doubts(solver, &search);
    search_free(&search);
    printf("%s: %d of %d ending%s played, %s, %d of %d pieces of content unreached (%s states)\n",
           story->id, played, story->endings.count, plural(story->endings.count),
           is_proof || dead_ends
               ? text_format(&solver->arena, "%d dead end%s", dead_ends, plural(dead_ends))
               : "dead ends not ruled out",
           unreached, solver->model.contents.count, text_grouped(&solver->arena, states));
    if (!is_proof || dead_ends) return EXIT_WRONG;
    if (played < story->endings.count) {
        puts("not proven, because an ending was not played");
        return EXIT_WRONG;
    }
    printf("proven: %s%s\n",
           story->endings.count ? "every ending can be reached, and no choice shuts them all off"
                                : "it has no ending to be shut off from",
           assumptions.count ? ", given what is assumed above" : "");
    return EXIT_FINE;
}

static World *load_world(const char *path, const Story *story, Diagnostics *diagnostics) {
    Arena scratch = {0};
    SaveLabel label = {0};
    const Json *save = json_load(&scratch, path, diagnostics);
    const bool is_save = save && save_read_label(&scratch, save, &label, diagnostics);
    World *world = is_save ? save_read_world(save, story, diagnostics) : NULL;
    arena_free(&scratch);
    return world;
}

ExitStatus solve_story(const Options *options, const Library *library, RunFrame *run_frame) {
    Solver solver = {options, library, run_frame};
    Diagnostics diagnostics = {0};
    Story *story = story_named(library, options, &diagnostics);
    World *loaded = story && options->load ? load_world(options->load, story, &diagnostics) : NULL;
    ExitStatus status = EXIT_WRONG;
    diagnostics_print(&diagnostics, stderr);
    if (story && (loaded || !options->load)) {
        solver.model = model_build(story);
        simulation_open(&solver.simulation, &solver.model, loaded);
        find_finales(&solver);
        status = loaded ? finish_save(&solver) : solve(&solver);
        simulation_close(&solver.simulation);
        model_free(&solver.model);
    }
    story_free(story);
    hash_set_free(&solver.heard);
    diagnostics_free(&diagnostics);
    arena_free(&solver.arena);
    return status;
}
