// The HUD's message log, its unread alert, and the banner of the newest message.
#include "base/language.h"
#include "screens/hud/hud.h"
#include "world/state/inbox.h"
#include "world/words/messages.h"

// In steps. A brief alert lasts three blinks.
enum { BLINK = 36, BRIEF_ALERT = 6 * BLINK, BANNER_STEPS = 330 };
static const double PADDING = 14, HEAD_HEIGHT = 24, SENDER_HEIGHT = 20, SPACING = 8;
static const double SHORTEST = 60, TALLEST_SHARE = 0.3; // of the frame; the rest scrolls

// A message as it is shown.
typedef struct {
    const char *heading, *text;
} LogEntry;

typedef LIST(LogEntry) LogEntries;

// The newest first, and at most so many. One whose subject has left the story is passed over.
static LogEntries newest_entries(App *app, int most) {
    Arena *arena = ui_arena(&app->ui);
    const World *world = app->session.world;
    LogEntries entries = {0};
    for (int i = world->inbox.log.count - 1; i >= 0 && entries.count < most; i--) {
        const MessageWords words = message_words(arena, world, &world->inbox.log.items[i]);
        if (!words.text) continue;
        const char *heading = words.sender;
        if (words.subject)
            heading = FILL(arena, TR("{sender} · {subject}"), {"sender", words.sender},
                           {"subject", words.subject});
        *LIST_PUSH(arena, entries) =
            (LogEntry){app_words(app, heading), app_words(app, words.text)};
    }
    return entries;
}

static double message_height(App *app, const LogEntry *message, Font font, double width) {
    return SENDER_HEIGHT + measure_height(&app->canvas, font, width, message->text);
}

static void draw_message(App *app, Rect *area, const LogEntry *message, Font font, bool newest) {
    draw_text(&app->canvas, rect_cut_top(area, SENDER_HEIGHT),
              PEN(SMALL_STRONG, newest ? COLOR_FOCUS : COLOR_QUIET), message->heading);
    draw_text_wrapped(&app->canvas, area,
                      (Pen){font, newest ? COLOR_TEXT : COLOR_QUIET, ALIGN_LEFT}, message->text);
}

// Returns whether it did.
static bool draw_banner(App *app, const LogEntry *message) {
    const double width = fmin(420, app->canvas.size.x - 2 * (HUD_CREDITS_WIDTH + HUD_MARGIN + GAP)),
                 height = message_height(app, message, FONT_BODY, width - 2 * PADDING);
    if (height > 200) return false; // a letter, rather than a hail: it is read in the log
    const Rect box = {(app->canvas.size.x - width) / 2, HUD_MARGIN, width, height + 20};
    hud_reserve(app, box);
    app->ui.notices_top = box.y + box.h + GAP;
    draw_box(&app->canvas, box, (BoxStyle){COLOR_PANEL, COLOR_FOCUS, 8});
    draw_message(app, &(Rect){box.x + PADDING, box.y + 10, width - 2 * PADDING, 0}, message,
                 FONT_BODY, true);
    return true;
}

// Returns what it leaves of `head`.
static Rect draw_alert(App *app, Rect head) {
    const Vec2 light = rect_center(rect_cut_right(&head, 12));
    if (app->session.view.framing.calm || app->session.world->step / BLINK % 2 == 0)
        draw_mark(&app->canvas, MARK_GLOW, light, 14, COLOR_LOSS);
    draw_mark(&app->canvas, MARK_DOT, light, 4, COLOR_LOSS);
    rect_cut_right(&head, GAP);
    const double width = draw_text(
        &app->canvas, head, PEN_RIGHT(CAPITALS, COLOR_LOSS),
        FILL(ui_arena(&app->ui),
             hints_are_for_touch() ? TR("UNREAD · TAP HERE") : TR("UNREAD · {key} MARKS READ"),
             {"key", action_key_name(ACTION_DISMISS_ALERT)}));
    rect_cut_right(&head, width + GAP);
    return head;
}

typedef struct {
    Scroll scroll;
    bool is_held_open; // though all has been read
} MessageLogMemory;

static MessageLogMemory *memory_of(App *app) {
    return SCREEN_MEMORY(&app->session.memory, MessageLogMemory);
}

static bool is_open(App *app) {
    const World *world = app->session.world;
    return memory_of(app)->is_held_open || world->inbox.alert ||
           (inbox_age(world) < MESSAGE_SPACING && !world->inbox.is_passing);
}

// What has been read gets out of the way of the scene.
static void folded_widgets(App *app, Rect column) {
    Ui *ui = &app->ui;
    Rect box = rect_cut_bottom(&column, HINT_HEIGHT + 2 * GAP);
    box.w = ui_hint_width(ui, ACTION_DISMISS_ALERT, TR("Messages")) + 12;
    Rect hint = hud_panel(app, box, GAP);
    hint.x += 4;
    ui_hint(ui, &hint, ACTION_DISMISS_ALERT, TR("Messages"), NULL);
    memory_of(app)->is_held_open = ui_pressed(ui, ACTION_DISMISS_ALERT) ||
                                   ui_pressed(ui, ACTION_PAGE_UP) ||
                                   ui_pressed(ui, ACTION_PAGE_DOWN);
}

void message_log_widgets(App *app, Rect column) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    LogEntries log = newest_entries(app, is_open(app) ? world->inbox.log.count : 1);
    Scroll *scroll = &memory_of(app)->scroll;
    if (!log.count) return;
    if (inbox_age(world) == 0) scroll->offset = 0;
    if (inbox_age(world) < BANNER_STEPS && (world->inbox.alert || world->inbox.is_passing) &&
        draw_banner(app, &log.items[0]))
        LIST_REMOVE(log, log.items);

    if (column.h < SHORTEST) return;
    if (!is_open(app)) {
        folded_widgets(app, column);
        return;
    }
    double height = HEAD_HEIGHT + 2 * PADDING - SPACING;
    const double tallest = fmin(column.h, TALLEST_SHARE * app->canvas.size.y);
    for (int i = 0; i < log.count; i++) { // it ends between two messages, if it can
        const double more = message_height(app, &log.items[i], FONT_SMALL,
                                           column.w - 2 * PADDING - SCROLL_BAR_ROOM) +
                            SPACING;
        if (i > 0 && height + more > tallest) break;
        height += more;
    }
    const Rect box = rect_cut_bottom(&column, fmin(height, tallest));
    const bool clicked =
        ui_widget(ui, (Widget){TR("Messages"), .box = box, .shortcut = ACTION_DISMISS_ALERT})
            .activated;
    if (clicked) memory_of(app)->is_held_open = false;
    if (world->inbox.alert &&
        (clicked || (app->settings.brief_alert && inbox_age(world) >= BRIEF_ALERT)))
        app_do(app, (Command){.kind = COMMAND_DISMISS_ALERT});

    Rect area = hud_panel(app, box, PADDING);
    Rect head = rect_cut_top(&area, HEAD_HEIGHT);
    head.y -= 4;
    if (world->inbox.alert) head = draw_alert(app, head);
    if (0.85 * measure_width(&app->canvas, FONT_CAPITALS, TR("Messages")) <= head.w)
        draw_text(&app->canvas, head, PEN(CAPITALS, COLOR_QUIET), TR("Messages"));

    const InputEvent *event = &ui->event;
    if (((event->kind == INPUT_WHEEL || ui->touch.scrolled != 0) &&
         rect_contains(box, ui_pointer(ui))) ||
        input_is(event, ACTION_PAGE_UP) || input_is(event, ACTION_PAGE_DOWN))
        app_do(app, (Command){COMMAND_NOTE, .flag = FLAG_SCROLLED_MESSAGES});
    Rect page = ui_scroll_begin(ui, area, scroll);
    for (int i = 0; i < log.count; i++) {
        if (i > 0) rect_cut_top(&page, SPACING);
        draw_message(app, &page, &log.items[i], FONT_SMALL, i == 0);
    }
    ui_scroll_end(ui, page);
}
