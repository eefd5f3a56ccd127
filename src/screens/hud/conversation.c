// A conversation, on foot or by hail: a portrait, what was said, and the replies.
#include "art/people/figure.h"
#include "art/props/prop.h"
#include "base/language.h"
#include "screens/hud/hud.h"
#include "world/plot/radio.h"
#include "world/plot/saying.h"
#include "world/plot/talk.h"
#include "world/state/gates.h"
#include "world/words/speech.h"

static const double WIDTH = 800, PADDING = 18, NAME_HEIGHT = 30, NUMBER_WIDTH = 30,
                    TALLEST_SHARE = 0.66;

typedef struct {
    const char *label, *reason;
    Command command;
    const char *id;
    const char *odds; // of a check
} Reply;

typedef LIST(Reply) ReplyRows;

static const char *const topic_ids[TOPIC_COUNT] = {
    [TOPIC_CLEARANCE] = "topic/clearance", [TOPIC_BRIBE] = "topic/bribe",
    [TOPIC_YIELD] = "topic/yield",         [TOPIC_DEMAND] = "topic/demand",
    [TOPIC_NEWS] = "topic/news",           [TOPIC_FUEL] = "topic/fuel",
    [TOPIC_PARDON] = "topic/pardon",
};

// There is always one that can be chosen.
static ReplyRows replies_on_offer(App *app) {
    Arena *arena = ui_arena(&app->ui);
    ReplyRows replies = {0};
    bool any_open = false;
    const Replies options = talk_replies(app->session.world);
    for (int i = 0; i < options.count; i++) {
        const Option *option = &options.items[i];
        if (!gate_is_open(app->session.world, &option->gate)) continue;
        const Command command = {COMMAND_CHOOSE, .option = i};
        const Reply reply = {app_words(app, option->label), app_reason(app, command), command,
                             ui_id(&app->ui, "reply", option->id),
                             option->odds ? FILL(arena, TR("{odds} chance"),
                                                 {"odds", ui_percent(&app->ui, option->odds)})
                                          : NULL};
        any_open |= !reply.reason;
        *LIST_PUSH(arena, replies) = reply;
    }
    if (!any_open)
        *LIST_PUSH(arena, replies) =
            (Reply){TR("Leave"), NULL, {.kind = COMMAND_END_TALK}, "leave"};
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        const char *label = radio_label(arena, app->session.world, topic);
        const Command ask = {COMMAND_ASK, .topic = topic};
        if (label)
            *LIST_PUSH(arena, replies) =
                (Reply){label, app_reason(app, ask), ask, topic_ids[topic]};
    }
    return replies;
}

static const char *aside_of(const Reply *reply) {
    return text_or(reply->reason, reply->odds);
}

static double aside_width(Canvas *canvas, const Reply *reply) {
    return aside_of(reply) ? fmin(280, measure_width(canvas, FONT_SMALL, aside_of(reply))) + 2 * GAP
                           : GAP;
}

static double reply_height(Canvas *canvas, const Reply *reply, double width) {
    return fmax(22,
                measure_height(canvas, FONT_BODY, width - NUMBER_WIDTH - aside_width(canvas, reply),
                               reply->label)) +
           10;
}

static bool reply_widget(Ui *ui, Rect *area, const Reply *reply, int nth) {
    Canvas *canvas = ui->canvas;
    Rect box = rect_cut_top(area, reply_height(canvas, reply, area->w));
    const Action key = ACTION_CHOICE_FIRST + nth <= ACTION_CHOICE_LAST
                           ? (Action)(ACTION_CHOICE_FIRST + nth)
                           : ACTION_NONE;
    const WidgetResult touch = ui_widget(
        ui, (Widget){reply->label, reply->reason, box, key, .focusable = true, .id = reply->id});
    if (touch.focused)
        draw_box(canvas, box, (BoxStyle){color_fade(COLOR_FOCUS, 0.16), COLOR_FOCUS, 6});
    const Rect number = rect_cut_left(&box, NUMBER_WIDTH),
               aside = rect_cut_right(&box, aside_width(canvas, reply));
    if (key)
        draw_text(canvas, (Rect){number.x, number.y, number.w, 32},
                  PEN_CENTER(SMALL_STRONG, touch.focused ? COLOR_FOCUS : COLOR_QUIET),
                  ui_number(ui, nth + 1));
    draw_text(canvas, (Rect){aside.x, aside.y, aside.w - GAP, aside.h},
              PEN_RIGHT(SMALL, reply->reason ? COLOR_LOSS : COLOR_GOLD), aside_of(reply));
    rect_cut_top(&box, 5);
    draw_text_wrapped(canvas, &box,
                      PEN(BODY, reply->reason ? color_fade(COLOR_QUIET, 0.8) : COLOR_TEXT),
                      reply->label);
    return touch.activated;
}

static void paint_thing(cairo_t *cr, Speaker thing, const Culture *culture) {
    const PropLook look = {thing.prop, culture, thing.look.clothes,
                           figure_seed(thing.look, thing.name)};
    const Rect bounds = prop_body(look);
    const double zoom = 0.7 * fmin(PORTRAIT_BOUNDS.w / bounds.w, PORTRAIT_BOUNDS.h / bounds.h);
    brush_color(cr, COLOR_RAISED);
    cairo_paint(cr);
    brush_glow(cr, rect_center(PORTRAIT_BOUNDS), PORTRAIT_BOUNDS.w, color_fade(COLOR_FOCUS, 0.3));
    cairo_translate(cr, PORTRAIT_BOUNDS.w / 2, PORTRAIT_BOUNDS.h / 2);
    cairo_scale(cr, zoom, zoom);
    cairo_translate(cr, -rect_center(bounds).x, -rect_center(bounds).y);
    paint_prop(cr, look);
}

static void draw_portrait(Canvas *canvas, const World *world, Vec2 at, Speaker speaker) {
    cairo_t *cr = picture_begin(
        canvas, (Picture){.key = hash_text(picture_key("portrait", speaker.dialogue), speaker.name),
                          .bounds = PORTRAIT_BOUNDS,
                          .at = at});
    if (cr) {
        const Figure figure = figure_of(speaker.look, speaker.name);
        brush_round_rect(cr, PORTRAIT_BOUNDS, 8);
        cairo_clip(cr);
        if (speaker.prop && !speaker.look.portrait)
            paint_thing(
                cr, speaker,
                story_culture(world->story, world->interior ? world->interior->culture : NULL));
        else
            paint_portrait(cr, &figure);
    }
    picture_end(canvas);
}

// The replies are the conversation's only widgets, so this hint is no more than a place to click.
// It is cut from the right of `head`. Returns whether it was clicked.
static bool close_hint(Ui *ui, Rect *head) {
    Rect corner = rect_cut_right(head, ui_hint_width(ui, ACTION_CANCEL, TR("Close")) - 12);
    const bool clicked = ui_clicked_in(ui, corner);
    ui_keycap(ui, &corner, ACTION_CANCEL);
    draw_text(ui->canvas, corner, PEN(SMALL, COLOR_QUIET), TR("Close"));
    return clicked;
}

// It is cut from the right of `head`.
static void draw_verdict(Canvas *canvas, Rect *head, bool is_success) {
    const char *verdict = is_success ? TR("Success") : TR("Failure");
    const Rect corner =
        rect_cut_right(head, measure_width(canvas, FONT_CAPITALS, verdict) + 2 * GAP);
    draw_text(canvas, corner, PEN(CAPITALS, is_success ? COLOR_GAIN : COLOR_LOSS), verdict);
}

void conversation_widgets(App *app, ConversationPane *conversation) {
    Ui *ui = &app->ui;
    Canvas *canvas = &app->canvas;
    const World *world = app->session.world;
    const Option *check = saying_reply(world);
    if (check && !check->odds) check = NULL;
    const Speaker speaker = talk_speaker(world);
    const bool is_narration = !speaker.name || !*speaker.name,
               can_close = !app_reason(app, (Command){.kind = COMMAND_END_TALK});
    const double portrait_width = is_narration ? PADDING : PORTRAIT_BOUNDS.w + PADDING,
                 head_height = is_narration && !can_close && !check ? 0 : NAME_HEIGHT;
    const char *said = app_words(app, speech_text(ui_arena(ui), world));
    const ReplyRows replies = replies_on_offer(app);

    const double text_width = WIDTH - 2 * PADDING - portrait_width;
    double height = head_height + measure_height(canvas, FONT_BODY, text_width, said) + GAP;
    EACH (const Reply, reply, replies) height += reply_height(canvas, reply, text_width);
    height = clamp(height, is_narration ? 0 : PORTRAIT_BOUNDS.h, TALLEST_SHARE * canvas->size.y) +
             2 * PADDING;
    ui_begin_dialog(ui, 0);
    const Rect box = {(canvas->size.x - WIDTH) / 2, canvas->size.y - HUD_MARGIN - height, WIDTH,
                      height};
    Rect area = ui_sheet(ui, box, PADDING);
    if (is_narration)
        canvas_fill(canvas, (Rect){area.x, area.y + 2, 3, area.h - 4}, color_fade(COLOR_GOLD, 0.7));
    else
        draw_portrait(canvas, world, vec(area.x, area.y), speaker);
    rect_cut_left(&area, portrait_width);

    Rect head = rect_cut_top(&area, head_height);
    head.h = NAME_HEIGHT - 6;
    const bool clicked_close = can_close && close_hint(ui, &head);
    if (check) draw_verdict(canvas, &head, check->is_success);
    if (!is_narration)
        rect_cut_left(&head, draw_text(canvas, head, PEN(HEADING, COLOR_GOLD),
                                       speaker.is_written ? app_words(app, speaker.name)
                                                          : ui_name(ui, speaker.name)) +
                                 12);
    draw_text(canvas, head, PEN(SMALL, COLOR_QUIET), speaker.title);

    Rect page = ui_scroll_begin(ui, area, &conversation->scroll);
    const double top = page.y;
    draw_text_wrapped(canvas, &page, PEN(BODY, COLOR_TEXT), said);
    const bool is_authoring = app->options.watch || world->story->source;
    if (is_authoring &&
        ui_clicked_in(ui, rect_intersect(area, (Rect){page.x, top, page.w, page.y - top})))
        app_go(app, "reword");
    rect_cut_top(&page, GAP);
    const Reply *chosen = NULL;
    for (int i = 0; i < replies.count; i++)
        if (reply_widget(ui, &page, &replies.items[i], i)) chosen = &replies.items[i];
    ui_scroll_end(ui, page);

    if (!chosen && !clicked_close && !ui_pressed(ui, ACTION_CANCEL)) return;
    app_do(app, chosen ? chosen->command : (Command){.kind = COMMAND_END_TALK});
    *conversation = (ConversationPane){0};
    ui_reset_focus(ui);
}
