#include "data/reader.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const double LARGEST_LONG = 1e15;

enum { MEMORY_LIMIT = 128 << 20 }; // in bytes
enum { WORK_LIMIT = 40000000 };
enum { MOST_ART_KEYS_NAMED = 20 }; // in a note

bool reader_error(Reader *reader, Where where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnose(reader->diagnostics, reader->forgiving ? SEVERITY_WARNING : SEVERITY_ERROR, where,
             "%s", text_vformat(reader->scratch, format, arguments));
    va_end(arguments);
    return false;
}

static const char *name_in_message(Reader *reader, const Json *json) {
    return json->key ? text_format(reader->scratch, "\"%s\"", json->key) : "this value";
}

static const char *value_in_message(Reader *reader, const Json *json) {
    enum { LONGEST_QUOTED = 60 };
    if (json->kind == JSON_ARRAY || json->kind == JSON_OBJECT) return json_kind_name(json->kind);
    if (json->kind == JSON_NUMBER && !isfinite(json->number)) return "so large a number";
    const char *printed = json_print(reader->scratch, json, JSON_ONE_LINE);
    return strlen(printed) > LONGEST_QUOTED ? "this text" : printed;
}

static bool must_be(Reader *reader, const Json *json, const char *wanted) {
    return reader_error(reader, json->where, "%s must be %s, not %s", name_in_message(reader, json),
                        wanted, value_in_message(reader, json));
}

bool reader_expect(Reader *reader, const Json *json, JsonKind kind) {
    return json->kind == kind || must_be(reader, json, json_kind_name(kind));
}

static bool is_usable_number(const Json *json) {
    return json && json->kind == JSON_NUMBER && fabs(json->number) <= LARGEST_NUMBER;
}

bool reader_numbers(Reader *reader, const Json *json, double *numbers, int count,
                    const char *form) {
    int good = 0;
    if (json->kind == JSON_ARRAY && json->count == count)
        JSON_EACH (item, json)
            if (is_usable_number(item)) numbers[good++] = item->number;
    return good == count ||
           reader_error(reader, json->where, "%s must be %s", name_in_message(reader, json), form);
}

void reader_refer(Reader *reader, int kind, const char *id, Where where) {
    if (kind) *LIST_PUSH(reader->scratch, reader->references) = (Reference){kind, id, where};
}

static const char *scope_path(Reader *reader, bool with_keys) {
    Texts names = {0};
    for (const ReaderScope *scope = reader->scope; scope; scope = scope->outer)
        if (scope->name && (with_keys || !scope->is_key))
            *LIST_INSERT(reader->scratch, names, 0) = scope->name;
    return text_join(reader->arena, names, "/");
}

const char *reader_scope(Reader *reader) {
    return scope_path(reader, true);
}

const char *reader_owner(Reader *reader) {
    return scope_path(reader, false);
}

bool reader_is_inside(const Reader *reader, const Record *record) {
    for (const ReaderScope *scope = reader->scope; scope; scope = scope->outer)
        if (scope->record == record) return true;
    return false;
}

Where where_of(const Json *object, const char *key) {
    const Json *member = json_get(object, key);
    return member ? member->where : object->key_where;
}

void reader_stop_at_limit(Reader *reader, Where where, const char *cause) {
    diagnose(reader->diagnostics, SEVERITY_ERROR, where, "%s", cause);
    reader->is_exhausted = true;
}

bool reader_afford(Reader *reader, int64_t work, Where where) {
    reader->work_done += work;
    if (reader->work_done > WORK_LIMIT && !reader->is_exhausted)
        reader_stop_at_limit(
            reader, where, "by here, checking takes more comparisons than the limit of 40,000,000");
    return !reader->is_exhausted;
}

const char *reader_hint(Reader *reader, const Index *names, const char *typed) {
    return diagnostics_are_full(reader->diagnostics) ? ""
                                                     : index_hint(reader->scratch, names, typed);
}

static void store_number(const Field *field, double number, void *value) {
    if (field->kind == FIELD_INT) *(int *)value = (int)number;
    if (field->kind == FIELD_LONG) *(int64_t *)value = (int64_t)number;
    if (field->kind == FIELD_REAL) *(double *)value = number;
}

static bool read_number(Reader *reader, const Field *field, const Json *json, void *value) {
    if (!reader_expect(reader, json, JSON_NUMBER)) return false;
    const double largest = field->kind == FIELD_LONG ? LARGEST_LONG : LARGEST_NUMBER;
    const bool limited = field->min != 0 || field->max != 0;
    const double min = limited ? field->min : -largest;
    const double max = limited ? field->max : largest;
    if (json->number < min || json->number > max)
        return must_be(reader, json, text_format(reader->scratch, "from %.16g to %.16g", min, max));
    if (field->kind != FIELD_REAL && json->number != floor(json->number))
        return must_be(reader, json, "a whole number");
    store_number(field, json->number, value);
    return true;
}

static bool read_seed(Reader *reader, const Json *json, uint64_t *seed) {
    if (!reader_expect(reader, json, JSON_TEXT)) return false;
    char *end = NULL;
    errno = 0;
    *seed = strtoull(json->text, &end, 10);
    return (end != json->text && !*end && !errno) || must_be(reader, json, "digits");
}

static bool read_choice(Reader *reader, const Field *field, const Json *json, unsigned *choice) {
    if (!reader_expect(reader, json, JSON_TEXT)) return false;
    NearestName nearest = {.typed = json->text};
    Texts names = {0};
    const char *meant = json->text;
    for (const Alias *alias = field->aliases; alias && alias->word; alias++)
        if (text_equal(alias->word, json->text)) meant = alias->choice;
    for (unsigned i = 0; field->choices[i]; i++) {
        if (text_equal(field->choices[i], meant)) {
            *choice = i;
            return true;
        }
    }
    for (const Text *name = field->choices; *name; name++) {
        if (!**name) continue;
        nearest_consider(&nearest, *name);
        *LIST_PUSH(reader->scratch, names) = *name;
    }
    const char *hint = nearest_hint(reader->scratch, &nearest);
    if (!nearest.best)
        hint = text_format(reader->scratch, "; it is one of %s",
                           text_join(reader->scratch, names, ", "));
    return reader_error(reader, json->where, "unknown %s \"%s\"%s", field_key(field), json->text,
                        hint);
}

static bool read_color(Reader *reader, const Json *json, Color *color) {
    static const char form[] = "[r, g, b] from 0 to 255, or \"#rrggbb\"";
    if (json->kind == JSON_TEXT) {
        const char *digits = text_after(json->text, "#");
        if (!digits || strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6)
            return must_be(reader, json, form);
        *color = color_hex((uint32_t)strtoul(digits, NULL, 16));
        return true;
    }
    double parts[3] = {0};
    if (!reader_numbers(reader, json, parts, 3, form)) return false;
    for (int i = 0; i < 3; i++)
        if (parts[i] < 0 || parts[i] > 255)
            return reader_error(reader, json->where, "%s must be %s", name_in_message(reader, json),
                                form);
    *color = (Color){(uint8_t)parts[0], (uint8_t)parts[1], (uint8_t)parts[2], 255};
    return true;
}

static bool read_point(Reader *reader, const Json *json, Vec2 *point) {
    const Json *x = json_get(json, "x"), *y = json_get(json, "y");
    double parts[2] = {0};
    if (is_usable_number(x) && is_usable_number(y))
        *point = vec(x->number, y->number);
    else if (reader_numbers(reader, json, parts, 2,
                            "two numbers, as [x, y] or {\"x\": x, \"y\": y}"))
        *point = vec(parts[0], parts[1]);
    else
        return false;
    return true;
}

static bool read_range(Reader *reader, const Json *json, Range *range) {
    double parts[2] = {0};
    if (is_usable_number(json))
        parts[0] = parts[1] = json->number;
    else if (!reader_numbers(reader, json, parts, 2, "[low, high]"))
        return false;
    if (parts[0] > parts[1])
        return reader_error(reader, json->where, "%s must have its low end first",
                            name_in_message(reader, json));
    *range = (Range){parts[0], parts[1]};
    return true;
}

static void set_defaults(const Record *record, char *value) {
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (field->shape != SHAPE_ONE) continue;
        void *member = value + field->offset;
        store_number(field, field->fallback, member);
        if (field->kind == FIELD_BOOL) *(bool *)member = field->fallback != 0;
        if (field->kind == FIELD_CHOICE) *(unsigned *)member = (unsigned)field->fallback;
        if (field->kind == FIELD_TEXT) *(Text *)member = field->fallback_text;
        if (field->record) set_defaults(field->record, member);
    }
}

const Field *record_field(const Record *record, const char *key) {
    for (const Field *field = record->fields; field < record->fields + record->count; field++)
        if (text_equal(field_key(field), key)) return field;
    return NULL;
}

// The record's own word for the same thing, or NULL.
static const char *synonym_in(const Record *record, const char *key) {
    static const char *const pairs[][2] = {
        {"text", "label"},       {"text", "body"},  {"text", "greeting"},
        {"name", "title"},       {"name", "label"}, {"price", "cost"},
        {"price", "base_price"}, {"room", "at"},    {"deadline", "deadline_days"},
        {"fail", "fail_when"}};
    for (int i = 0; i < COUNT_OF(pairs); i++)
        for (int side = 0; side < 2; side++)
            if (text_equal(pairs[i][side], key) && record_field(record, pairs[i][!side]))
                return pairs[i][!side];
    return NULL;
}

// Stricter than a hint, since "shape" is near enough to "name" for one, and is no slip for it.
static bool is_misspelt(const Record *record, const Json *object, const char *key) {
    enum { LONG_KEY = 8 };
    NearestName nearest = {.typed = key};
    for (const Field *field = record->fields; field < record->fields + record->count; field++)
        if (field_key(field) && !field->never_suggested && !json_get(object, field_key(field)))
            nearest_consider(&nearest, field_key(field));
    return nearest.best && nearest.distance <= (strlen(key) < LONG_KEY ? 1 : 2);
}

static void keep_unused_art(Reader *reader, const Json *member) {
    const char *file = text_or(member->key_where.file, "");
    const int *place = index_find(&reader->unused_art_places, file);
    if (!place) {
        place = arena_copy(reader->scratch, &reader->unused_art.count, sizeof *place);
        index_add(reader->scratch, &reader->unused_art_places, file, place);
        *LIST_PUSH(reader->scratch, reader->unused_art) = (UnusedArt){.first = member->key_where};
    }
    UnusedArt *art = &reader->unused_art.items[*place];
    if (member->key_where.line < art->first.line) art->first = member->key_where;
    if (art->keys.count < MOST_ART_KEYS_NAMED)
        texts_add(reader->scratch, &art->keys, member->key);
    else
        art->has_more |= !texts_has(art->keys, member->key);
}

void reader_note_unused_art(Reader *reader) {
    EACH (const UnusedArt, art, reader->unused_art)
        diagnose(reader->diagnostics, SEVERITY_NOTE, art->first,
                 "the game draws its own art in place of these keys: %s%s",
                 text_join(reader->scratch, art->keys, ", "), art->has_more ? " and others" : "");
}

static void report_unknown_keys(Reader *reader, const Record *record, const Json *object) {
    JSON_EACH (member, object) {
        if (json_is_note(member) || record_field(record, member->key)) continue;
        if (record->is_art_key && record->is_art_key(member->key) &&
            !is_misspelt(record, object, member->key)) {
            keep_unused_art(reader, member);
            continue;
        }
        NearestName nearest = {.typed = member->key};
        for (int i = 0; i < record->count && !diagnostics_are_full(reader->diagnostics); i++)
            if (field_key(&record->fields[i]) && !record->fields[i].never_suggested)
                nearest_consider(&nearest, field_key(&record->fields[i]));
        nearest.best = text_or(synonym_in(record, member->key), nearest.best);
        diagnose(reader->diagnostics, SEVERITY_WARNING, member->key_where,
                 "unknown key \"%s\" in %s%s", member->key, record->name,
                 nearest_hint(reader->scratch, &nearest));
    }
}

// The object that `json` stands for, or NULL.
static const Json *as_object(Reader *reader, const Record *record, const Json *json) {
    if (record->or_file && reader->include && json->kind == JSON_TEXT) {
        json = reader->include(reader, record, json->text, json->where);
        reader->failed_includes += !json;
        if (!json) return NULL;
    }
    if (json->kind == JSON_OBJECT || !record->shorthand)
        return reader_expect(reader, json, JSON_OBJECT) ? json : NULL;
    Json *object = json_new(reader->scratch, JSON_OBJECT);
    object->where = object->key_where = json->where;
    json_add(object, record->shorthand, arena_copy(reader->scratch, json, sizeof *json));
    return object;
}

// A null member counts as absent, for `finish` hooks too.
static const Json *without_nulls(Reader *reader, const Json *object) {
    bool has_null = false;
    JSON_EACH (member, object) has_null |= member->kind == JSON_NULL;
    if (!has_null) return object;
    Json *copy = json_new(reader->scratch, JSON_OBJECT);
    copy->where = object->where;
    copy->key_where = object->key_where;
    JSON_EACH (member, object)
        if (member->kind != JSON_NULL)
            json_add(copy, member->key, arena_copy(reader->scratch, member, sizeof *member));
    return copy;
}

static bool has_id(const Record *record) {
    for (int i = 0; i < record->count; i++)
        if (record->fields[i].shape == SHAPE_ID) return true;
    return false;
}

static const char *own_name(const Json *object) {
    const Json *id = json_get(object, "id"), *name = json_get(object, "name");
    if (id && id->kind == JSON_TEXT) return id->text;
    return name && name->kind == JSON_TEXT ? name->text : NULL;
}

// False when the record is not fit to use: not an object, or short of a required key.
static bool read_members(Reader *reader, const Record *record, const Json *json, const char *id,
                         char *value) {
    set_defaults(record, value);
    const Json *object = json ? as_object(reader, record, json) : NULL;
    if (!object) return false;
    report_unknown_keys(reader, record, object);
    ReaderScope scope = {record, !id && record->is_named ? own_name(object) : id,
                         .is_key = id && !has_id(record), .outer = reader->scope,
                         .where = object->key_where};
    reader->scope = &scope;
    bool whole = true;
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        void *member = value + field->offset;
        if (field->shape == SHAPE_ID) *(Text *)member = id;
        if (field->kind == FIELD_WHERE) *(Where *)member = object->key_where;
        const char *key = field_key(field);
        const Json *given = key ? json_get(object, key) : NULL;
        if (given && given->kind != JSON_NULL)
            read_field(reader, field, given, value);
        else if (field->words && field->fallback_text)
            *(Text *)member = passage_of_game(reader, field->fallback_text);
        else if (field->required)
            reader_error(reader, object->key_where, "%s needs \"%s\"", record->name, key);
        if (field->required && field->shape == SHAPE_ONE && field->kind == FIELD_TEXT &&
            !*(Text *)member)
            whole = false;
    }
    if (whole && record->finish) record->finish(reader, without_nulls(reader, object), value);
    reader->scope = scope.outer;
    return whole;
}

static bool read_value(Reader *reader, const Field *field, const Json *json, const char *id,
                       void *value) {
    if (field->parse) {
        const bool is_read = field->parse(reader, json, value);
        if (is_read && field->words) passage_note(reader, field, *(Text *)value, json->where);
        return is_read;
    }
    switch (field->kind) {
    case FIELD_BOOL:
        if (!reader_expect(reader, json, JSON_BOOL)) return false;
        *(bool *)value = json->truth;
        return true;
    case FIELD_TEXT:
        if (!reader_expect(reader, json, JSON_TEXT)) return false;
        *(Text *)value = text_copy(reader->arena, json->text);
        reader_refer(reader, field->refers, *(Text *)value, json->where);
        if (field->words) passage_note(reader, field, *(Text *)value, json->where);
        return true;
    case FIELD_INT:
    case FIELD_LONG:
    case FIELD_REAL: return read_number(reader, field, json, value);
    case FIELD_SEED: return read_seed(reader, json, value);
    case FIELD_CHOICE: return read_choice(reader, field, json, value);
    case FIELD_COLOR: return read_color(reader, json, value);
    case FIELD_POINT: return read_point(reader, json, value);
    case FIELD_RANGE: return read_range(reader, json, value);
    case FIELD_STRUCT: return read_members(reader, field->record, json, id, value);
    case FIELD_WHERE: break;
    }
    return false;
}

// An item that cannot be read is left out, so that nothing later trips over it.
static void read_item(Reader *reader, const Field *field, const Json *json, AnyList *list) {
    if (!reader->is_exhausted && arena_size(reader->arena) > MEMORY_LIMIT)
        reader_stop_at_limit(reader, json->where,
                             "by here, what was read takes more memory than the limit of 128 MiB");
    if (reader->is_exhausted) return;
    const char *id = field->shape == SHAPE_MAP ? text_copy(reader->arena, json->key) : NULL;
    if (id) reader_refer(reader, field->refers, id, json->key_where);
    const int at = list->count;
    list->items =
        list_open_slot(reader->arena, list->items, &list->count, &list->capacity, at, field->size);
    if (!read_value(reader, field, json, id, list->items + field->size * (size_t)at)) list->count--;
}

static void read_items(Reader *reader, const Field *field, const Json *json, void *member) {
    AnyList list;
    memcpy(&list, member, sizeof list);
    if (field->or_one && json->kind != JSON_ARRAY) {
        read_item(reader, field, json, &list);
    } else if (field->most && json->count > field->most) {
        reader_error(reader, json->where, "%s has more entries than the limit of %d",
                     name_in_message(reader, json), field->most);
    } else if (reader_expect(reader, json, field->shape == SHAPE_MAP ? JSON_OBJECT : JSON_ARRAY)) {
        JSON_EACH (item, json)
            if (!json_is_note(item)) read_item(reader, field, item, &list);
    }
    memcpy(member, &list, sizeof list);
}

void read_field(Reader *reader, const Field *field, const Json *json, void *owner) {
    const bool was_forgiving = reader->forgiving;
    reader->forgiving |= field->forgiving;
    void *member = (char *)owner + field->offset;
    if (field->shape == SHAPE_ONE)
        read_value(reader, field, json, field_key(field), member);
    else if (field->shape != SHAPE_IGNORED)
        read_items(reader, field, json, member);
    reader->forgiving = was_forgiving;
}

void read_record(Reader *reader, const Record *record, const Json *json, void *value) {
    read_members(reader, record, json, NULL, value);
}
