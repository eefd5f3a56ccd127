#include "story/speech.h"

#include "data/reader.h"
#include "story/derived_ids.h"
#include "story/dialogue_ids.h"
#include "story/markup.h"

#define LINE_ID_FIELD                                                                              \
    DERIVED_ID_FIELD(Line, "Its [id](stories.md#ids). Default: its first condition, or `text`.")

static const Field paragraph_fields[] = {
    WHERE(Line),
    ONE(Line, text, "What it says.", .required = true, .words = WORDS_PROSE),
    LINE_ID_FIELD,
    GATE_FIELDS(Line),
};
const Record paragraph_record = RECORD(Line, paragraph_fields, "a paragraph", .shorthand = "text");

static const Field line_fields[] = {
    WHERE(Line),
    ONE(Line, text, "What is said.", .required = true, .words = WORDS_PROSE),
    ONE(Line, once, "Whether it gives way to the next, once it has been said."),
    LINE_ID_FIELD,
    GATE_FIELDS(Line),
};
const Record line_record = RECORD(Line, line_fields, "a line", .shorthand = "text");

static const Field speech_fields[] = {
    WHERE(Speech),
    ONE(Speech, speaker,
        "Who says it, by name or by id in `people.json`. `\"\"` is narration. Default: the node's "
        "speaker.",
        .words = WORDS_NAME),
    MANY(Speech, lines, "What is said. Of several, the first whose gates hold.", .key = "text",
         .required = true, .or_one = true, .is_prose = true, .record = &line_record),
    ONE(Speech, shuffle,
        "Whether those of `text` whose gates hold take turns, in a shuffled order."),
    ONE(Speech, once, "Whether it is left out, once it has been said."),
    DERIVED_ID_FIELD(Speech, "Its [id](stories.md#ids). Default: its speaker, or `narration`."),
    GATE_FIELDS(Speech),
};
const Record speech_record = RECORD(Speech, speech_fields, "a speech", .shorthand = "text");

void speeches_settle(Reader *reader, Speeches speeches, const char *key, int *numbered) {
    EACH (Speech, speech, speeches)
        dialogue_ids_for_lines(reader, speech->lines.items, speech->lines.count);
    dialogue_ids_for_speeches(reader, speeches.items, speeches.count);
    EACH (Speech, speech, speeches) {
        if (speech->once || speech->shuffle)
            speech->key = text_format(reader->arena, "%s/%s", key, speech->id);
        EACH (Line, line, speech->lines) {
            line->number = (*numbered)++;
            if (line->once || markup_takes_turns(line->text))
                line->key = text_format(reader->arena, "%s/%s/%s", key, speech->id, line->id);
        }
    }
}
