#include "story/edit/wording.h"

// Whoever has a greeting that was folded into a dialogue.
typedef struct {
    Where where;
    const char *key;
    Replies replies;
} Greeter;

static Greeter greeter_of(const Story *story, const Interior *interior, const Dialogue *dialogue) {
    for (int i = 0; interior && i < interior->people.count; i++) {
        const Person *person = &interior->people.items[i];
        if (person->dialogue.nodes.items == dialogue->nodes.items)
            return (Greeter){person->where, "greeting", person->greeting.replies};
    }
    EACH (const NpcPilot, pilot, story->pilots) {
        if (pilot->dialogue.nodes.items == dialogue->nodes.items)
            return (Greeter){pilot->where, "hail_greeting", pilot->greeting.replies};
        if (pilot->port_dialogue.nodes.items == dialogue->nodes.items)
            return (Greeter){pilot->where, "port_greeting"};
    }
    return (Greeter){0};
}

// `json`, if that is where those words are.
static const Json *holder_of(const Json *json, const char *key, const char *text) {
    const Json *words = json && json->kind == JSON_OBJECT ? json_get(json, key) : json;
    return words && words->kind == JSON_TEXT && text_equal(words->text, text) ? json : NULL;
}

Wording wording_of_line(const Revision *revision, const Story *story, const Interior *interior,
                        const Dialogue *dialogue, const Line *line) {
    if (line->where.file)
        return (Wording){line->text,
                         holder_of(revision_find(revision, line->where), "text", line->text),
                         "text"};
    const Greeter greeter = greeter_of(story, interior, dialogue);
    return (Wording){line->text, revision_find(revision, greeter.where), greeter.key};
}

Wording wording_of_reply(const Revision *revision, const Story *story, const Interior *interior,
                         const Dialogue *dialogue, const Option *reply) {
    Where where = reply->where;
    const Replies greeting =
        where.file ? (Replies){0} : greeter_of(story, interior, dialogue).replies;
    EACH (const Option, written, greeting)
        if (text_equal(written->id, reply->id)) where = written->where;
    const Json *json = revision_find(revision, where);
    if (json && (text_equal(json->key, "success") || text_equal(json->key, "failure")))
        json = revision_parent(revision, json);
    const bool is_remembered = reply->once || reply->odds || reply->replies.count;
    return (Wording){reply->label, holder_of(json, "label", reply->label), "label",
                     is_remembered && !json_get(json, "id") ? reply->id : NULL};
}

void wording_change(Revision *revision, Wording wording, const char *text) {
    revision_set(revision, wording.holder, wording.key, wording.key,
                 json_text(revision->arena, text));
    if (wording.id)
        revision_set(revision, wording.holder, wording.key, "id",
                     json_text(revision->arena, wording.id));
}
