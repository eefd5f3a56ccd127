// The answers to an incident, each with what it costs and how likely it is to work.
#include "base/language.h"
#include "screens/screens.h"
#include "screens/shop/trade_words.h"
#include "world/space/incident_answers.h"
#include "world/space/incidents.h"
#include "world/state/gates.h"
#include "world/state/vessels.h"

static const double WIDTH = 760;

static const char *cargo_text(Ui *ui, const World *world, AnswerTerms terms) {
    const int64_t count = terms.cargo < 0 ? -terms.cargo : terms.cargo;
    const char *goods =
        terms.commodity
            ? lot_text(ui, count, story_ware_name(world->story, NAME_COMMODITY, terms.commodity))
            : FILL(ui_arena(ui), TR("{count} of your cargo"), {"count", .number = count});
    if (!terms.commodity) {
        const double share = (double)count / fmax(1, (double)convoy_load(&world->holdings));
        return FILL(ui_arena(ui), TR("Give {goods}, worth {sum}"), {"goods", goods},
                    {"sum", ui_credits(ui, llround(share * (double)convoy_worth(
                                                               world->story, &world->holdings)))});
    }
    return FILL(ui_arena(ui), terms.cargo < 0 ? TR("Give {goods}") : TR("Get {goods}"),
                {"goods", goods});
}

static const char *terms_text(Ui *ui, const World *world, const IncidentAnswer *answer) {
    Arena *arena = ui_arena(ui);
    const AnswerTerms terms = answer_terms(world, answer);
    Texts parts = {0};
    if (terms.credits)
        *LIST_PUSH(arena, parts) =
            FILL(arena, terms.credits < 0 ? TR("Pay {sum}") : TR("Earn {sum}"),
                 {"sum", ui_credits(ui, terms.credits < 0 ? -terms.credits : terms.credits)});
    if (terms.cargo) *LIST_PUSH(arena, parts) = cargo_text(ui, world, terms);
    if (answer->chance < DIE_FACES)
        *LIST_PUSH(arena, parts) =
            FILL(arena, TR("{chance} to work"), {"chance", ui_percent(ui, answer->chance)});
    if (answer->deed == DOES_ATTACK) *LIST_PUSH(arena, parts) = TR("They open fire");
    return parts.count ? text_join(arena, parts, " · ") : NULL;
}

static const char *sides_text(Ui *ui, const World *world) {
    Arena *arena = ui_arena(ui);
    Texts hulls = {0};
    EACH (const Vessel, vessel, world->flight.vessels)
        if (vessel->present && vessel_is(vessel, PLAN_INCIDENT) && vessel->mood != MOOD_TRUCE)
            *LIST_PUSH(arena, hulls) = vessel->type->ware.name;
    return FILL(arena,
                hulls.count ? TR("You have {credits} and {hull} of your hull. Out there: {ships}.")
                            : TR("You have {credits} and {hull} of your hull."),
                {"credits", ui_credits(ui, world->holdings.credits)},
                {"hull", ui_percent(ui, 100 * vessel_hull(world, own_vessel(world)))},
                {"ships", language_list(arena, hulls, NULL)});
}

static Action key_for(int nth) {
    return nth <= ACTION_CHOICE_LAST - ACTION_CHOICE_FIRST ? (Action)(ACTION_CHOICE_FIRST + nth)
                                                           : ACTION_NONE;
}

static void widgets(App *app) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    if (!incident_can_be_answered(world)) {
        app_back(app);
        return;
    }
    const Incident *incident = incident_now(world);
    const char *said = app_words(app, incident->text), *sides = sides_text(ui, world),
               *given = NULL;
    int count = 0;
    EACH (const IncidentAnswer, answer, incident->answers)
        count += gate_is_open(world, &answer->gate);
    const double height = measure_height(ui->canvas, FONT_BODY, menu_body_width(WIDTH), said) +
                          measure_height(ui->canvas, FONT_SMALL, menu_body_width(WIDTH), sides) +
                          3 * GAP;
    MenuBase menu = menu_begin(ui, (MenuSpec){incident->name, incident_speaker(world), WIDTH,
                                              height + menu_column_height(count)});
    draw_text_wrapped(ui->canvas, &menu.body, PEN(BODY, COLOR_TEXT), said);
    rect_cut_top(&menu.body, GAP);
    draw_text_wrapped(ui->canvas, &menu.body, PEN(SMALL, COLOR_QUIET), sides);
    rect_cut_top(&menu.body, 2 * GAP);
    menu.body.h = 0;
    int nth = 0;
    EACH (const IncidentAnswer, answer, incident->answers)
        if (gate_is_open(world, &answer->gate) &&
            menu_column_button(
                ui, &menu.body,
                (Button){app_words(app, answer->label), terms_text(ui, world, answer),
                         .reason = app_reason(app, (Command){COMMAND_ANSWER, answer->id}),
                         .shortcut = key_for(nth++),
                         .tone = answer->deed == DOES_ATTACK ? TONE_BAD : TONE_PLAIN,
                         .id = ui_id(ui, "answer", answer->id)}))
            given = answer->id;
    const bool leaves = menu_leave_button(ui, &menu, TR("Say nothing"));
    if (given) app_do(app, (Command){COMMAND_ANSWER, given});
    const bool hails =
        world->incident.stage == INCIDENT_FIGHT &&
        menu_button(ui, &menu, (Button){TR("Hail"), .shortcut = ACTION_HAIL, .id = "hail"});
    if (hails && !vessel_in_space(world, world->target.serial))
        app_do(app, (Command){.kind = COMMAND_TARGET_NEAREST});
    if (hails) app_do(app, (Command){.kind = COMMAND_HAIL});
    if (given || leaves || hails) app_back(app);
}

const ScreenHooks incident_dialog = {.widgets = widgets};
