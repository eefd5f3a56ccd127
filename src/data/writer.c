// Structs to JSON, by their field tables.
#include <inttypes.h>
#include <string.h>

#include "data/fields.h"

static Json *write_numbers(Arena *arena, const double *numbers, int count) {
    Json *list = json_new(arena, JSON_ARRAY);
    for (int i = 0; i < count; i++) json_add(list, NULL, json_number(arena, numbers[i]));
    return list;
}

// A counter that has run past its field's limit must not cost the whole file.
static Json *write_whole(Arena *arena, const Field *field, double number) {
    const bool is_limited = field->min != 0 || field->max != 0;
    return json_number(arena, is_limited ? clamp(number, field->min, field->max) : number);
}

static Json *write_value(Arena *arena, const Field *field, const void *value) {
    const Vec2 *point = value;
    const Range *range = value;
    const Color *color = value;
    switch (field->kind) {
    case FIELD_BOOL: return json_bool(arena, *(const bool *)value);
    case FIELD_INT: return write_whole(arena, field, *(const int *)value);
    case FIELD_LONG: return write_whole(arena, field, (double)*(const int64_t *)value);
    case FIELD_SEED:
        return json_text(arena, text_format(arena, "%" PRIu64, *(const uint64_t *)value));
    case FIELD_REAL: return json_number(arena, *(const double *)value);
    case FIELD_TEXT: return json_text(arena, *(const Text *)value);
    case FIELD_CHOICE: return json_text(arena, field->choices[*(const unsigned *)value]);
    case FIELD_COLOR: return write_numbers(arena, (double[]){color->r, color->g, color->b}, 3);
    case FIELD_POINT: // what a story has flung out of bounds must not cost the whole file
        return write_numbers(arena,
                             (double[]){clamp(point->x, -LARGEST_NUMBER, LARGEST_NUMBER),
                                        clamp(point->y, -LARGEST_NUMBER, LARGEST_NUMBER)},
                             2);
    case FIELD_RANGE: return write_numbers(arena, (double[]){range->low, range->high}, 2);
    case FIELD_STRUCT: return record_write(arena, field->record, value);
    case FIELD_WHERE: break;
    }
    return json_new(arena, JSON_NULL);
}

static const char *id_of(const Record *record, const char *value) {
    for (const Field *field = record->fields; field < record->fields + record->count; field++)
        if (field->shape == SHAPE_ID) return *(const Text *)(const void *)(value + field->offset);
    return NULL;
}

static Json *write_field(Arena *arena, const Field *field, const void *member) {
    if (field->shape == SHAPE_ONE) return write_value(arena, field, member);
    AnyList list;
    memcpy(&list, member, sizeof list);
    const bool is_map = field->shape == SHAPE_MAP;
    Json *json = json_new(arena, is_map ? JSON_OBJECT : JSON_ARRAY);
    for (int i = 0; i < list.count; i++) {
        const char *item = list.items + field->size * (size_t)i;
        json_add(json, is_map ? id_of(field->record, item) : NULL, write_value(arena, field, item));
    }
    return json;
}

static bool is_left_out(const Record *record, const Field *field, const Json *member) {
    if (member->kind == JSON_NULL) return true;
    if (member->kind == JSON_OBJECT) return field->record->is_sparse && !member->first;
    if (!record->is_sparse) return false;
    if (member->kind == JSON_ARRAY) return !member->first;
    if (field->kind == FIELD_SEED) return text_equal(member->text, "0");
    if (field->kind == FIELD_CHOICE) return text_equal(member->text, field->choices[0]);
    return member->kind == JSON_NUMBER && member->number == 0;
}

Json *record_write(Arena *arena, const Record *record, const void *value) {
    Json *object = json_new(arena, JSON_OBJECT);
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (!field_key(field) || field->shape == SHAPE_IGNORED) continue;
        Json *member = write_field(arena, field, (const char *)value + field->offset);
        if (!is_left_out(record, field, member)) json_add(object, field_key(field), member);
    }
    return object;
}
