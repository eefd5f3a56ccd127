// What the workshop's pages are written with.
#include "screens/workshop/pages.h"

static const double CHECK_WIDTH = 24;

bool workshop_matches(const WorkshopPass *pass, const char *text) {
    const char *wanted = text_trim(pass->arena, workshop_memory(pass->app)->line.text);
    return !*wanted ||
           (text && SDL_strstr(text_upper(pass->arena, text), text_upper(pass->arena, wanted)));
}

void workshop_add(WorkshopPass *pass, WorkshopEntry entry) {
    *LIST_PUSH(pass->arena, pass->entries) = entry;
}

void workshop_draw_tick(Canvas *canvas, Vec2 at, CheckMark check) {
    switch (check) {
    case CHECK_OFF: draw_mark(canvas, MARK_RING, at, 5, COLOR_QUIET); break;
    case CHECK_ON: draw_mark(canvas, MARK_TICK, at, 5, COLOR_GAIN); break;
    case CHECK_CURRENT: draw_arrow(canvas, at, 6, 90, COLOR_GOLD); break;
    case CHECK_BARRED: draw_mark(canvas, MARK_CROSS, at, 5, COLOR_LOSS); break;
    case CHECK_NONE: break;
    }
}

static void draw_where(WorkshopPass *pass, Rect *area, Where where) {
    if (where.file)
        draw_text_wrapped(&pass->app->canvas, area, PEN(SMALL, COLOR_GOLD),
                          app_where_text(pass->app, where));
}

void workshop_heading(WorkshopPass *pass, Rect *area, const char *title, Where where) {
    draw_text_wrapped(&pass->app->canvas, area, PEN(HEADING, COLOR_TEXT), title);
    draw_where(pass, area, where);
    rect_cut_top(area, GAP);
}

void workshop_caption(WorkshopPass *pass, Rect *area, const char *text) {
    rect_cut_top(area, GAP);
    ui_caption(&pass->app->ui, area, text, COLOR_QUIET);
}

void workshop_remark(WorkshopPass *pass, Rect *area, CheckMark check, const char *text,
                     Where where) {
    const double indent = check ? CHECK_WIDTH : 0;
    Rect lines = {area->x + indent, area->y, area->w - indent, 0};
    workshop_draw_tick(&pass->app->canvas, vec(area->x + 8, area->y + 11), check);
    draw_text_wrapped(&pass->app->canvas, &lines, PEN(BODY, COLOR_TEXT), text);
    draw_where(pass, &lines, where);
    rect_cut_top(area, GAP - lines.h);
}

void workshop_obstacles(WorkshopPass *pass, Rect *area, Obstacles obstacles,
                        const char *otherwise) {
    EACH (const Obstacle, obstacle, obstacles)
        workshop_remark(pass, area, CHECK_BARRED, obstacle->text, obstacle->where);
    if (!obstacles.count) workshop_remark(pass, area, CHECK_ON, otherwise, (Where){0});
}

const char *workshop_context_words(WorkshopPass *pass, MentionContext context) {
    App *app = pass->app;
    if (context.dispatch) return ui_format(&app->ui, "The dispatch \"%s\"", context.dispatch->id);
    const char *owner = app_words(app, context.owner);
    return context.option
               ? ui_format(&app->ui, "%s: “%s”", owner, app_words(app, context.option->label))
               : owner;
}
