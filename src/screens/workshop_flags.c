// The workshop's page of flags: those that are set, and all that the story mentions.
#include "screens/workshop_pages.h"
#include "world/plot/flags.h"
#include "world/tinker.h"

enum { MENTIONS_SHOWN = 40 }; // of each kind

static void list(Bench *bench) {
    const World *world = bench->app->game.world;
    Texts flags = world->plot.flags;
    LIST_UNSHARE(bench->arena, flags);
    EACH (const Mention, mention, bench->mentions)
        if (mention->kind != MENTION_STARTS) texts_add(bench->arena, &flags, mention->id);
    EACH (const Text, flag, flags) {
        const bool is_set = flag_is_set(world, *flag);
        if (bench_matches(bench, *flag))
            bench_add(bench, (Entry){*flag, is_set ? "set" : NULL, is_set ? TICK_ON : TICK_OFF});
    }
}

static void describe(Bench *bench, Rect *area, const Entry *entry) {
    static const char *const captions[] = {"Set by", "Cleared by", "Tested by"};
    if (!entry) return;
    bench_heading(bench, area, entry->label, (Where){0});
    for (MentionKind kind = MENTION_SETS; kind <= MENTION_TESTS; kind++) {
        int count = 0;
        EACH (const Mention, mention, bench->mentions) {
            if (mention->kind != kind || !text_equal(mention->id, entry->label)) continue;
            if (!count) bench_caption(bench, area, captions[kind]);
            if (count++ < MENTIONS_SHOWN)
                bench_remark(bench, area, TICK_NONE, bench_context_words(bench, mention->context),
                             mention->where);
        }
        if (count > MENTIONS_SHOWN)
            bench_remark(bench, area, TICK_NONE,
                         ui_format(&bench->app->ui, "And %d more.", count - MENTIONS_SHOWN),
                         (Where){0});
        if (!count && kind == MENTION_SETS)
            bench_remark(bench, area, TICK_NONE,
                         "No action of the story sets it, though the game may.", (Where){0});
    }
}

static Button button(Bench *bench, const Entry *entry) {
    (void)bench;
    return (Button){entry && entry->tick == TICK_ON ? "Clear" : "Set",
                    .reason = entry ? NULL : "No flag is selected"};
}

static void act(Bench *bench, const Entry *entry) {
    tinker_toggle_flag(bench->app->game.world, entry->label);
}

const Page flags_page = {"Flags", "Filter flags", list, describe, button, act};
