// Field tables declare a struct's JSON keys once. Reading, checking, writing and the reference
// pages all walk the same table. A field's kind comes from its member's C type, so the two agree.
#pragma once

#include "base/color.h"
#include "base/geometry.h"
#include "data/json.h"

// For a number whose field has no limits of its own.
#define LARGEST_NUMBER 1e9

typedef struct Reader Reader;
typedef struct Record Record;

typedef enum {
    FIELD_BOOL,
    FIELD_INT,
    FIELD_LONG,
    FIELD_SEED, // 64 bits, written as text because a JSON number cannot hold them
    FIELD_REAL,
    FIELD_TEXT,
    FIELD_CHOICE, // an enum, named by `choices`
    FIELD_COLOR,
    FIELD_POINT,
    FIELD_RANGE,
    FIELD_STRUCT, // described by `record`, or read by `parse`
    FIELD_WHERE,  // not a key: receives the record's place in its file
} FieldKind;

typedef enum {
    SHAPE_ONE,
    SHAPE_LIST,    // a LIST. Several keys may add to the same one.
    SHAPE_MAP,     // a LIST of records, written {id: record}
    SHAPE_ID,      // not a key: receives the record's id in a map
    SHAPE_IGNORED, // a key that is allowed and has no effect
} FieldShape;

// What a text is to a translator.
typedef enum {
    WORDS_NONE,  // no player sees it
    WORDS_NAME,  // it has one translation, wherever it stands
    WORDS_PROSE, // each has its own
    WORDS_GAME,  // it is the game's, and stands in for what the author left out
} Words;

// Another word for one of a field's choices.
typedef struct {
    const char *word, *choice;
} Alias;

typedef struct {
    const char *member;
    size_t offset, size; // `size` is of one value
    FieldKind kind;
    FieldShape shape;
    const char *doc;

    const char *key; // when it differs from the member's name
    bool required;
    bool or_one;               // a list's only item may stand without the brackets
    bool forgiving;            // a mistake anywhere inside is a warning, and leaves the default
    bool is_prose;             // an add-on's list stands in for this one, and does not add to it
    bool first_wins;           // so what an add-on adds to this list goes first
    bool never_suggested;      // as what an unknown key may have meant
    double min, max, fallback; // both limits 0: any number of a sane size
    int most;                  // items in a list; 0 for any number
    const char *fallback_text;
    Words words;
    const char *const *choices; // ends with NULL; "" is a value that has no name
    const Alias *aliases;       // ends with a NULL word
    int refers;                 // the caller's code for what a text, or a map's keys, must name
    const Record *record;
    // Reads one value in place of the usual way. `form` tells an author how it is written.
    bool (*parse)(Reader *reader, const Json *json, void *value);
    const char *form;
} Field;

struct Record {
    const char *name;
    size_t size;
    const Field *fields;
    int count;
    const char *shorthand; // a value that is not an object stands for {shorthand: value}
    bool is_sparse; // what is zero or empty is not written, nor is the record if all of it is
    bool or_file;   // text is the path of a file that holds the object
    bool is_named;  // in a list, it adds its "id" or else its "name" to `reader_scope`
    // Whether an unknown key is art that goes undrawn, which earns a note and not a warning.
    bool (*is_art_key)(const char *key);
    // The ids that the items of a list of these would be given, if they need give none.
    Texts (*list_ids)(Reader *reader, const Json *list);
    // Runs after the fields are read, to fold shorthands and check what spans several keys.
    void (*finish)(Reader *reader, const Json *json, void *record);
};

// clang-format off
#define FIELD_KIND_OF(value) _Generic((value), \
    bool: FIELD_BOOL, int: FIELD_INT, int64_t: FIELD_LONG, uint64_t: FIELD_SEED, \
    double: FIELD_REAL, const char *: FIELD_TEXT, unsigned: FIELD_CHOICE, Color: FIELD_COLOR, \
    Vec2: FIELD_POINT, Range: FIELD_RANGE, Where: FIELD_WHERE, default: FIELD_STRUCT)

#define FIELD_OF(Type, name, value, field_shape, ...) \
    {.member = #name, .offset = offsetof(Type, name), .size = sizeof(((Type *)0)->value), \
     .kind = FIELD_KIND_OF(((Type *)0)->value), .shape = field_shape, .doc = __VA_ARGS__}

// After the member come its description and then any options, as designated initializers.
#define ONE(Type, name, ...)  FIELD_OF(Type, name, name, SHAPE_ONE, __VA_ARGS__)
#define MANY(Type, name, ...) FIELD_OF(Type, name, name.items[0], SHAPE_LIST, __VA_ARGS__)
#define MAP(Type, name, ...)  FIELD_OF(Type, name, name.items[0], SHAPE_MAP, __VA_ARGS__)
#define ID(Type)              FIELD_OF(Type, id, id, SHAPE_ID, NULL)
#define WHERE(Type)           FIELD_OF(Type, where, where, SHAPE_ONE, NULL)
#define IGNORED(name, text)   {.member = (name), .shape = SHAPE_IGNORED, .doc = (text)}

#define RECORD(Type, table, ...) \
    {.size = sizeof(Type), .fields = (table), .count = COUNT_OF(table), .name = __VA_ARGS__}
// clang-format on

// The key that a field has in JSON, or NULL when it has none.
static inline const char *field_key(const Field *field) {
    if (field->kind == FIELD_WHERE || field->shape == SHAPE_ID) return NULL;
    return field->key ? field->key : field->member;
}

// NULL when it has none with that key.
const Field *record_field(const Record *record, const char *key);

// Any LIST, as the table walkers see it. They copy it in and out, since its real type differs.
typedef LIST(char) AnyList;

// The struct as JSON. The tree borrows its texts. Fields that use `parse` cannot be written.
Json *record_write(Arena *arena, const Record *record, const void *value);
