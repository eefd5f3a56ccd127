#include "world/words/speech.h"

#include "base/language.h"
#include "world/plot/radio.h"
#include "world/plot/saying.h"
#include "world/words/news.h"
#include "world/words/placeholders.h"

const char *toll_text(Arena *arena, Credits toll) {
    if (!toll) return TR("Cut your engines and hail me, or I open fire.");
    return FILL(arena, TR("The toll is {toll} credits. Hail me and pay, or I open fire."),
                {"toll", .number = toll});
}

static const char *direction_text(int compass_point) {
    static const char *const directions[COMPASS_POINTS] = {
        TR_LATER("north"), TR_LATER("north-east"), TR_LATER("east"), TR_LATER("south-east"),
        TR_LATER("south"), TR_LATER("south-west"), TR_LATER("west"), TR_LATER("north-west")};
    return language_text(directions[compass_point]);
}

static const char *feud_text(Arena *arena, const Faction *faction) {
    if (!faction) return NULL;
    return FILL(arena, TR("We don't get on with {faction}. Pick your friends."),
                {"faction", faction->name});
}

// NULL when the story has lost what it was about.
static const char *answer_text(Arena *arena, const World *world, const StockAnswer *answer) {
    const Argument direction = {"direction", direction_text(answer->compass_point)};
    const Texts rumours = world->system->rumours;
    switch (answer->kind) {
    case ANSWER_NONE: break;
    case ANSWER_VERBATIM: return answer->text;
    case ANSWER_STATIC: return TR("Only static.");
    case ANSWER_BEATEN: return TR("Hold your fire! We're dead in space. Take what you came for.");
    case ANSWER_STRANDED: return TR("We've lost our engines. Can you come alongside?");
    case ANSWER_TOLL: return toll_text(arena, answer->toll);
    case ANSWER_HOSTILE: return TR("You've got a nerve, calling me. Make it quick.");
    case ANSWER_ON_YOUR_WING: return TR("On your wing.");
    case ANSWER_NO_CLEARANCE:
        return TR(
            "You are not welcome here. Clearance is refused, unless you care to settle a fine.");
    case ANSWER_CLEARED: return TR("Received. You are cleared to land, this once.");
    case ANSWER_PARDONED: return TR("Received in full. Your record is clear.");
    case ANSWER_OUTGUNNED: return TR("To you? I have counted your guns, and I like my chances.");
    case ANSWER_BRIBED: return TR("A pleasure. I never saw you.");
    case ANSWER_TOOK_SURRENDER: return TR("Sensible. Now keep your nose pointed somewhere else.");
    case ANSWER_DEFIANT: return TR("With my hull in one piece? Ask me again when it isn't.");
    case ANSWER_GAVE_UP: return TR("All right. All right! Engines off. Don't shoot.");
    case ANSWER_SENT_FUEL: return TR("Sending a can across. Bring it back some day.");
    case ANSWER_GOSSIP: return gossip_text(arena, world->story, &answer->gossip);
    case ANSWER_THREAT:
        return FILL(
            arena,
            TR("Watch yourself. {ship} is to the {direction} of you, and looking for trouble."),
            {"ship", language_name(arena, text_or(answer->ship, ""))}, direction);
    case ANSWER_SHIP_ADRIFT:
        return FILL(arena, TR("There's a ship adrift to the {direction}. I didn't stop."),
                    direction);
    case ANSWER_RUMOUR:
        return answer->rumour < rumours.count ? rumours.items[answer->rumour] : NULL;
    case ANSWER_FEUD: return feud_text(arena, story_faction(world->story, answer->faction));
    case ANSWER_ALL_QUIET: return TR("All quiet, and long may it stay so.");
    }
    return NULL;
}

const char *speech_text(Arena *arena, const World *world) {
    const StockAnswer *answer = &world->talk.answer;
    const Line *line = saying_now(world).line;
    if (line) return placeholders_at_turn(arena, world, line->text, saying_turn(world, line));
    const char *text = answer_text(arena, world, answer);
    return text ? text : "…";
}

const char *radio_label(Arena *arena, const World *world, Topic topic) {
    if (!radio_offers(world, topic)) return NULL;
    const Argument price = {"price", .number = radio_price(world, topic)};
    switch (topic) {
    case TOPIC_CLEARANCE:
        return FILL(arena, TR("Pay the fine of {price} cr, for clearance to land."), price);
    case TOPIC_PARDON:
        return FILL(arena, TR("Make good the harm, {price} cr, for a pardon."), price);
    case TOPIC_BRIBE: return FILL(arena, TR("Here's {price} cr. Leave us alone."), price);
    case TOPIC_YIELD:
        if (!price.number) return TR("I surrender. Take what's in the hold.");
        return FILL(arena, TR("I surrender. Take what's in the hold, and {price} cr."), price);
    case TOPIC_DEMAND: return TR("Stand down, and prepare to be boarded.");
    case TOPIC_NEWS: return TR("Any news?");
    case TOPIC_FUEL:
        return FILL(arena, TR("Can you spare one jump's fuel, for {price} cr?"), price);
    case TOPIC_COUNT: break;
    }
    return NULL;
}
