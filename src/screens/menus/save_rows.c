#include "screens/menus/save_rows.h"

#include <time.h>

#include "base/hash_set.h"
#include "base/language.h"

enum { ROW_HEIGHT = 76, HEADING_HEIGHT = 34, ROWS_SHOWN = 5, PICTURE_WIDTH = 106 };
enum { PEEKS_A_FRAME = 250 };

SaveSlot *save_rows_selected(const SaveRows *rows) {
    const int selected = (int)whole_min(rows->listing.selected, rows->rows.count - 1);
    return rows->rows.count ? rows->rows.items[selected].slot : NULL;
}

static const char *chosen_path(const SaveRows *rows) {
    return rows->has_moved && rows->rows.count ? save_rows_selected(rows)->path : NULL;
}

static bool is_listed(const SaveRows *rows, const SaveSlot *slot) {
    return rows->choice == ROWS_BY_PLAYTHROUGH || slot->kind == SLOT_NAMED;
}

// Playthroughs go by their newest saves, and the damaged saves come last.
static int group_of(SaveRows *rows, HashSet *groups, const SaveSlot *slot) {
    const bool is_grouped = rows->choice == ROWS_BY_PLAYTHROUGH && !slot->problem;
    const uint64_t key = is_grouped ? slot->label.lineage.playthrough : 0;
    const int group = hash_set_add(groups, hash_number(0, key), rows->groups.count + 1) - 1;
    if (group == rows->groups.count)
        *LIST_PUSH(rows->list.arena, rows->groups) = (SaveGroup){
            .newest = is_grouped ? slot : NULL, .is_in_hand = is_grouped && key == rows->in_hand};
    return group;
}

static void arrange(SaveRows *rows, const char *chosen) {
    Arena scratch = {0};
    HashSet groups = {0};
    rows->rows.count = rows->groups.count = 0;
    EACH (const SaveSlot, slot, rows->list.slots) {
        if (!is_listed(rows, slot)) continue;
        const int group = group_of(rows, &groups, slot);
        rows->groups.items[group].count++;
        (void)LIST_PUSH(rows->list.arena, rows->rows);
    }
    int *next_row = ARENA_ARRAY(&scratch, int, rows->groups.count);
    for (int i = 1; i < rows->groups.count; i++)
        next_row[i] = next_row[i - 1] + rows->groups.items[i - 1].count;
    EACH (SaveSlot, slot, rows->list.slots) {
        if (!is_listed(rows, slot)) continue;
        const int group = group_of(rows, &groups, slot), row = next_row[group]++;
        rows->rows.items[row] = (SaveRow){slot, group};
        if (text_equal(slot->path, chosen)) rows->listing.selected = row;
    }
    hash_set_free(&groups);
    arena_free(&scratch);
}

// Returns whether any was damaged.
static bool check_nearby(SaveRows *rows) {
    bool has_found_damage = false;
    const int selected = rows->listing.selected;
    const int end = (int)whole_min(rows->rows.count, selected + ROWS_SHOWN);
    for (int i = (int)whole_max(0, selected - ROWS_SHOWN); i < end; i++) {
        SaveSlot *slot = rows->rows.items[i].slot;
        has_found_damage |= !slot->is_checked && !slot_check(rows->list.arena, slot);
    }
    return has_found_damage;
}

void save_rows_update(SaveRows *rows) {
    if (rows->deletion) return;
    const char *chosen = chosen_path(rows);
    if (save_list_read(&rows->list, PEEKS_A_FRAME)) arrange(rows, chosen);
    if (!check_nearby(rows)) return;
    slots_sort(&rows->list.slots);
    arrange(rows, chosen);
}

void save_rows_finish(SaveRows *rows) {
    const char *chosen = rows->rows.count ? save_rows_selected(rows)->path : NULL;
    if (save_list_read(&rows->list, rows->list.files.count)) arrange(rows, chosen);
}

void save_rows_open(App *app, SaveRows *rows, RowChoice choice) {
    *rows = (SaveRows){
        choice, save_list_open(&app->screen_arena, &app->saves), .listing = rows->listing,
        .in_hand = app->session.world ? app->session.playthrough.last.playthrough : 0};
    save_rows_update(rows);
}

static const char *count_text(Ui *ui, int count) {
    return FILL(ui_arena(ui), TR_PLURAL("{count} save", "{count} saves", count),
                {"count", .number = count});
}

static void draw_heading(App *app, Rect box, const SaveGroup *group) {
    Ui *ui = &app->ui;
    if (!rect_overlaps(box, ui->canvas->clip)) return;
    const SaveLabel *newest = group->newest ? &group->newest->label : NULL;
    Rect line = {box.x + 6, box.y + 8, box.w - 12, 20};
    const char *count = count_text(ui, group->count);
    if (group->is_in_hand)
        count = FILL(ui_arena(ui), TR("Playing now · {saves}"), {"saves", count});
    rect_cut_right(&line, draw_text(ui->canvas, line, PEN_RIGHT(SMALL, COLOR_QUIET), count) + GAP);
    draw_text(ui->canvas, line, PEN(SMALL_STRONG, newest ? COLOR_GOLD : COLOR_LOSS),
              newest ? FILL(ui_arena(ui), TR("{pilot} · {story} · Day {day}"),
                            {"pilot", newest->pilot},
                            {"story", localising_label(app, group->newest).story_name},
                            {"day", ui_digits(ui, newest->day)})
                     : TR("Damaged"));
}

static void draw_slot(App *app, Rect box, const SaveSlot *slot) {
    Ui *ui = &app->ui;
    Canvas *canvas = ui->canvas;
    const SaveLabel shown = localising_label(app, slot), *label = &shown;
    const Rect picture = {box.x - 6, box.y + 6, PICTURE_WIDTH, box.h - 12};
    rect_cut_left(&box, PICTURE_WIDTH + GAP);
    draw_box(canvas, picture, (BoxStyle){COLOR_NIGHT, COLOR_LINE, 4});
    draw_png(canvas, slot_thumbnail_path(ui_arena(ui), slot->path), rect_inset(picture, 1),
             (uint64_t)label->lineage.order);
    Rect upper = {box.x, box.y + 13, box.w, 24}, lower = {box.x, box.y + 38, box.w, 20};
    if (slot->problem) {
        draw_text(canvas, upper, PEN(STRONG, COLOR_QUIET), label->name);
        draw_text(canvas, lower, PEN(SMALL, COLOR_LOSS), slot->problem);
        return;
    }
    const char *credits = ui_credits(ui, label->credits);
    const char *time = language_time(ui_arena(ui), label->saved_at);
    rect_cut_right(&upper,
                   draw_text(canvas, upper, PEN_RIGHT(STRONG, COLOR_GOLD), credits) + 2 * GAP);
    rect_cut_right(&lower, draw_text(canvas, lower, PEN_RIGHT(SMALL, COLOR_QUIET), time) + 2 * GAP);
    // Format 1 does not say whether a ship in flight was safe.
    if (label->safety == SAFETY_DANGER && label->lineage.order > 0)
        rect_cut_right(
            &upper, draw_text(canvas, upper, PEN_RIGHT(SMALL, COLOR_LOSS), TR("In danger")) + GAP);
    draw_text(canvas, upper, PEN(STRONG, COLOR_TEXT), label->name);
    draw_text(canvas, lower, PEN(SMALL, COLOR_QUIET),
              FILL(ui_arena(ui), TR("{pilot} · {story} · Day {day} · {place}"),
                   {"pilot", label->pilot}, {"story", label->story_name},
                   {"day", ui_digits(ui, label->day)}, {"place", label->place}));
}

static double heading_height(const SaveRows *rows) {
    return rows->choice == ROWS_BY_PLAYTHROUGH ? HEADING_HEIGHT : 0;
}

// The list widget knows nothing of the headings, which push the rows down.
static void scroll_to_selected(SaveRows *rows, double from, double height) {
    const int selected = rows->listing.selected;
    const double headings = (rows->rows.items[selected].group + 1) * heading_height(rows);
    const double top = selected * ROW_HEIGHT + headings;
    rows->listing.scroll.offset =
        clamp(from, top + ROW_HEIGHT - height, top - heading_height(rows));
}

static void list_widgets(App *app, SaveRows *rows, Rect box) {
    Ui *ui = &app->ui;
    const Listing before = rows->listing;
    Rows list = ui_rows_begin(ui, box, &rows->listing, rows->rows.count, ROW_HEIGHT, true);
    if (rows->rows.count && rows->listing.selected != before.selected)
        scroll_to_selected(rows, before.scroll.offset, box.h);
    EACH (const SaveRow, each, rows->rows) {
        const bool opens_group = each == rows->rows.items || each->group != each[-1].group;
        if (opens_group && rows->choice == ROWS_BY_PLAYTHROUGH)
            draw_heading(app, rect_cut_top(&list.rest, HEADING_HEIGHT),
                         &rows->groups.items[each->group]);
        const char *id = ui_id(ui, "save", path_name(each->slot->path));
        const Row row = ui_row(ui, &list, id, each->slot->label.name, true);
        if (row.visible) draw_slot(app, row.box, each->slot);
    }
    ui_rows_end(ui, &list);
    rows->has_moved |= rows->listing.selected != before.selected;
    if (!rows->rows.count)
        draw_text(ui->canvas, box, PEN_CENTER(BODY, COLOR_QUIET),
                  TR("No saves yet. Save from the pause menu, at any time."));
}

MenuBase save_rows_begin_menu(App *app, SaveRows *rows, const char *title) {
    Ui *ui = &app->ui;
    const MenuBase menu = menu_begin(
        ui, (MenuSpec){title, .width = 820, .aside_width = 240, .scrolls = true,
                       .body_height = ROW_HEIGHT * ROWS_SHOWN + 2 * heading_height(rows)});
    list_widgets(app, rows, menu.body);
    return menu;
}

static void delete_selected(App *app, SaveRows *rows) {
    const SaveRow selected = rows->rows.items[rows->listing.selected];
    const char *cause = NULL;
    EACH (const SaveRow, row, rows->rows) {
        const bool goes = rows->deletion == DELETING_PLAYTHROUGH ? row->group == selected.group
                                                                 : row->slot == selected.slot;
        if (goes && !cause) cause = save_folder_remove(&app->saves, row->slot->path);
    }
    if (cause)
        ui_notice(&app->ui,
                  FILL(ui_arena(&app->ui), TR("Could not delete it: {cause}"), {"cause", cause}));
    if (rows->deletion == DELETING_PLAYTHROUGH) rows->listing = (Listing){0};
    save_rows_open(app, rows, rows->choice);
}

static Answer deletion_question(App *app, const SaveRows *rows) {
    Ui *ui = &app->ui;
    const SaveRow row = rows->rows.items[rows->listing.selected];
    const SaveGroup *group = &rows->groups.items[row.group];
    if (rows->deletion == DELETING_SAVE)
        return dialog_confirm(ui, TR("Delete Save?"),
                              FILL(ui_arena(ui),
                                   TR("“{save}” will be deleted. This cannot be undone."),
                                   {"save", localising_label(app, row.slot).name}));
    const SaveLabel *newest = &group->newest->label;
    const char *warning =
        group->is_in_hand ? TR("This is the playthrough that you are playing. All of its saves "
                               "will be deleted, with any that you named. This cannot be undone.")
                          : TR("All of this playthrough will be deleted, with any saves that you "
                               "named. This cannot be undone.");
    const char *which =
        FILL(ui_arena(ui), TR("{pilot} · {story} · Day {day} · {credits} · {saves}"),
             {"pilot", newest->pilot}, {"story", localising_label(app, group->newest).story_name},
             {"day", ui_digits(ui, newest->day)}, {"credits", ui_credits(ui, newest->credits)},
             {"saves", count_text(ui, group->count)});
    return dialog_confirm(ui, TR("Delete Playthrough?"), ui_format(ui, "%s\n\n%s", warning, which));
}

static const char *why_no_playthrough(const SaveRows *rows) {
    const SaveSlot *selected = save_rows_selected(rows);
    if (!selected) return TR("There are no saves");
    return selected->problem ? TR("A damaged save is deleted by itself") : NULL;
}

void save_rows_end_menu(App *app, SaveRows *rows, MenuBase *menu) {
    Ui *ui = &app->ui;
    const char *why_no_save = rows->rows.count ? NULL : TR("There are no saves");
    if (menu_button(ui, menu,
                    (Button){TR("Delete"), .reason = why_no_save, .shortcut = ACTION_DELETE,
                             .id = "delete"}))
        rows->deletion = DELETING_SAVE;
    if (rows->choice == ROWS_BY_PLAYTHROUGH &&
        menu_button(ui, menu,
                    (Button){TR("Delete Playthrough"), .reason = why_no_playthrough(rows),
                             .id = "delete_playthrough"})) {
        save_rows_finish(rows);
        rows->deletion = DELETING_PLAYTHROUGH;
    }
    if (menu_leave_button(ui, menu, TR("Cancel"))) app_back(app);
    const Answer answer = rows->deletion ? deletion_question(app, rows) : ANSWER_PENDING;
    if (answer == ANSWER_PICKED) delete_selected(app, rows);
    if (answer) rows->deletion = DELETING_NOTHING;
}
