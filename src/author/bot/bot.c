#include "author/bot/parts.h"

#include <string.h>

#include "platform/signals.h"
#include "world/plot/plot.h"
#include "world/state/flags.h"

enum { MOST_LINES = 400000, CLOSING_SECONDS = 5 };

bool bot_is_playing(const Bot *bot) {
    return !bot->played.failure && world_situation(bot->world) != SITUATION_ENDED;
}

bool bot_is_on_screen(const Bot *bot, const char *screen) {
    return text_equal(bot->app->current_screen, screen);
}

void bot_give_up(Bot *bot, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (bot_is_playing(bot)) bot->played.failure = text_vformat(bot->arena, format, arguments);
    va_end(arguments);
}

static void write_line(Bot *bot, const char *line) {
    *LIST_PUSH(bot->arena, bot->played.lines) = line;
    bot->script.line_number = bot->played.lines.count;
}

// So that a replay that goes astray fails at that mission, and not at its ending.
static void assert_missions(Bot *bot) {
    const Story *story = bot->world->story;
    EACH (const Progress, progress, bot->world->plot.missions) {
        const Mission *mission = story_mission(story, progress->id);
        if (!mission) continue;
        int *asserted = &bot->asserted[mission - story->missions.items];
        if (*asserted == (int)progress->status) continue;
        *asserted = (int)progress->status;
        const char *claim = progress->status == MISSION_ACTIVE ? "has" : "lacks";
        write_line(bot, text_format(bot->arena, "expect missions %s %s", claim,
                                    bot_quoted(bot, mission->id)));
    }
}

void bot_input(Bot *bot, const char *format, ...) {
    if (!bot_is_playing(bot)) return;
    va_list arguments;
    va_start(arguments, format);
    char *line = text_vformat(bot->arena, format, arguments);
    va_end(arguments);
    for (char *at = line; (at = strpbrk(at, "\r\n"));) *at = ' ';
    write_line(bot, line);
    if (!script_run_line(&bot->script, line) || bot->app->quitting)
        bot_give_up(bot, "line %d of its walkthrough failed: %s", bot->played.lines.count, line);
    else
        assert_missions(bot);
    if (signals_ask_to_stop()) bot_give_up(bot, "it was stopped");
    if (bot->played.lines.count >= MOST_LINES)
        bot_give_up(bot, "its walkthrough passed %d lines", MOST_LINES);
}

const char *bot_quoted(Bot *bot, const char *text) {
    return text_quoted(bot->arena, text);
}

const char *bot_id(Bot *bot, const char *kind, const char *name) {
    const char *id = text_format(bot->arena, "@%s/%s", kind, name);
    return strpbrk(id, " \t#\"") ? bot_quoted(bot, id) : id;
}

void bot_assume(Bot *bot, const char *action, int64_t amount, const char *why) {
    if (bot->task.earns) bot_give_up(bot, "it needs %s, which cannot be earned", action);
    if (!bot_is_playing(bot)) return;
    bot_input(bot, "do %s",
              bot_quoted(bot, amount ? text_format(bot->arena, "%s:%lld", action, (long long)amount)
                                     : action));
    Assumption *sum = NULL;
    EACH (Assumption, earlier, bot->played.assumptions)
        if (text_equal(earlier->action, action)) sum = earlier;
    if (!sum) sum = LIST_PUSH(bot->arena, bot->played.assumptions);
    *sum = (Assumption){action, why, sum->amount + amount, sum->times + 1};
}

void bot_fly_on(Bot *bot, int seconds) {
    bot_input(bot, "frame %d", seconds * STEPS_PER_SECOND);
}

uint64_t bot_plot_fingerprint(const World *world) {
    uint64_t hash = (uint64_t)world->plot.received.count;
    EACH (const Progress, progress, world->plot.missions)
        hash = hash_text(hash_number(hash, progress->status), progress->stage);
    return hash;
}

static bool is_errand(const SolutionStep *step) {
    return step->kind == STEP_MEET || step->kind == STEP_DEED;
}

// What has to be in hand for an errand: all that the plan supplies on the way to it, and during it.
static Literals supplies_for(Bot *bot, const SolutionStep *errand) {
    const SolutionSteps steps = bot->task.steps;
    const SolutionStep *first = errand, *end = errand + 1;
    Literals supplies = {0};
    while (first > steps.items && (first[-1].kind == STEP_GO || first[-1].kind == STEP_SUPPLY))
        first--;
    while (end < steps.items + steps.count &&
           (end->kind == STEP_CHOOSE || end->kind == STEP_ROLL || end->kind == STEP_SUPPLY))
        end++;
    while (end[-1].kind == STEP_SUPPLY) end--;
    for (const SolutionStep *step = first; step < end; step++) {
        if (step->kind != STEP_SUPPLY) continue;
        Literal *same = NULL;
        EACH (Literal, other, supplies)
            if (other->var == step->supply.var && !other->negated) same = other;
        if (!same)
            *LIST_PUSH(bot->arena, supplies) = step->supply;
        else
            same->least = step > errand ? whole_min(same->least + step->supply.least, CREDITS_LIMIT)
                                        : whole_max(same->least, step->supply.least);
    }
    return supplies;
}

static void run_errand(Bot *bot, const SolutionStep *step) {
    const Rule *rule = step->rule;
    bot_clear_the_way(bot);
    bot_input(bot, "# %s", rule_describe(bot->arena, bot->task.model, rule));
    bot_provide(bot, rule->kind == MOVE_DELIVER ? (Literals){0} : supplies_for(bot, step),
                rule_has_spot(rule) ? &rule->spot : NULL);
    if (step->kind == STEP_MEET)
        bot_meet(bot, rule->talker);
    else if (rule->kind >= MOVE_BUY && rule->kind <= MOVE_REPAY)
        bot_deal(bot, rule);
    else
        bot_perform(bot, rule);
}

static const char *roll_action(Bot *bot, const Rule *roll) {
    return text_format(bot->arena, "fix_roll:%s:%d", roll->id, (int)roll->amount);
}

static void note_roll(Bot *bot, const char *action) {
    *LIST_PUSH(bot->arena, bot->played.assumptions) =
        (Assumption){action, "how a roll falls", .times = 1};
}

void bot_fix_roll(Bot *bot, int step) {
    if (bot->is_done[step] || !bot_is_playing(bot)) return;
    bot->is_done[step] = true;
    const char *action = roll_action(bot, bot->task.steps.items[step].rule);
    bot_input(bot, "do %s", bot_quoted(bot, action));
    note_roll(bot, action);
}

// The rolls that the start goes by have to be fixed before it. Returns them as options.
static const char *fix_starting_rolls(Bot *bot) {
    const SolutionSteps steps = bot->task.steps;
    const char *options = "";
    int start = 0;
    while (start < steps.count && steps.items[start].kind == STEP_ROLL) start++;
    for (int i = 0; i < start && !bot->task.save; i++) {
        const char *action = roll_action(bot, steps.items[i].rule);
        *LIST_PUSH(bot->arena, bot->app->options.effects) = action;
        options = text_format(bot->arena, "%s --do %s", options, bot_quoted(bot, action));
        bot->is_done[i] = true;
        note_roll(bot, action);
    }
    return options;
}

void bot_take_step(Bot *bot, int index) {
    const SolutionStep *step = &bot->task.steps.items[index],
                       *next = index + 1 < bot->task.steps.count ? step + 1 : NULL;
    if (step->kind == STEP_ROLL) {
        bot_fix_roll(bot, index);
    } else if (is_errand(step)) {
        run_errand(bot, step);
    } else if (step->kind == STEP_GO &&
               (step->is_cut_short || !(next && is_errand(next) && next->rule->talker))) {
        bot_go_to(bot, step->spot);
    } else if (step->kind == STEP_CHOOSE && step->rule->talker->scene) {
        bot_clear_the_way(bot);
    } else if (step->kind == STEP_CHOOSE && !bot_reply(bot, step->rule->talker, step->rule) &&
               step->rule->effects.count) {
        bot->doubt = text_or(bot->doubt, rule_describe(bot->arena, bot->task.model, step->rule));
    }
}

static bool has_danger(const Story *story) {
    bool has_ships = story->encounters.count > 0 || story->hunters.count > 0;
    EACH (const System, system, story->systems)
        has_ships |= system->hazard || system->traffic.ships.count;
    return has_ships;
}

static const char *outcome_text(const World *world, const Ending *ending) {
    if (world->lost_to) return "the loss of the ship";
    return ending ? ending->id : "no named ending";
}

static void expect_ending(Bot *bot) {
    bot_give_up(bot, "every step was taken, and the story went on");
    if (bot->played.failure) return;
    const Ending *ending = plot_ending(bot->world);
    if (bot->world->lost_to || !ending || !text_equal(ending->id, bot->task.ending->id))
        bot->played.failure =
            text_format(bot->arena, "it came to %s instead", outcome_text(bot->world, ending));
    write_line(bot, "expect screen == ending");
    const char *flag = game_flag_name(bot->arena, FLAG_ENDING, bot->task.ending->id);
    write_line(bot, text_format(bot->arena, "expect flags has %s\n", bot_quoted(bot, flag)));
}

void bot_call_off_hunts(Bot *bot) {
    const Story *story = bot->world->story;
    for (int i = 0; i < story->hunters.count && !bot->task.earns; i++) {
        const char *flag =
            game_flag_name(bot->arena, FLAG_SPARED, story->hunters.items[i]->quarry->name);
        if (!flag_is_set(bot->world, flag))
            bot_assume(bot, text_format(bot->arena, "set_flag:%s", flag), 0,
                       "its hunters are beaten off");
    }
}

static void settle_in(Bot *bot) {
    bot_input(bot, "hz 12");
    bot_clear_the_way(bot);
    if (has_danger(bot->world->story)) {
        bot_input(bot, "# On Story difficulty, a pilot who is shot down is towed in.");
        bot_input(bot, "press Escape");
        bot_input(bot, "click @tab/story");
        bot_input(bot, "press Escape");
    }
}

static void play(Bot *bot) {
    for (int i = 0; i < bot->task.steps.count && bot_is_playing(bot); i++) bot_take_step(bot, i);
    bot_clear_the_way(bot);
    if (bot->task.ending) bot_fly_on(bot, CLOSING_SECONDS);
    bot_clear_the_way(bot);
    if (bot->doubt) bot_give_up(bot, "the game did not offer this step: %s", bot->doubt);
    if (bot->task.ending)
        expect_ending(bot);
    else if (!bot->played.failure && !bot_is_playing(bot))
        bot->played.failure = "the game ended on the way";
    else
        write_line(bot, "# No ending can be reached from here.\n");
}

void bot_take_plan(Bot *bot, SolutionSteps steps) {
    bot->task.steps = steps;
    bot->is_done = ARENA_ARRAY(bot->arena, bool, steps.count);
}

void bot_start(Bot *bot, RunFrame *run_frame, Arena *arena, BotTask task) {
    const Model *model = task.model;
    App *app = ARENA_NEW(arena, App);
    app->options =
        (Options){.story = task.story, .addons = task.addons, .load = task.save, .headless = true};
    app->is_rehearsal = true;
    app->current_screen = "loading";
    *bot = (Bot){task,
                 arena,
                 app,
                 .script = {.name = text_format(arena, "%s.play", task.name)},
                 .has_effect = ARENA_ARRAY(arena, bool, model->rules.count),
                 .asserted = ARENA_ARRAY(arena, int, model->story->missions.count)};
    bot_take_plan(bot, task.steps);
    for (int i = 0; i < model->story->missions.count; i++) bot->asserted[i] = -1;
    for (int i = 0; i < model->rules.count; i++)
        bot->has_effect[i] = model->rules.items[i].effects.count > 0;
    const char *rolls = fix_starting_rolls(bot);
    bot->played.failure = paths_find(&app->arena, &app->options, &app->paths);
    const char *fonts = app->paths.library.fonts;
    app->paths.library = *task.library;
    app->paths.library.fonts = fonts;
    if (!bot->played.failure && app_start(app)) script_begin(&bot->script, app, run_frame);
    bot->world = app->session.world;
    if (!bot->world) {
        bot->played.failure = text_or(bot->played.failure, "the game did not start");
        return;
    }
    const char *load =
        task.save ? text_format(arena, " --load %s", bot_quoted(bot, task.save)) : "";
    EACH (const Text, addon, task.addons)
        load = text_format(arena, "%s --addon %s", load, bot_quoted(bot, *addon));
    write_line(bot, text_format(arena, "options --story %s%s%s", bot_quoted(bot, task.story), load,
                                rolls));
    settle_in(bot);
}

void bot_stop(Bot *bot) {
    app_stop(bot->app);
    script_close(&bot->script);
    arena_free(&bot->app->arena);
}

Walkthrough bot_play(RunFrame *run_frame, Arena *arena, BotTask task) {
    Bot bot;
    bot_start(&bot, run_frame, arena, task);
    if (bot.world) {
        play(&bot);
        bot.played.steps = bot.world->step;
        bot.played.days = bot.world->day;
    }
    bot_stop(&bot);
    return bot.played;
}
