#include "story/person.h"

#include <string.h>

#include "base/language.h"
#include "data/reader.h"
#include "story/art_keys.h"
#include "story/names.h"

static const char *const shop_names[] = {"",        "commodities",   "items", "ships",
                                         "outfits", "mission_board", "bank",  NULL};
const char *const facing_names[] = {"down", "up", "left", "right", NULL};
static const Alias compass_points[] = {
    {"south", "down"}, {"north", "up"}, {"west", "left"}, {"east", "right"}, {NULL, NULL}};

NameKind shop_stock_kind(ShopType type) {
    static const NameKind kinds[] = {NAME_NONE,   NAME_COMMODITY, NAME_ITEM, NAME_SHIP_TYPE,
                                     NAME_OUTFIT, NAME_NONE,      NAME_NONE};
    return kinds[type];
}

const char *shop_type_sign(ShopType type) {
    static const char *const signs[] = {
        TR_LATER("Shop"),      TR_LATER("Exchange"),  TR_LATER("Goods"), TR_LATER("Shipyard"),
        TR_LATER("Outfitter"), TR_LATER("Job board"), TR_LATER("Bank")};
    return signs[type];
}

static void finish_shop(Reader *reader, const Json *json, void *record) {
    Shop *shop = record;
    if (!shop->name && shop->type)
        shop->name = passage_of_game(reader, shop->black_market ? TR_LATER("Black market")
                                                                : shop_type_sign(shop->type));
    const int kind = (int)shop_stock_kind(shop->type);
    const Json *prices = json_get(json, "prices");
    EACH (const Stocked, stocked, shop->stock)
        reader_refer(reader, kind, stocked->id, stocked->where);
    for (const Json *price = prices ? prices->first : NULL; price; price = price->next)
        if (price->key && !json_is_note(price))
            reader_refer(reader, kind, price->key, price->key_where);
}

static void finish_stocked(Reader *reader, const Json *json, void *record) {
    (void)reader;
    ((Stocked *)record)->where = where_of(json, "id");
}

static const Field stocked_fields[] = {
    ONE(Stocked, id, "What is sold, while its gates hold.", .required = true),
    GATE_FIELDS(Stocked),
};
static const Record stocked_record =
    RECORD(Stocked, stocked_fields, "a ware in stock", .shorthand = "id", .finish = finish_stocked);

static const Field shop_fields[] = {
    WHERE(Shop),
    ONE(Shop, type, "What it deals in.", .required = true, .choices = shop_names),
    ONE(Shop, name, "Its sign. The default follows its type.", .words = WORDS_NAME),
    MANY(Shop, stock,
         "What it sells, at fixed prices. A commodity shop with none deals in its site's `market`.",
         .record = &stocked_record),
    ONE(Shop, black_market,
        "Whether it deals in the goods of that market that the site's faction bans, and no "
        "others."),
    MANY(Shop, jobs, "Of a job board: the only jobs that it offers.", .refers = NAME_JOB),
    MAP(Shop, prices, "Prices that differ from the catalogue's, for buying and selling here.",
        .record = &price_record),
    ONE(Shop, sell_multiplier,
        "The share of the price that it pays. It never sells a thing for less than it pays for it.",
        .min = 0, .max = 100, .fallback = 0.6),
};
static const Record shop_record = RECORD(Shop, shop_fields, "a shop", .finish = finish_shop);

static const Field ambient_fields[] = {
    ONE(Remark, range, "How near the pilot must come.", .min = 0, .max = 1e6, .fallback = 120),
    ONE(Remark, message, "Said once, in the message log.", .required = true, .words = WORDS_PROSE),
};
static const Record ambient_record = RECORD(Remark, ambient_fields, "an ambient remark");

bool person_keeps_counter(const Person *person) {
    return person->shop.type && !person->prop.art;
}

static bool role_wanders(const char *role) {
    return text_equal(role, "traveler") || text_equal(role, "resident") ||
           text_equal(role, "roommate");
}

static void finish_person(Reader *reader, const Json *json, void *record) {
    Person *person = record;
    if (!person->title) person->title = passage_name_from_id(reader, text_or(person->role, ""));
    look_follow_id(reader->arena, &person->look, person->id);
    person->depart_flag_at = where_of(json, "depart_flag");
    person->is_placed = json_get(json, "x") && json_get(json, "y");
    if (!person->is_placed && (json_get(json, "x") || json_get(json, "y")))
        reader_error(reader, person->where,
                     "a person needs \"%s\" too; or leave out both, and the game finds them a spot",
                     json_get(json, "x") ? "y" : "x");
    person->wanders =
        person->routine ? text_equal(person->routine, "wander") : role_wanders(person->role);
    if (!person->greeting.text && !person->dialogue.where.file)
        person->greeting.text =
            passage_of_game(reader, TR_LATER("They nod, and go back to what they were doing."));
    dialogue_fold_greeting(reader, &person->dialogue, person->greeting);
    if (!json_get(json, "shop")) dialogue_forbid_shop(reader, &person->dialogue);
}

static const char *const salvage_names[] = {"", "cargo", "valuables", NULL};

// clang-format off
#define PERSON_FIELDS \
    WHERE(Person), \
    ONE(Person, at.x, "Where they stand. Default: a free spot in their room.", .key = "x"), \
    ONE(Person, at.y, "Where they stand.", .key = "y"), \
    ONE(Person, role, "Any word. A `traveler`, `resident` or `roommate` wanders."), \
    ONE(Person, title, "Shown beside the name. Default: the role.", .words = WORDS_NAME), \
    ONE(Person, routine, "`wander`, or anything else to stand. Overrides the role."), \
    ONE(Person, facing, "Which way they look.", .choices = facing_names, .aliases = compass_points, \
        .forgiving = true), \
    ONE(Person, outfit, "A graphic whose colour they wear.", .refers = NAME_GRAPHIC), \
    ONE(Person, look, "Their appearance.", .record = &look_record, .forgiving = true), \
    ONE(Person, prop.art, "Makes this a thing to examine, such as a terminal, and not a person.", \
        .key = "prop", .choices = prop_names, .forgiving = true), \
    ONE(Person, salvage, \
        "In a derelict: searching it yields the wreck's cargo, or its credits and items.", \
        .choices = salvage_names), \
    ONE(Person, depart_flag, "Once this flag has been set, they walk out by a portal, for good."), \
    ONE(Person, ambient, "Said in passing.", .record = &ambient_record), \
    ONE(Person, greeting.text, "A conversation of one line.", .key = "greeting", .words = WORDS_PROSE), \
    MANY(Person, greeting.replies, "Replies to the greeting. Each closes it.", \
         .key = "dialogue_options", .record = &greeting_reply_record), \
    ONE(Person, dialogue, "A full conversation, in place of the greeting.", .key = "dialogue_tree", \
        .record = &dialogue_record), \
    ONE(Person, shop, "Opens at once; or, when there is a `dialogue_tree`, by `open_shop`.", \
        .record = &shop_record), \
    GATE_FIELDS(Person)
// clang-format on

static const Field person_fields[] = {
    ONE(Person, name, "As the player sees it.", .required = true, .words = WORDS_NAME),
    ONE(Person, id, "What saves know them by. Default: the name."),
    ONE(Person, room, "With no `x` and `y`, the id, label or kind of the room that they are in."),
    PERSON_FIELDS,
};
const Record person_record = RECORD(Person, person_fields, "a person", .is_named = true,
                                    .is_art_key = art_keys_by_word, .finish = finish_person);

static void finish_cast(Reader *reader, const Json *json, void *record) {
    Person *person = record;
    if (!person->name) person->name = passage_name_from_id(reader, person->id);
    if (strchr(person->id, ':'))
        reader_error(reader, person->where, "a person's id cannot have a colon in it");
    finish_person(reader, json, person);
    if (person->home.id)
        reader_refer(reader, REFERS_TO_POST,
                     text_format(reader->arena, "%s:%s", person->id, person->home.id),
                     person->home.where);
}

static const Field cast_fields[] = {
    ID(Person),
    ONE(Person, name, "As the player sees it. Default: the id.", .words = WORDS_NAME),
    ONE(Person, home, "The [place](cast.md#places) where they start. Default: nowhere.",
        .key = "at", .parse = parse_link, .form = "SYSTEM/SITE[/INTERIOR][/ROOM]"),
    ONE(Person, berths, "How many they take as a passenger.", .min = 0, .max = 1e6, .fallback = 1),
    PERSON_FIELDS,
};
const Record cast_record = RECORD(Person, cast_fields, "one of the cast", .finish = finish_cast);
