#include "world/words/company.h"

#include "base/language.h"
#include "world/trade/ventures.h"

const char *trouble_text(Trouble trouble) {
    switch (trouble) {
    case TROUBLE_NONE: break;
    case TROUBLE_WORN_OUT: return TR("This route has worn out. I could do with another.");
    case TROUBLE_NO_WAY: return TR("I can no longer get through. I am waiting for orders.");
    }
    return NULL;
}

MessageWords company_message_words(Arena *arena, const World *world, const Message *message) {
    const Story *story = world->story;
    if (message->kind == MESSAGE_CAPTAIN) {
        const Captain *captain = story_captain(story, message->id);
        return captain ? (MessageWords){captain->name, .text = trouble_text((Trouble)message->nth)}
                       : (MessageWords){0};
    }
    const Venture *venture = story_venture(story, message->id);
    const Incident *threat = story_incident(story, message->stage);
    if (!venture || (message->kind == MESSAGE_THREATENED && !threat)) return (MessageWords){0};
    const char *port = venture_place(world, venture)->site->body.name;
    if (message->kind == MESSAGE_RELIEVED)
        return (MessageWords){
            port, .text = FILL(arena,
                               TR("They have gone, and ships are moving again. Thank you. Here is "
                                  "{sum} cr: what was held up, and a collection."),
                               {"sum", .number = message->toll})};
    if (message->kind == MESSAGE_THREATENED)
        return (MessageWords){
            port, threat->name,
            TR("Nothing can get in or out, so we are earning nothing. Come when you can.")};
    return (MessageWords){
        port,
        .text =
            FILL(arena,
                 TR("We are out of {ware}, and work has stopped. Sell us some, or send a captain."),
                 {"ware", story_ware_name(story, NAME_COMMODITY, text_or(message->stage, ""))})};
}
