#include "story/room_kind.h"

#include "data/reader.h"

enum { MOST = 20 };

static const Field piece_fields[] = {
    ONE(Piece, prop, "What it is.", .required = true, .refers = NAME_BUILDING_TYPE),
    ONE(Piece, at.x, "From the middle of the arrangement.", .key = "x", .min = -300, .max = 300),
    ONE(Piece, at.y, "From the middle of the arrangement.", .key = "y", .min = -300, .max = 300),
    ONE(Piece, is_tinted, "Whether it takes the room's accent.", .key = "tint"),
};
static const Record piece_record =
    RECORD(Piece, piece_fields, "a piece of furniture", .shorthand = "prop");

static const Field arrangement_fields[] = {
    MANY(Arrangement, pieces, "They are placed together.", .key = "props", .required = true,
         .or_one = true, .most = MOST, .record = &piece_record),
};
static const Record arrangement_record =
    RECORD(Arrangement, arrangement_fields, "an arrangement", .shorthand = "props");

static const char *const use_names[] = {"", "dock", "hub", "spare", NULL};
static const char *const inlay_names[] = {"", "rug", "ring", NULL};

#define ARRANGEMENTS(name, doc)                                                                    \
    MANY(RoomKind, name, doc, .most = MOST, .record = &arrangement_record, .words = WORDS_NAME)

static const Field room_kind_fields[] = {
    ID(RoomKind),
    ONE(RoomKind, name, "The label of a room that has none. With neither, it has no sign.",
        .words = WORDS_NAME),
    ONE(RoomKind, use,
        "Ships come to a `dock`, and other rooms open off a `hub`. A `spare` one may be added to a "
        "large port.",
        .choices = use_names),
    ONE(RoomKind, size.x, "In a port of medium size, before it grows for its people.",
        .key = "width", .min = 160, .max = 800, .fallback = 280),
    ONE(RoomKind, size.y, "Likewise.", .key = "depth", .min = 140, .max = 600, .fallback = 190),
    ONE(RoomKind, can_be_round, "Whether it may be a circle.", .key = "round"),
    MANY(RoomKind, floorings, "It has one of these. Default: the culture's.",
         .key = "floor_patterns", .most = MOST, .record = &flooring_record),
    ONE(RoomKind, floor_tint, "Mixed into the culture's floor. Default: a little of the accent."),
    MANY(RoomKind, accents,
         "It has one of these colours, for its rug, its light and whatever is tinted.",
         .most = MOST),
    ONE(RoomKind, inlay, "What lies on the floor, in the middle.", .choices = inlay_names),
    ONE(RoomKind, counter, "Each shop's keeper gets one, and stands 20 behind its middle.",
        .record = &arrangement_record),
    ONE(RoomKind, is_staffed, "Whether it has a counter even with no shop.", .key = "staffed"),
    ARRANGEMENTS(behind_counter, "One goes against the wall behind each counter."),
    ARRANGEMENTS(far_wall, "These take turns along the far wall."),
    ARRANGEMENTS(middle, "One goes in the middle."),
    ARRANGEMENTS(floor, "One is repeated in rows."),
    ARRANGEMENTS(corners, "One goes in each near corner."),
    ARRANGEMENTS(edges, "Each goes somewhere along a side or the near wall."),
};
const Record room_kind_record = RECORD(RoomKind, room_kind_fields, "a kind of room");
