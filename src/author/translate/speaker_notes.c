// Walks every conversation, to tell a translator what the PO file alone would not.
#include "author/translate/steps.h"
#include "base/random.h"

enum { LONGEST_QUOTE = 140, MOST_CUES = 3 };

typedef struct {
    Arena *arena;
    const Story *story;
    SpeakerNotes notes;
    const char *partner; // who is being talked to; NULL in a scene
    const char *where;   // as "in The Bar, Alder Ring"
} Walk;

Texts speaker_notes_on(const SpeakerNotes *notes, const char *text) {
    const int place = hash_set_find(&notes->addresses, hash_number(0, (uintptr_t)text));
    return place ? notes->lists.items[place - 1] : (Texts){0};
}

static void note(Walk *walk, const char *text, const char *who, Texts cues) {
    const int place = walk->notes.lists.count + 1;
    if (!text ||
        hash_set_add(&walk->notes.addresses, hash_number(0, (uintptr_t)text), place) != place)
        return;
    LIST_UNSHARE(walk->arena, cues);
    *LIST_INSERT(walk->arena, cues, 0) = text_format(walk->arena, "%s, %s.", who, walk->where);
    *LIST_PUSH(walk->arena, walk->notes.lists) = cues;
}

// A long one keeps its end, which is what is being answered.
static Texts with_cue(Walk *walk, Texts cues, const char *lead, const char *text) {
    const char *end = text;
    for (int extra = text_length(text) - LONGEST_QUOTE; extra > 0; extra--) end = text_next(end);
    if (cues.count < MOST_CUES)
        *LIST_PUSH(walk->arena, cues) =
            text_format(walk->arena, "%s “%s%s”", lead, end == text ? "" : "…", end);
    return cues;
}

static const char *says(Walk *walk, const char *speaker) {
    const CastMember *member = index_find(&walk->story->cast, speaker);
    const char *name = member ? member->id : text_or(speaker, walk->partner);
    if (!name || !*name) return "Narration";
    if (!member) member = index_find(&walk->story->cast, name);
    return member && member->title && *member->title
               ? text_format(walk->arena, "%s (%s) speaks", name, member->title)
               : text_format(walk->arena, "%s speaks", name);
}

// Returns the last thing that was said, or NULL.
static const char *walk_speeches(Walk *walk, Speeches speeches, Texts cues) {
    const char *last = NULL;
    EACH (const Speech, speech, speeches) {
        if (last) cues = with_cue(walk, (Texts){0}, "It follows", last);
        EACH (const Line, line, speech->lines) {
            note(walk, line->text, says(walk, speech->speaker), cues);
            last = line->text;
        }
    }
    return last;
}

static Texts ways_into(Walk *walk, const Dialogue *dialogue, const Node *node) {
    Texts cues = {0};
    if (text_equal(node->id, dialogue->root))
        *LIST_PUSH(walk->arena, cues) = "It opens the conversation.";
    EACH (const Node, other, dialogue->nodes)
        EACH (const Option, option, other->options)
            if (text_equal(option->next, node->id) && !option->stays)
                cues = with_cue(walk, cues, "In reply to", option->label);
    return cues;
}

// What a node that has no words of its own is entered after.
static const char *answer_before(const Dialogue *dialogue, const Node *node) {
    EACH (const Node, other, dialogue->nodes) {
        EACH (const Option, option, other->options) {
            if (!text_equal(option->next, node->id) || !option->answer.count) continue;
            const Speech *last = &option->answer.items[option->answer.count - 1];
            if (last->lines.count) return last->lines.items[0].text;
        }
    }
    return NULL;
}

static void walk_dialogue(Walk *walk, const Dialogue *dialogue) {
    const char *pilot = walk->partner
                            ? text_format(walk->arena, "The pilot replies to %s", walk->partner)
                            : "The pilot replies";
    EACH (const Node, node, dialogue->nodes) {
        const char *said = walk_speeches(walk, node->speeches, ways_into(walk, dialogue, node));
        said = said ? said : answer_before(dialogue, node);
        EACH (const Option, option, node->options) {
            note(walk, option->label, pilot,
                 said ? with_cue(walk, (Texts){0}, "In reply to", said) : (Texts){0});
            walk_speeches(walk, option->answer,
                          with_cue(walk, (Texts){0}, "In reply to", option->label));
        }
    }
}

static void walk_person(Walk *walk, const Person *person, const char *where) {
    walk->partner = person->name;
    walk->where = where;
    note(walk, person->ambient.message, says(walk, NULL),
         (Texts){(Text[]){"It is a remark in passing."}, 1, 1});
    walk_dialogue(walk, &person->dialogue);
}

static void walk_site(Walk *walk, const Site *site, const char *name) {
    EACH (const Interior, interior, site->interiors)
        EACH (const Person, person, interior->people)
            if (!person->original)
                walk_person(walk, person,
                            text_format(walk->arena, "in %s, %s", interior->label, name));
}

static void walk_messages(Walk *walk, const Story *story) {
    walk->where = "in the message log";
    EACH (const Dispatch, dispatch, story->dispatches)
        note(walk, dispatch->body, says(walk, dispatch->sender), (Texts){0});
    EACH (const Mission, mission, story->missions)
        EACH (const Stage, stage, mission->stages)
            note(walk, stage->message.text,
                 says(walk, text_or(stage->message.sender, mission->title)),
                 with_cue(walk, (Texts){0}, "It comes with the objective", stage->text));
    walk->where = "by radio";
    EACH (const Incident, incident, story->incidents) {
        walk->partner =
            incident->speakers.count ? incident->speakers.items[0] : "The ship's sensors";
        note(walk, incident->text, says(walk, NULL), (Texts){0});
        EACH (const IncidentAnswer, answer, incident->answers) {
            const Texts cues = with_cue(walk, (Texts){0}, "In reply to", answer->label);
            note(walk, answer->label, "The pilot replies",
                 with_cue(walk, (Texts){0}, "In reply to", incident->text));
            note(walk, answer->reply, says(walk, NULL), cues);
            note(walk, answer->failure, says(walk, NULL), cues);
        }
    }
}

SpeakerNotes speaker_notes_gather(Arena *arena, const Story *story) {
    Walk whole = {arena, story}, *walk = &whole;
    EACH (const System, system, story->systems)
        EACH (const Site, site, system->sites) walk_site(walk, site, site->body.name);
    EACH (const Encounter, encounter, story->encounters)
        walk_site(walk, &encounter->wreck, encounter->name);
    EACH (const Person, person, story->people) walk_person(walk, person, "wherever they are met");
    EACH (const NpcPilot, pilot, story->pilots) {
        walk->partner = pilot->name;
        walk->where = "by radio";
        note(walk, pilot->one_way_hail.message, says(walk, NULL), (Texts){0});
        walk_dialogue(walk, &pilot->dialogue);
        walk->where = "in port";
        walk_dialogue(walk, &pilot->port_dialogue);
    }
    walk->partner = NULL;
    EACH (const Scene, scene, story->scenes) {
        walk->where = text_format(arena, "in the scene \"%s\"", scene->id);
        walk_dialogue(walk, &scene->dialogue);
    }
    walk_messages(walk, story);
    return whole.notes;
}
