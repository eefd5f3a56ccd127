#include "ui/ui.h"

#include <string.h>

#include "base/emphasis.h"
#include "base/language.h"

static const double NOTICE_SECONDS = 3.5;

Arena *ui_arena(Ui *ui) {
    return &ui->canvas->arena;
}

const char *ui_format(Ui *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = text_vformat(ui_arena(ui), format, arguments);
    va_end(arguments);
    return text;
}

// A long list makes thousands in each pass, so this does without printf.
const char *ui_id(Ui *ui, const char *kind, const char *name) {
    const size_t slash = strlen(kind), rest = strlen(name) + 1;
    char *id = arena_alloc(ui_arena(ui), slash + 1 + rest);
    memcpy(id, kind, slash + 1);
    id[slash] = '/';
    memcpy(id + slash + 1, name, rest);
    return id;
}

const char *ui_digits(Ui *ui, int64_t number) {
    return ui_format(ui, "%lld", (long long)number);
}

const char *ui_percent(Ui *ui, double percent) {
    return language_percent(ui_arena(ui), percent, 0);
}

const char *ui_decimal(Ui *ui, double number, int places) {
    return language_decimal(ui_arena(ui), number, places);
}

const char *ui_name(Ui *ui, const char *name) {
    return language_name(ui_arena(ui), name);
}

const char *ui_join(Ui *ui, const char *first, const char *separator, const char *second) {
    return ui_format(ui, "%s%s%s", language_passage(first), separator, language_passage(second));
}

const char *ui_number(Ui *ui, int64_t number) {
    return language_number(ui_arena(ui), number);
}

const char *ui_credits(Ui *ui, int64_t credits) {
    return FILL(ui_arena(ui), TR("{credits} cr"), {"credits", .number = credits});
}

Vec2 ui_pointer(const Ui *ui) {
    return vec_scale(ui->input->pointer, 1 / ui->canvas->frame_scale);
}

void ui_aim(Ui *ui, const InputEvent *event) {
    ui->event = event ? *event : (InputEvent){0};
    ui->event_came = event != NULL;
    ui->sent = ACTION_NONE;
    ui->hit = -1;
    for (int i = 0; i < ui->widgets.count && ui->input->pointer_in_use; i++) {
        const Widget *widget = &ui->widgets.items[i];
        if (widget->layer == ui->top &&
            rect_contains(rect_intersect(widget->box, widget->clip), ui_pointer(ui)))
            ui->hit = i;
    }
    touch_take(ui, &ui->event);
    const InputKind kind = ui->event.kind;
    // Beside a list the focus stays put, so that confirming always acts on the selected row.
    if ((kind == INPUT_MOVE || kind == INPUT_CLICK) && ui->hit >= 0 && !ui->had_list &&
        ui->widgets.items[ui->hit].stop >= 0)
        ui->focus[ui->top] = ui->widgets.items[ui->hit].stop;
    if (kind == INPUT_CLICK) {
        ui->clicked_again = ui->event.amount >= 2 && ui->last_clicked == ui->hit;
        ui->last_clicked = ui->hit;
    }
    if (kind == INPUT_KEY) ui->swallows_text = !ui->had_field;
    if ((ui->had_field && input_is_typing(&ui->event)) || (kind == INPUT_TEXT && ui->swallows_text))
        ui->event.kind = INPUT_NONE;
}

void ui_begin_layer(Ui *ui, Layer layer) {
    ui->layer = layer;
    ui->touch.can_steer = false;
    ui->stops = 0;
    ui->has_list = ui->holds_focus = false;
    ui->main_scroll = NULL;
    ui->offers = (ActionOffers){0};
    ui->first_text = ui->canvas->drawn_texts.count;
}

void ui_begin(Ui *ui) {
    ui->widgets.items = NULL;
    ui->widgets.count = ui->widgets.capacity = 0;
    memset(&ui->scrolled, 0, sizeof ui->scrolled);
    ui->over_panel = ui->over_menu = false;
    ui->notices_top = 0;
    ui->scroll = NULL;
    ui->field = NULL;
    ui->needs = vec(0, 0);
    ui_begin_layer(ui, LAYER_SCREEN);
}

void ui_begin_dialog(Ui *ui, int first_focus) {
    if (ui->top < LAYER_DIALOG) ui->focus[LAYER_DIALOG] = first_focus;
    ui->field = NULL;
    ui_begin_layer(ui, LAYER_DIALOG);
}

void ui_need(Ui *ui, Vec2 size) {
    ui->needs = vec(fmax(ui->needs.x, size.x), fmax(ui->needs.y, size.y));
}

// Text wraps a little differently at each scale, so it grows only when there is room to spare, or
// it might never settle.
void ui_fit(Ui *ui, double wanted) {
    const double notch = 0.05, spare = 1.06;
    Canvas *canvas = ui->canvas;
    const double now = canvas_magnification(canvas);
    const double room =
        now * fmin(canvas->size.x / fmax(1, ui->needs.x), canvas->size.y / fmax(1, ui->needs.y));
    const double most = floor(room / notch + 1e-6) * notch,
                 easy = floor(room / spare / notch) * notch;
    canvas->magnify = fmin(wanted, fmax(1, clamp(now, easy, most)));
}

void ui_offer(Ui *ui, Action action, const char *label, const char *reason) {
    ActionOffer *offer = &ui->offers.of[action];
    if (label || !offer->label)
        *offer = (ActionOffer){label ? label : action_label(action), reason};
}

void ui_hold_focus(Ui *ui) {
    ui->holds_focus = true;
}

void ui_reset_focus(Ui *ui) {
    memset(ui->focus, 0, sizeof ui->focus);
    ui->last_clicked = -1;
    ui->overlay.kind = OVERLAY_NONE;
}

void ui_focus_last(Ui *ui) {
    ui->focuses_last = true;
}

static bool ui_is_live(const Ui *ui) {
    return ui->layer == ui->top;
}

bool ui_pressed(Ui *ui, Action action) {
    ui_offer(ui, action, NULL, NULL);
    if (!ui_is_live(ui) || !action || (ui->sent != action && !input_is(&ui->event, action)))
        return false;
    ui->event.kind = INPUT_NONE;
    ui->sent = ACTION_NONE;
    return true;
}

bool ui_took(Ui *ui, InputKind kind) {
    if (!ui_is_live(ui) || ui->event.kind != kind) return false;
    ui->event.kind = INPUT_NONE;
    return true;
}

bool ui_clicked_in(Ui *ui, Rect box) {
    return rect_contains(box, ui_pointer(ui)) && ui_took(ui, INPUT_CLICK);
}

int ui_wheel(Ui *ui) {
    return ui_took(ui, INPUT_WHEEL) ? ui->event.amount : 0;
}

static void scroll_by(Scroll *scroll, double distance) {
    scroll->offset = clamp(scroll->offset + distance, 0, scroll->limit);
}

static void place_text_input(const Ui *ui) {
    const double scale = ui->canvas->frame_scale;
    const Rect box = ui->field_box;
    const Rect pixels = {box.x * scale, box.y * scale, box.w * scale, box.h * scale};
    input_set_field(ui->input, ui->canvas->window, ui->field ? &pixels : NULL);
}

// Input that no widget wanted moves the focus, or scrolls.
void ui_end(Ui *ui) {
    const bool back =
        ui_pressed(ui, ACTION_UP) || ui_pressed(ui, ACTION_LEFT) || ui_pressed(ui, ACTION_PREVIOUS);
    const bool on =
        ui_pressed(ui, ACTION_DOWN) || ui_pressed(ui, ACTION_RIGHT) || ui_pressed(ui, ACTION_NEXT);
    int *focus = &ui->focus[ui->layer];
    if (ui->focuses_last) *focus = ui->stops;
    ui->focuses_last &= ui->event_came;
    if (ui->stops) *focus = (SDL_min(*focus, ui->stops - 1) + on - back + ui->stops) % ui->stops;
    ui->reveal = back || on;
    if (ui->reveal && ui->stops > 1) ui->cue = CUE_MOVED;
    if (ui->main_scroll) {
        const int pages = ui_pressed(ui, ACTION_PAGE_DOWN) - ui_pressed(ui, ACTION_PAGE_UP);
        scroll_by(ui->main_scroll,
                  pages * ui->main_scroll->box.h * 0.8 - ui_wheel(ui) * WHEEL_STEP);
    }
    ui->top = ui->layer;
    ui->end_text = ui->canvas->drawn_texts.count;
    ui->had_field = ui->field != NULL;
    ui->had_list = ui->has_list;
    place_text_input(ui);
}

static void reveal(Scroll *scroll, Rect box) {
    const double above = box.y - scroll->box.y,
                 below = box.y + box.h - (scroll->box.y + scroll->box.h);
    if (above < 0 || below > 0) scroll_by(scroll, above < 0 ? above : fmin(above, below));
}

WidgetResult ui_widget(Ui *ui, Widget widget) {
    widget.label = emphasis_removed(ui_arena(ui), text_or(widget.label, ""));
    if (!widget.id) widget.id = action_spec(widget.shortcut)->name;
    widget.clip = ui->canvas->clip;
    widget.layer = ui->layer;
    if (widget.shortcut && ui->over_menu)
        ui_offer(ui, widget.shortcut, widget.label, widget.reason);
    widget.stop = widget.focusable ? ui->stops++ : -1;
    if (widget.focusable) widget.focused = ui_is_live(ui) && widget.stop == ui->focus[ui->layer];
    if (widget.focusable && widget.focused && ui->reveal && ui->scroll)
        reveal(ui->scroll, widget.box);

    WidgetResult touch = {.hovered = ui_is_live(ui) && ui->hit == ui->widgets.count,
                          .focused = widget.focused};
    touch.clicked = touch.hovered && ui_took(ui, INPUT_CLICK);
    // Confirming goes to the focused widget; to the one that has it as a shortcut only from a list.
    const bool confirms = widget.focusable && widget.focused;
    const bool has_shortcut = widget.shortcut != ACTION_CONFIRM || !ui->stops ||
                              (ui->has_list && ui->focus[ui->layer] == 0);
    touch.activated = touch.clicked || (confirms && ui_pressed(ui, ACTION_CONFIRM)) ||
                      (has_shortcut && ui_pressed(ui, widget.shortcut));
    if (touch.activated) ui->cue = widget.shortcut == ACTION_CANCEL ? CUE_LEFT : CUE_PRESSED;
    if (touch.activated && widget.reason) {
        ui_refuse(ui, widget.reason);
        touch.activated = false;
    }
    *LIST_PUSH(ui_arena(ui), ui->widgets) = widget;
    return touch;
}

Rect ui_scroll_begin(Ui *ui, Rect box, Scroll *scroll) {
    scroll->box = box;
    if (rect_contains(box, ui_pointer(ui)))
        scroll_by(scroll, (ui_is_live(ui) ? ui->touch.scrolled : 0) - ui_wheel(ui) * WHEEL_STEP);
    if (!ui->main_scroll) ui->main_scroll = scroll;
    ui->scroll = scroll;
    ui->outer_clip = ui->canvas->clip;
    // A row is drawn on whole pixels, so its border may fall just outside the box.
    canvas_clip(ui->canvas,
                rect_intersect(ui->outer_clip, (Rect){box.x - 2, box.y, box.w + 4, box.h}));
    return (Rect){box.x, box.y - scroll->offset, box.w - (scroll->limit > 0 ? SCROLL_BAR_ROOM : 0),
                  0};
}

void ui_scroll_end(Ui *ui, Rect rest) {
    Scroll *scroll = ui->scroll;
    const Rect box = scroll->box;
    const double extent = -rest.h; // it began with no height, and each cut took from that
    scroll->limit = extent > box.h + 0.5 ? extent - box.h : 0;
    scroll_by(scroll, 0);
    if (scroll->limit > 0) {
        *LIST_PUSH(ui_arena(ui), ui->scrolled) = box;
        const double thumb = fmax(24, box.h * box.h / extent);
        canvas_fill(ui->canvas, (Rect){box.x + box.w - 3, box.y, 2, box.h}, COLOR_LINE);
        draw_box(ui->canvas,
                 (Rect){box.x + box.w - 4, box.y + (box.h - thumb) * scroll->offset / scroll->limit,
                        4, thumb},
                 (BoxStyle){.fill = COLOR_QUIET, .radius = 2});
    }
    canvas_clip(ui->canvas, ui->outer_clip);
    ui->scroll = NULL;
}

void ui_scroll_by_keys(Ui *ui, Scroll *scroll) {
    scroll_by(scroll, WHEEL_STEP * (ui_pressed(ui, ACTION_DOWN) - ui_pressed(ui, ACTION_UP)));
}

void ui_notice(Ui *ui, const char *text) {
    Toast notice = {.seconds_left = NOTICE_SECONDS};
    SDL_utf8strlcpy(notice.text, text, sizeof notice.text);
    int dropped = 0;
    while (dropped < NOTICES_SHOWN - 1 && ui->notices[dropped].seconds_left > 0 &&
           !text_equal(ui->notices[dropped].text, notice.text))
        dropped++;
    memmove(ui->notices + 1, ui->notices, sizeof notice * (size_t)dropped);
    ui->notices[0] = notice;
}

void ui_refuse(Ui *ui, const char *reason) {
    ui_drop_refusal(ui);
    ui_notice(ui, reason);
    ui->notices[0].is_refusal = true;
    ui->cue = CUE_REFUSED;
}

void ui_drop_refusal(Ui *ui) {
    for (int i = 0; i < NOTICES_SHOWN; i++)
        if (ui->notices[i].is_refusal) ui->notices[i].seconds_left = 0;
}

void ui_drop_old_notices(Ui *ui) {
    for (int i = 0; i < NOTICES_SHOWN; i++)
        if (ui->notices[i].seconds_left < NOTICE_SECONDS - 1) ui->notices[i].seconds_left = 0;
}

void ui_age_notices(Ui *ui, double seconds) {
    for (int i = 0; i < NOTICES_SHOWN; i++)
        ui->notices[i].seconds_left = fmax(0, ui->notices[i].seconds_left - seconds);
}

static Rect notice_box(const Ui *ui, const Toast *notice, double top) {
    Canvas *canvas = ui->canvas;
    const double width =
        fmin(ui->over_menu ? 580 : 440, measure_width(canvas, FONT_STRONG, notice->text) + 12);
    return (Rect){(canvas->size.x - width) / 2 - 14, top, width + 28,
                  measure_height(canvas, FONT_STRONG, width, notice->text) + 14};
}

void ui_place_notices(Ui *ui) {
    // Over a menu they keep to the edge, clear of its first rows.
    double top = fmax(ui->over_menu ? 6 : 16, ui->notices_top);
    for (Toast *notice = ui->notices; notice < ui->notices + NOTICES_SHOWN; notice++) {
        if (notice->seconds_left <= 0) continue;
        notice->box = notice_box(ui, notice, top);
        canvas_claim(ui->canvas, notice->box);
        top += notice->box.h + 6;
    }
}

void ui_draw_notices(Ui *ui) {
    ui_place_notices(ui);
    for (const Toast *notice = ui->notices; notice < ui->notices + NOTICES_SHOWN; notice++) {
        if (notice->seconds_left <= 0) continue;
        const Rect box = notice->box;
        draw_box(ui->canvas, box, (BoxStyle){COLOR_RAISED, COLOR_GOLD, 8});
        draw_text_wrapped(ui->canvas, &(Rect){box.x + 14, box.y + 7, box.w - 28, 0},
                          PEN_CENTER(STRONG, COLOR_TEXT), notice->text);
    }
}
