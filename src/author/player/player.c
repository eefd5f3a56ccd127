#include "author/player/hands.h"

#include <string.h>

#include "platform/signals.h"
#include "world/plot/flags.h"
#include "world/plot/plot.h"

enum { MOST_LINES = 400000, CLOSING_SECONDS = 5 };

bool is_playing(const Player *player) {
    return !player->played.failure && world_situation(player->world) != SITUATION_ENDED;
}

bool is_on_screen(const Player *player, const char *screen) {
    return text_equal(player->app->current_screen, screen);
}

void give_up(Player *player, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (is_playing(player)) player->played.failure = text_vformat(player->arena, format, arguments);
    va_end(arguments);
}

static void write_down(Player *player, const char *line) {
    *LIST_PUSH(player->arena, player->played.lines) = line;
    player->script.line_number = player->played.lines.count;
}

void say(Player *player, const char *format, ...) {
    if (!is_playing(player)) return;
    va_list arguments;
    va_start(arguments, format);
    char *line = text_vformat(player->arena, format, arguments);
    va_end(arguments);
    for (char *at = line; (at = strpbrk(at, "\r\n"));) *at = ' ';
    write_down(player, line);
    if (!script_say(&player->script, line) || player->app->quitting)
        give_up(player, "line %d of its walkthrough failed: %s", player->played.lines.count, line);
    if (signals_ask_to_stop()) give_up(player, "it was stopped");
    if (player->played.lines.count == MOST_LINES)
        give_up(player, "its walkthrough passed %d lines", MOST_LINES);
}

const char *quoted(Player *player, const char *text) {
    return text_quoted(player->arena, text);
}

void assume(Player *player, const char *action, int64_t amount, const char *why) {
    if (player->task.earns) give_up(player, "it needs %s, which cannot be earned", action);
    if (!is_playing(player)) return;
    say(player, "do %s",
        quoted(player,
               amount ? text_format(player->arena, "%s:%lld", action, (long long)amount) : action));
    Assumption *sum = NULL;
    EACH (Assumption, earlier, player->played.assumptions)
        if (text_equal(earlier->action, action)) sum = earlier;
    if (!sum) sum = LIST_PUSH(player->arena, player->played.assumptions);
    *sum = (Assumption){action, why, sum->amount + amount, sum->times + 1};
}

void fly_on(Player *player, int seconds) {
    say(player, "frame %d", seconds * STEPS_PER_SECOND);
}

uint64_t plot_fingerprint(const World *world) {
    uint64_t hash = (uint64_t)world->plot.received.count;
    EACH (const Progress, progress, world->plot.missions)
        hash = hash_text(hash_number(hash, progress->status), progress->stage);
    return hash;
}

static bool is_errand(const Step *step) {
    return step->kind == STEP_MEET || step->kind == STEP_DEED;
}

// What has to be in hand for an errand: all that the plan conjures on the way to it, and during it.
static Literals supplies_for(Player *player, const Step *errand) {
    const Steps steps = player->task.steps;
    const Step *first = errand, *end = errand + 1;
    Literals supplies = {0};
    while (first > steps.items && (first[-1].kind == STEP_GO || first[-1].kind == STEP_SUPPLY))
        first--;
    while (end < steps.items + steps.count &&
           (end->kind == STEP_CHOOSE || (end->kind == STEP_SUPPLY && errand->kind == STEP_MEET)))
        end++;
    while (end[-1].kind == STEP_SUPPLY) end--;
    for (const Step *step = first; step < end; step++) {
        if (step->kind != STEP_SUPPLY) continue;
        Literal *same = NULL;
        EACH (Literal, other, supplies)
            if (other->var == step->supply.var && !other->negated) same = other;
        if (!same)
            *LIST_PUSH(player->arena, supplies) = step->supply;
        else
            same->least = step > errand ? whole_min(same->least + step->supply.least, CREDITS_LIMIT)
                                        : whole_max(same->least, step->supply.least);
    }
    return supplies;
}

static void run_errand(Player *player, const Step *step) {
    const Rule *rule = step->rule;
    clear_the_way(player);
    say(player, "# %s", rule_describe(player->arena, player->task.model, rule));
    provide(player, rule->kind == MOVE_DELIVER ? (Literals){0} : supplies_for(player, step),
            rule_has_spot(rule) ? &rule->spot : NULL);
    if (step->kind == STEP_MEET)
        meet(player, rule->party);
    else if (rule->kind >= MOVE_BUY && rule->kind <= MOVE_REPAY)
        deal(player, rule);
    else
        perform(player, rule);
}

static void take_step(Player *player, const Step *step, const Step *next) {
    if (is_errand(step)) {
        run_errand(player, step);
    } else if (step->kind == STEP_GO && !(next && is_errand(next) && next->rule->party)) {
        go_to(player, step->spot);
    } else if (step->kind == STEP_CHOOSE && step->rule->party->scene) {
        clear_the_way(player);
    } else if (step->kind == STEP_CHOOSE && !reply(player, step->rule->party, step->rule) &&
               step->rule->effects.count) {
        player->doubt =
            text_or(player->doubt, rule_describe(player->arena, player->task.model, step->rule));
    }
}

static bool has_danger(const Story *story) {
    bool has_ships = story->encounters.count > 0;
    EACH (const System, system, story->systems)
        has_ships |= system->hazard || system->traffic.ships.count;
    return has_ships;
}

static void play(Player *player) {
    const Steps steps = player->task.steps;
    say(player, "hz 12");
    clear_the_way(player);
    if (has_danger(player->world->story)) {
        say(player, "# On Story difficulty, a pilot who is shot down is towed in.");
        say(player, "press Escape");
        say(player, "click Story");
        say(player, "press Escape");
    }
    for (int i = 0; i < steps.count && is_playing(player); i++)
        take_step(player, &steps.items[i], i + 1 < steps.count ? &steps.items[i + 1] : NULL);
    clear_the_way(player);
    fly_on(player, CLOSING_SECONDS);
    clear_the_way(player);
    if (player->doubt) give_up(player, "the game did not offer this step: %s", player->doubt);
    give_up(player, "every step was taken, and the story went on");
    if (player->played.failure) return;
    const Ending *ending = plot_ending(player->world);
    if (player->world->lost_to || !ending || !text_equal(ending->id, player->task.ending->id))
        player->played.failure = text_format(player->arena, "it came to %s instead",
                                             player->world->lost_to ? "the loss of the ship"
                                             : ending               ? ending->id
                                                                    : "no named ending");
    write_down(player, "expect screen == ending");
    write_down(player, text_format(player->arena, "expect flags has %s\n",
                                   quoted(player, text_format(player->arena, "ending:%s",
                                                              player->task.ending->id))));
}

Walkthrough player_play(RunFrame *run_frame, Arena *arena, Assignment assignment) {
    const Model *model = assignment.model;
    App *app = ARENA_NEW(arena, App);
    app->options = (Options){.story = assignment.story, .load = assignment.save, .headless = true};
    app->current_screen = "loading";
    Player player = {assignment,
                     arena,
                     app,
                     .script = {.name = text_format(arena, "%s.play", assignment.ending->id)},
                     .is_done = ARENA_ARRAY(arena, bool, assignment.steps.count),
                     .has_effect = ARENA_ARRAY(arena, bool, model->rules.count)};
    for (int i = 0; i < model->rules.count; i++)
        player.has_effect[i] = model->rules.items[i].effects.count > 0;
    player.played.failure = paths_find(&app->arena, &app->options, &app->paths);
    app->paths.shelf = *assignment.shelf;
    if (!player.played.failure && app_start(app)) script_begin(&player.script, app, run_frame);
    player.world = app->game.world;
    if (player.world) {
        const char *load = assignment.save
                               ? text_format(arena, " --load %s", quoted(&player, assignment.save))
                               : "";
        write_down(&player, text_format(arena, "options --story %s%s",
                                        quoted(&player, assignment.story), load));
        play(&player);
        player.played.steps = player.world->step;
        player.played.days = player.world->day;
    } else {
        player.played.failure = text_or(player.played.failure, "the game did not start");
    }
    app_stop(app);
    script_close(&player.script);
    arena_free(&app->arena);
    return player.played;
}
