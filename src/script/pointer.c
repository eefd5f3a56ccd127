// A script's mouse and window. Points are in the frame's pixels.
#include <string.h>

#include "platform/synthetic.h"
#include "script/script.h"

static const Range ANY_PIXEL = {-100000, 100000};

static SDL_Point in_window(const Script *script, Vec2 pixel) {
    const Vec2 at = window_from_frame(&script->app->window, pixel);
    return (SDL_Point){(int)lround(at.x), (int)lround(at.y)};
}

void script_send_move(Script *script, Vec2 pixel) {
    const SDL_Point at = in_window(script, pixel);
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
}

void script_send_click(Script *script, Vec2 pixel, Uint8 button, int clicks) {
    const SDL_Point at = in_window(script, pixel);
    SDL_PushEvent(&(SDL_Event){.button = {.type = clicks ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = button,
                                          .clicks = (Uint8)clicks,
                                          .x = at.x,
                                          .y = at.y}});
}

void script_send_finger(Script *script, int id, Vec2 pixel, FingerStroke stroke) {
    static const Uint32 types[FINGER_STROKE_COUNT] = {SDL_FINGERDOWN, SDL_FINGERMOTION,
                                                      SDL_FINGERUP};
    const Vec2 at = window_from_frame(&script->app->window, pixel);
    int width = 1, height = 1;
    SDL_GetWindowSize(script->app->window.handle, &width, &height);
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = types[stroke],
                                           .touchId = MADE_UP_WINDOW,
                                           .fingerId = id,
                                           .x = (float)(at.x / width),
                                           .y = (float)(at.y / height)}});
}

// Without case, and with an id's underscores as spaces.
static const char *plain(Arena *arena, const char *label) {
    return text_upper(arena, text_from_id(arena, label));
}

// From worst to best.
typedef enum { MATCH_NONE, MATCH_PART, MATCH_PLAIN, MATCH_EXACT } LabelMatch;

static LabelMatch match_label(Arena *arena, const char *label, const char *wanted) {
    if (text_equal(label, wanted)) return MATCH_EXACT;
    const char *plain_label = plain(arena, label);
    const char *plain_wanted = plain(arena, wanted);
    if (text_equal(plain_label, plain_wanted)) return MATCH_PLAIN;
    return strstr(plain_label, plain_wanted) ? MATCH_PART : MATCH_NONE;
}

static const Widget *find_by_label(Script *script, const char *label) {
    const Ui *ui = &script->app->ui;
    const Widget *best = NULL;
    LabelMatch best_match = MATCH_NONE;
    arena_reset(&script->scratch);
    EACH (const Widget, widget, ui->widgets) {
        if (widget->layer != ui->top) continue;
        const LabelMatch match = match_label(&script->scratch, widget->label, label);
        if (match <= best_match) continue;
        best = widget;
        best_match = match;
    }
    return best;
}

// A label may begin with an @ too.
static const Widget *find_widget(Script *script, const char *name) {
    const Ui *ui = &script->app->ui;
    const char *id = text_after(name, "@");
    EACH (const Widget, widget, ui->widgets)
        if (id && widget->layer == ui->top && text_equal(widget->id, id)) return widget;
    return find_by_label(script, name);
}

static bool fail_to_find(Script *script, const char *name) {
    enum { MOST_LABELS = 40, MOST_IDS = 200 };
    const Ui *ui = &script->app->ui;
    const char *id = text_after(name, "@");
    Texts others = {0};
    EACH (const Widget, widget, ui->widgets)
        if (widget->layer == ui->top && others.count < (id ? MOST_IDS : MOST_LABELS))
            *LIST_PUSH(&script->arena, others) = id ? text_or(widget->id, "") : widget->label;
    const char *found = text_join(&script->arena, others, "; ");
    if (id) return script_fail(script, "a widget with the id \"%s\", found only: %s", id, found);
    return script_fail(script, "a widget labelled \"%s\", found only: %s", name, found);
}

// Finds the middle of a widget, turning the wheel over its list until it is in view.
static bool locate(Script *script, const char *name, Vec2 *pixel) {
    enum { MOST_TRIES = 20 };
    const double scale = script->app->canvas.frame_scale;
    for (int try = 0; try < MOST_TRIES; try++) {
        const Widget *widget = find_widget(script, name);
        if (!widget) break;
        const Rect seen = rect_intersect(widget->box, widget->clip);
        *pixel = vec_scale(rect_center(seen), scale);
        if (seen.h >= fmin(widget->box.h, widget->clip.h) / 2) return true;
        const double below = rect_center(widget->box).y - rect_center(widget->clip).y;
        script_send_move(script, vec_scale(rect_center(widget->clip), scale));
        synthetic_send_wheel((int)-copysign(ceil(fabs(below) / WHEEL_STEP), below));
        script_frame(script);
    }
    return fail_to_find(script, name);
}

bool script_point(Script *script, int word, Vec2 *pixel) {
    return script_number(script, word, ANY_PIXEL, &pixel->x) &&
           script_number(script, word + 1, ANY_PIXEL, &pixel->y);
}

// The line gives a point, or names a widget.
static bool aim(Script *script, Vec2 *pixel) {
    const Texts written = script->line.as_written;
    const bool is_point = written.count == 3 && text_to_number(written.items[1], &pixel->x) &&
                          text_to_number(written.items[2], &pixel->y);
    return is_point ? script_point(script, 1, pixel) : locate(script, script_rest(script), pixel);
}

bool play_tap(Script *script) {
    Vec2 pixel = {0};
    if (!aim(script, &pixel)) return false;
    script_send_finger(script, 0, pixel, FINGER_DOWN);
    script_frame(script);
    script_send_finger(script, 0, pixel, FINGER_UP);
    script_frame(script);
    return true;
}

bool play_drop(Script *script) {
    synthetic_send_drop(script_rest(script));
    script_frame(script);
    return true;
}

bool play_click(Script *script) {
    Vec2 pixel = {0};
    if (!aim(script, &pixel)) return false;
    script_send_move(script, pixel);
    script_send_click(script, pixel, SDL_BUTTON_LEFT, 1);
    script_send_click(script, pixel, SDL_BUTTON_LEFT, 0);
    script_frame(script);
    return true;
}

bool play_drag(Script *script) {
    Vec2 from = {0}, to = {0};
    if (!locate(script, script->line.words.items[1], &from)) return false;
    script_send_move(script, from);
    script_send_click(script, from, SDL_BUTTON_LEFT, 1);
    script_frame(script);
    if (!locate(script, script->line.words.items[2], &to)) return false;
    script_send_move(script, to);
    script_send_click(script, to, SDL_BUTTON_LEFT, 0);
    script_frame(script);
    return true;
}

bool play_move(Script *script) {
    Vec2 pixel = {0};
    if (!script_point(script, 1, &pixel)) return false;
    script_send_move(script, pixel);
    script_frame(script);
    return true;
}

bool play_wheel(Script *script) {
    int turns = 0;
    if (!script_whole(script, 1, (Range){-10000, 10000}, &turns)) return false;
    synthetic_send_wheel(turns);
    script_frame(script);
    return true;
}

bool play_resize(Script *script) {
    Vec2 size = {0};
    if (!size_from_text(script_rest(script), &size))
        return script_fail(script, "WxH, each from 240 to 8192, found \"%s\"", script_rest(script));
    window_resize(&script->app->window, size);
    script_frame(script);
    return true;
}
