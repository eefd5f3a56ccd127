#include "app/transcript.h"

#include <stdlib.h>
#include <string.h>

#include "world/plot/talk.h"
#include "world/words/placeholders.h"
#include "world/words/speech.h"

static char *copy_of(const char *text) {
    if (!text) return NULL;
    const size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    if (!copy) abort();
    return memcpy(copy, text, size);
}

static void add(Transcript *transcript, const World *world, const char *speaker, const char *text) {
    Utterance *utterance = &transcript->utterances[transcript->count++ % UTTERANCES_KEPT];
    free(utterance->speaker);
    free(utterance->text);
    *utterance = (Utterance){copy_of(speaker), copy_of(text), !transcript->is_open, world->day,
                             talk_speaker(world).is_written};
    transcript->is_open = true;
}

void transcript_note_reply(Transcript *transcript, const World *world, Command command) {
    if (command.kind != COMMAND_CHOOSE && command.kind != COMMAND_ASK) return;
    Arena scratch = {0};
    add(transcript, world, NULL,
        command.kind == COMMAND_CHOOSE
            ? placeholders_freeze(&scratch, world, talk_replies(world).items[command.option].label)
            : radio_label(&scratch, world, command.topic));
    arena_free(&scratch);
}

void transcript_note_line(Transcript *transcript, const World *world) {
    const Node *node = talk_node(world);
    transcript->is_open &= node != NULL;
    if (!node) return;
    Arena scratch = {0};
    const char *line = speech_text(&scratch, world);
    const Utterance *last =
        &transcript->utterances[(transcript->count + UTTERANCES_KEPT - 1) % UTTERANCES_KEPT];
    if (!transcript->is_open || !last->speaker || !text_equal(last->text, line))
        add(transcript, world, text_or(talk_speaker(world).name, "…"), line);
    arena_free(&scratch);
}

void transcript_free(Transcript *transcript) {
    for (Utterance *utterance = transcript->utterances;
         utterance < transcript->utterances + UTTERANCES_KEPT; utterance++) {
        free(utterance->speaker);
        free(utterance->text);
    }
    *transcript = (Transcript){0};
}
