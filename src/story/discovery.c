#include "story/discovery.h"

#include "data/reader.h"

static const char *const look_names[] = {"cache", "buoy", "hut", "hulk", "rock", "beacon", NULL};

static void finish_discovery(Reader *reader, const Json *json, void *record) {
    Discovery *discovery = record;
    if (!discovery->name) discovery->name = passage_name_from_id(reader, discovery->id);
    discovery->target_id = text_format(reader->arena, "find:%s", discovery->id);
    if (discovery->ship_type && !json_get(json, "look")) discovery->look = FIND_HULK;
    if (json_get(json, "systems") && !discovery->systems.count)
        reader_error(reader, where_of(json, "systems"), "name at least one system");
    if (discovery->site && discovery->systems.count > 1)
        reader_error(reader, where_of(json, "site"), "a discovery at a site has only one system");
    if (discovery->look == FIND_HULK && !discovery->ship_type && !discovery->site)
        reader_error(reader, where_of(json, "look"), "a hulk needs a \"ship_type\"");
}

static const Field discovery_fields[] = {
    ID(Discovery),
    WHERE(Discovery),
    ONE(Discovery, name, "Default: its id.", .words = WORDS_NAME),
    MANY(Discovery, systems, "Each game deals it to one of these.", .required = true,
         .or_one = true, .most = 100, .refers = NAME_SYSTEM),
    ONE(Discovery, site,
        "A site of its system, whose place it takes. Gate that on `flag:found:ID`."),
    ONE(Discovery, look, "What it is drawn as. A beacon is drawn for good, lit or not.",
        .choices = look_names),
    ONE(Discovery, ship_type, "Of a hulk.", .refers = NAME_SHIP_TYPE),
    ONE(Discovery, color, "Its main colour."),
    ONE(Discovery, rumour,
        "Heard in ports within four jumps, and kept until it is found. With `{system}`.",
        .words = WORDS_PROSE),
    ONE(Discovery, entry, "What the logbook says of it, once it is found.", .words = WORDS_PROSE),
    ONE(Discovery, unfinished,
        "What is still to be had there, if it `stays`, in a few words. A beacon's default is its "
        "system's `while_dark`.",
        .words = WORDS_PROSE),
    ONE(Discovery, stays, "Whether the pilot can come back to it, and run its actions again."),
    EFFECTS(Discovery, actions, "Run when the pilot reaches it. Most play a scene."),
    GATE_FIELDS(Discovery),
};
const Record discovery_record =
    RECORD(Discovery, discovery_fields, "a discovery", .finish = finish_discovery);
