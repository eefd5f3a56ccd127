// The workshop's page of flags: those that are set, and all that the story mentions.
#include "screens/workshop/pages.h"
#include "world/cheats.h"
#include "world/state/flags.h"

enum { MENTIONS_SHOWN = 40 }; // of each kind

static void list(WorkshopPass *pass) {
    const World *world = pass->app->session.world;
    Texts flags = world->plot.flags;
    LIST_UNSHARE(pass->arena, flags);
    EACH (const Mention, mention, pass->mentions)
        if (mention->kind != MENTION_STARTS) texts_add(pass->arena, &flags, mention->id);
    EACH (const Text, flag, flags) {
        if (!workshop_matches(pass, *flag)) continue;
        if (flag_is_set(world, *flag))
            workshop_add(pass, (WorkshopEntry){*flag, "set", CHECK_ON});
        else
            workshop_add(pass, (WorkshopEntry){*flag, NULL, CHECK_OFF});
    }
}

static void describe(WorkshopPass *pass, Rect *area, const WorkshopEntry *entry) {
    static const char *const captions[] = {"Set by", "Cleared by", "Tested by"};
    if (!entry) return;
    workshop_heading(pass, area, entry->label, (Where){0});
    for (MentionKind kind = MENTION_SETS; kind <= MENTION_TESTS; kind++) {
        int count = 0;
        EACH (const Mention, mention, pass->mentions) {
            if (mention->kind != kind || !text_equal(mention->id, entry->label)) continue;
            if (!count) workshop_caption(pass, area, captions[kind]);
            if (count++ < MENTIONS_SHOWN)
                workshop_remark(pass, area, CHECK_NONE,
                                workshop_context_words(pass, mention->context), mention->where);
        }
        if (count > MENTIONS_SHOWN)
            workshop_remark(pass, area, CHECK_NONE,
                            ui_format(&pass->app->ui, "And %d more.", count - MENTIONS_SHOWN),
                            (Where){0});
        if (!count && kind == MENTION_SETS)
            workshop_remark(pass, area, CHECK_NONE,
                            "No action of the story sets it, though the game may.", (Where){0});
    }
}

static Button button(WorkshopPass *pass, const WorkshopEntry *entry) {
    (void)pass;
    return (Button){entry && entry->check == CHECK_ON ? "Clear" : "Set",
                    .reason = entry ? NULL : "No flag is selected"};
}

static void act(WorkshopPass *pass, const WorkshopEntry *entry) {
    cheat_toggle_flag(pass->app->session.world, entry->label);
}

const WorkshopPage flags_page = {"flags", "Flags", "Filter flags", list, describe, button, act};
