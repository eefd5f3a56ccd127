#include "story/phrase.h"

#include <inttypes.h>
#include <string.h>

#include "data/reader.h"
#include "story/game_flags.h"

static bool find_word(Reader *reader, const Notation *notation, const char *word, const char *rest,
                      Where where, int *found) {
    for (*found = 0; *found < notation->count; ++*found)
        if (text_equal(notation->grammars[*found].word, word)) return true;
    const char *whole = rest ? text_format(reader->scratch, "%s:%s", word, rest) : word;
    if (rest && game_flag_named(whole) < GAME_FLAG_COUNT)
        return reader_error(reader, where, "unknown %s \"%s\"; for a flag, write %s:%s",
                            notation->noun, word, notation->grammars[0].word, whole);
    NearestName nearest = {.typed = word};
    for (int i = 0; i < notation->count; i++)
        nearest_consider(&nearest, notation->grammars[i].word);
    for (int i = 0; i < notation->count; i++)
        if (text_equal(notation->grammars[i].guess, word))
            nearest.best = notation->grammars[i].word;
    return reader_error(reader, where, "unknown %s \"%s\"%s", notation->noun, word,
                        nearest.best || rest
                            ? nearest_hint(reader->scratch, &nearest)
                            : text_format(reader->scratch, "; for a flag, write %s:%s",
                                          notation->grammars[0].word, word));
}

// Ends `text` at `colon`, and returns what followed it.
static char *cut_at(char *colon) {
    if (!colon) return NULL;
    *colon = '\0';
    return colon + 1;
}

static bool part_fits(PhrasePart part, const char *given) {
    return given ? part != PART_NONE && *given : part != PART_REQUIRED;
}

bool phrase_parse(Reader *reader, const Notation *notation, const char *text, Where where,
                  Phrase *phrase) {
    char *word = text_copy(reader->arena, text);
    char *name = cut_at(strchr(word, ':'));
    if (!find_word(reader, notation, word, name, where, &phrase->word)) return false;
    const Grammar *grammar = &notation->grammars[phrase->word];

    // A name may hold colons itself, so the amount is what follows the last one.
    const char *digits = NULL;
    if (grammar->name == PART_NONE) {
        digits = name;
        name = NULL;
    } else if (name && grammar->amount != PART_NONE) {
        digits = cut_at(strrchr(name, ':'));
    }
    if (!digits && grammar->name == PART_OPTIONAL && grammar->amount == PART_REQUIRED) {
        digits = name;
        name = NULL;
    }
    if (!part_fits(grammar->name, name) || !part_fits(grammar->amount, digits))
        return reader_error(reader, where, "\"%s\" must have the form %s", text, grammar->form);

    double amount = (double)grammar->fallback;
    if (digits && (!text_to_number(digits, &amount) || amount != floor(amount) ||
                   amount < (double)grammar->min || amount > (double)grammar->max))
        return reader_error(reader, where,
                            "in \"%s\", \"%s\" must be a whole number from %" PRId64 " to %" PRId64,
                            text, digits, grammar->min, grammar->max);
    phrase->id = name;
    phrase->amount = (int64_t)amount;
    if (name) reader_refer(reader, grammar->refers, name, where);
    return true;
}
