#include "ui/touch.h"

#include "ui/widgets.h"

// In canvas units: how far a tap may stray, or miss; and the stick's travel.
static const double SLOP = 12, NEAR_MISS = 14, STICK_RADIUS = 64;
static const double DOUBLE_TAP_SECONDS = 0.35, PINCH_A_TURN = 1.2;

static void relay_pointer(Ui *ui, InputKind kind, Vec2 at, int amount) {
    input_relay_pointer(ui->input, (InputEvent){kind, .amount = amount,
                                                .at = vec_scale(at, ui->canvas->frame_scale)});
}

static Vec2 nearest_in(Rect box, Vec2 at) {
    return vec(clamp(at.x, box.x + 1, box.x + box.w - 1),
               clamp(at.y, box.y + 1, box.y + box.h - 1));
}

static Rect seen_part(const Widget *widget) {
    return rect_intersect(widget->box, widget->clip);
}

// The one that it is on, or else the nearest that it only just misses. NULL for none.
static const Widget *widget_near(const Ui *ui, Vec2 at) {
    const Widget *nearest = NULL;
    double least = NEAR_MISS;
    EACH (const Widget, widget, ui->widgets) {
        const Rect box = seen_part(widget);
        if (widget->layer != ui->top || box.w < 2 || box.h < 2) continue;
        const double distance = vec_distance(at, nearest_in(box, at));
        if (distance > least) continue;
        nearest = widget;
        least = distance;
    }
    return nearest;
}

// The first with that role, other than `but`.
static Finger *finger_that(Touch *touch, FingerRole role, const Finger *but) {
    for (Finger *finger = touch->fingers; finger < touch->fingers + MOST_FINGERS; finger++)
        if (finger->role == role && finger != but) return finger;
    return NULL;
}

static void put_down(Ui *ui, int id, Vec2 at) {
    Touch *touch = &ui->touch;
    Finger *other = finger_that(touch, FINGER_UNDECIDED, NULL),
           *finger = finger_that(touch, FINGER_LIFTED, NULL);
    const Widget *widget = widget_near(ui, at);
    if (!finger) return;
    *finger = (Finger){FINGER_UNDECIDED, id, at, at};
    if (widget && widget->is_held) {
        finger->role = FINGER_HOLDS;
        finger->holds = widget->hints_at;
        ui->input->touched[finger->holds] = true;
        input_relay(ui->input, finger->holds);
    } else if (other) {
        finger->role = other->role = FINGER_PINCHES;
        touch->span = vec_distance(at, other->at);
    } else {
        relay_pointer(ui, INPUT_MOVE, at, 0);
    }
}

// The pointer is still where the finger came down. A swipe that is not along a button never presses
// it.
static FingerRole role_of_drag(Ui *ui, const Finger *finger) {
    const Vec2 way = vec_sub(finger->at, finger->start);
    const bool is_upright = fabs(way.y) > fabs(way.x);
    EACH (const Rect, list, ui->scrolled)
        if (is_upright && rect_contains(*list, finger->start)) return FINGER_SCROLLS;
    if (ui->touch.can_steer)
        return ui->over_panel || finger_that(&ui->touch, FINGER_STEERS, NULL) ? FINGER_IDLE
                                                                              : FINGER_STEERS;
    const Widget *widget = ui->hit >= 0 ? &ui->widgets.items[ui->hit] : NULL;
    return widget && widget->focusable && is_upright ? FINGER_IDLE : FINGER_DRAGS;
}

// The stick follows a finger that goes past its rim, so that turning back is quick.
static void lean_stick(Ui *ui, Finger *finger) {
    const Vec2 way = vec_sub(finger->at, finger->start);
    if (vec_length(way) > STICK_RADIUS)
        finger->start = vec_along(finger->at, vec_unit(way), -STICK_RADIUS);
    ui->input->touch_stick = vec_scale(vec_sub(finger->at, finger->start), 1 / STICK_RADIUS);
}

static void pinch(Ui *ui, const Finger *finger) {
    Touch *touch = &ui->touch;
    const Finger *other = finger_that(touch, FINGER_PINCHES, finger);
    const double span = other ? vec_distance(finger->at, other->at) : touch->span;
    const int turn = (span > touch->span * PINCH_A_TURN) - (span < touch->span / PINCH_A_TURN);
    if (!other || !turn) return;
    touch->span = span;
    relay_pointer(ui, INPUT_WHEEL, vec_lerp(finger->at, other->at, 0.5), turn);
}

static void move(Ui *ui, Finger *finger, Vec2 at) {
    const double rise = finger->at.y - at.y;
    finger->at = at;
    if (finger->role == FINGER_UNDECIDED && vec_distance(at, finger->start) > SLOP) {
        finger->role = role_of_drag(ui, finger);
        if (finger->role == FINGER_DRAGS) relay_pointer(ui, INPUT_CLICK, finger->start, 1);
    }
    if (finger->role == FINGER_STEERS) lean_stick(ui, finger);
    if (finger->role == FINGER_SCROLLS) ui->touch.scrolled = rise;
    if (finger->role == FINGER_DRAGS) relay_pointer(ui, INPUT_MOVE, at, 0);
    if (finger->role == FINGER_PINCHES) pinch(ui, finger);
}

static void tap(Ui *ui, Vec2 at) {
    Touch *touch = &ui->touch;
    const bool is_second = ui->canvas->time - touch->tapped_when < DOUBLE_TAP_SECONDS &&
                           vec_distance(at, touch->tapped_at) < 2 * SLOP;
    const Widget *widget = widget_near(ui, at);
    touch->tapped_at = at;
    touch->tapped_when = ui->canvas->time;
    if (widget) at = nearest_in(seen_part(widget), at);
    relay_pointer(ui, INPUT_MOVE, at, 0);
    relay_pointer(ui, INPUT_CLICK, at, is_second ? 2 : 1);
    relay_pointer(ui, INPUT_RELEASE, at, 0);
}

static void lift(Ui *ui, Finger *finger) {
    if (finger->role == FINGER_UNDECIDED) tap(ui, finger->start);
    if (finger->role == FINGER_HOLDS) ui->input->touched[finger->holds] = false;
    if (finger->role == FINGER_STEERS) ui->input->touch_stick = vec(0, 0);
    if (finger->role == FINGER_DRAGS) relay_pointer(ui, INPUT_RELEASE, finger->at, 0);
    *finger = (Finger){0};
}

void touch_take(Ui *ui, const InputEvent *event) {
    Touch *touch = &ui->touch;
    touch->scrolled = 0;
    if (event->kind != INPUT_FINGER) return;
    const Vec2 at = vec_scale(event->at, 1 / ui->canvas->frame_scale);
    for (Finger *finger = touch->fingers; finger < touch->fingers + MOST_FINGERS; finger++) {
        if (!finger->role || finger->id != event->finger) continue;
        if (event->stroke == FINGER_MOVE)
            move(ui, finger, at);
        else
            lift(ui, finger);
    }
    if (event->stroke == FINGER_DOWN) put_down(ui, event->finger, at);
}

void touch_stick(Ui *ui) {
    const Finger *finger = finger_that(&ui->touch, FINGER_STEERS, NULL);
    ui->touch.can_steer = true;
    if (!finger) return;
    draw_mark(ui->canvas, MARK_RING, finger->start, STICK_RADIUS, color_fade(COLOR_FOCUS, 0.5));
    draw_mark(ui->canvas, MARK_DOT, finger->at, STICK_RADIUS / 3, color_fade(COLOR_FOCUS, 0.5));
}

void touch_button(Ui *ui, Rect box, Action action, const char *label) {
    const Widget widget = {label, .box = box, .hints_at = action,
                           .is_held = action_spec(action)->scope == IN_FLIGHT,
                           .id = ui_id(ui, "touch", action_spec(action)->name)};
    if (ui_widget(ui, widget).activated) ui->sent = action;
    const bool is_down = ui->input->touched[action];
    draw_box(ui->canvas, box,
             (BoxStyle){color_fade(is_down ? COLOR_FOCUS : COLOR_PANEL, is_down ? 0.45 : 0.8),
                        is_down ? COLOR_FOCUS : color_shade(COLOR_LINE, 0.2), 12});
    draw_text(ui->canvas, rect_inset(box, 4), PEN_CENTER(STRONG, COLOR_TEXT), label);
    ui->over_panel |= rect_contains(box, ui_pointer(ui));
}
