// What the workshop's pages are written with.
#include "screens/workshop_pages.h"

static const double TICK_WIDTH = 24;

bool bench_matches(const Bench *bench, const char *text) {
    const char *wanted = text_trim(bench->arena, bench->app->workbench.line.text);
    return !*wanted ||
           (text && SDL_strstr(text_upper(bench->arena, text), text_upper(bench->arena, wanted)));
}

void bench_add(Bench *bench, Entry entry) {
    *LIST_PUSH(bench->arena, bench->entries) = entry;
}

void bench_draw_tick(Canvas *canvas, Vec2 at, Tick tick) {
    switch (tick) {
    case TICK_OFF: draw_mark(canvas, MARK_RING, at, 5, COLOR_QUIET); break;
    case TICK_ON: draw_mark(canvas, MARK_TICK, at, 5, COLOR_GAIN); break;
    case TICK_CURRENT: draw_arrow(canvas, at, 6, 90, COLOR_GOLD); break;
    case TICK_BARRED: draw_mark(canvas, MARK_CROSS, at, 5, COLOR_LOSS); break;
    case TICK_NONE: break;
    }
}

static void draw_where(Bench *bench, Rect *area, Where where) {
    if (where.file)
        letter_wrapped(&bench->app->canvas, area, PEN(SMALL, COLOR_GOLD),
                       workshop_where(bench->app, where));
}

void bench_heading(Bench *bench, Rect *area, const char *title, Where where) {
    letter_wrapped(&bench->app->canvas, area, PEN(HEADING, COLOR_TEXT), title);
    draw_where(bench, area, where);
    rect_cut_top(area, GAP);
}

void bench_caption(Bench *bench, Rect *area, const char *text) {
    rect_cut_top(area, GAP);
    ui_caption(&bench->app->ui, area, text, COLOR_QUIET);
}

void bench_remark(Bench *bench, Rect *area, Tick tick, const char *text, Where where) {
    const double indent = tick ? TICK_WIDTH : 0;
    Rect lines = {area->x + indent, area->y, area->w - indent, 0};
    bench_draw_tick(&bench->app->canvas, vec(area->x + 8, area->y + 11), tick);
    letter_wrapped(&bench->app->canvas, &lines, PEN(BODY, COLOR_TEXT), text);
    draw_where(bench, &lines, where);
    rect_cut_top(area, GAP - lines.h);
}

void bench_obstacles(Bench *bench, Rect *area, Obstacles obstacles, const char *otherwise) {
    EACH (const Obstacle, obstacle, obstacles)
        bench_remark(bench, area, TICK_BARRED, obstacle->text, obstacle->where);
    if (!obstacles.count) bench_remark(bench, area, TICK_ON, otherwise, (Where){0});
}

const char *bench_context_words(Bench *bench, Context context) {
    App *app = bench->app;
    if (context.dispatch) return ui_format(&app->ui, "The dispatch \"%s\"", context.dispatch->id);
    const char *owner = app_words(app, context.owner);
    return context.option
               ? ui_format(&app->ui, "%s: “%s”", owner, app_words(app, context.option->label))
               : owner;
}
