#include "world/words/messages.h"

#include "base/language.h"
#include "world/state/charts.h"
#include "world/words/company.h"
#include "world/words/jobs.h"
#include "world/words/news.h"
#include "world/words/placeholders.h"
#include "world/words/speech.h"

static const char *beacon_text(Arena *arena, const System *system) {
    if (!system) return NULL;
    if (system->dark)
        return FILL(arena,
                    TR("A dark lane to {system} is on your map. It has no beacon, and a tow from "
                       "there is dear: take fuel for the way back."),
                    {"system", system->name});
    return FILL(arena, TR("The beacon at {system} is lit. You can jump there now."),
                {"system", system->name});
}

static const char *lane_lit_text(Arena *arena, const System *system) {
    if (!system) return NULL;
    return FILL(arena, TR("{system} is lit. Traders will come this way now, and robbers less."),
                {"system", system->name});
}

const char *rumour_text(Arena *arena, const World *world, const Discovery *discovery) {
    if (!discovery || !discovery->rumour) return NULL;
    return FILL(arena, discovery->rumour, {"system", discovery_system(world, discovery)->name});
}

// For an encounter that has no description. NULL for one that then says nothing.
static const char *encounter_text(Arena *arena, const Encounter *encounter, Credits toll) {
    if (!encounter || encounter->kind == ENCOUNTER_ARRIVAL) return NULL;
    if (encounter->kind == ENCOUNTER_PIRATE_AMBUSH) return toll_text(arena, toll);
    return encounter->kind == ENCOUNTER_DERELICT
               ? TR("A ship is adrift nearby, with its engines cold.")
               : TR("A rock nearby reads unusually rich.");
}

// Adds the game's own words to the author's.
static MessageWords complete(Arena *arena, const World *world, const Message *message) {
    const Story *story = world->story;
    MessageWords words = message_as_written(story, message);
    switch (message->kind) {
    case MESSAGE_VERBATIM:
    case MESSAGE_DISPATCH:
    case MESSAGE_STAGE:
    case MESSAGE_REMARK:
    case MESSAGE_PASSING_HAIL:
    case MESSAGE_SURVIVOR:
    case MESSAGE_PHASE: break;
    case MESSAGE_INCIDENT: words.sender = text_or(words.sender, TR("Sensors")); break;
    case MESSAGE_SEIZED:
        words.sender = TR("Port customs");
        words.text = FILL(arena,
                          TR("Your ship was searched on docking. Its contraband is seized, and the "
                             "fine is {fine} cr."),
                          {"fine", .number = message->toll});
        break;
    case MESSAGE_OVERDUE:
        words.sender = story->loan.lender;
        words.text =
            FILL(arena,
                 message->nth > 1 ? TR("You are {sum} cr behind, and the account is with our "
                                       "collectors. Pay at any bank, and we will call them off.")
                                  : TR("You are {sum} cr behind with your loan. Ports take what "
                                       "you can spare, and any bank will take the rest."),
                 {"sum", .number = message->toll});
        break;
    case MESSAGE_BEACON:
        words.sender = TR("Navigation");
        words.text = beacon_text(arena, story_system(story, message->id));
        break;
    case MESSAGE_LANE_LIT:
        words.sender = TR("Navigation");
        words.text = lane_lit_text(arena, story_system(story, message->id));
        break;
    case MESSAGE_RUMOUR:
        words.sender = TR("Overheard");
        words.text = rumour_text(arena, world, story_discovery(story, message->id));
        break;
    case MESSAGE_STALLED:
    case MESSAGE_THREATENED:
    case MESSAGE_RELIEVED:
    case MESSAGE_CAPTAIN: return company_message_words(arena, world, message);
    case MESSAGE_RAIDER:
    case MESSAGE_SENSORS:
        words.sender = text_or(message->speaker, TR("Sensors"));
        if (!text_or(words.text, NULL))
            words.text = encounter_text(arena, story_encounter(story, message->id), message->toll);
        break;
    case MESSAGE_MARKET_NEWS:
        words.sender = TR("Market wire");
        words.text = gossip_text(arena, story, &message->gossip);
        break;
    case MESSAGE_JOB_FAILED:
        words.sender = TR("Job failed");
        words.subject = job_title(arena, world, &message->job);
        words.text = job_failure_text(arena, &message->job, message->outcome);
        break;
    }
    return words;
}

MessageWords message_words(Arena *arena, const World *world, const Message *message) {
    MessageWords words = complete(arena, world, message);
    const bool is_copy = message->speaker && words.sender == message->speaker;
    words.sender =
        is_copy ? language_name(arena, words.sender) : language_passage(text_or(words.sender, ""));
    words.subject = language_passage(words.subject);
    if (words.text) words.text = placeholders_recall(arena, world, words.text, message);
    return words;
}
