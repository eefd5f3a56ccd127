#include "author/translate/steps.h"

enum { SKETCH_WORDS = 16, MOST_COMPARISONS = 20000000 };
// How alike a new original must be to an old one, in the same place, elsewhere, and for a name.
static const double ALIKE_IN_PLACE = 0.3, ALIKE_ELSEWHERE = 0.7, ALIKE_NAMES = 0.5;

// Which runs of three bytes a text has, by their hashes.
typedef struct {
    uint64_t bits[SKETCH_WORDS];
} Sketch;

// An old translation whose original is no longer where it was.
typedef struct {
    const PoEntry *entry;
    Sketch sketch;
    bool is_taken;
} Orphan;

typedef struct {
    Arena *arena;
    LIST(Orphan) orphans;
    Index orphaned_ids, done_by_id;
    int64_t comparisons;
} Merging;

static Sketch sketch_of(const char *text) {
    Sketch sketch = {0};
    uint32_t run = 0;
    for (; *text; text++) {
        run = (run << 8 | (unsigned char)*text) & 0xFFFFFF;
        const uint32_t bit = (run * 0x9E3779B1U >> 16) % (64 * SKETCH_WORDS);
        sketch.bits[bit / 64] |= (uint64_t)1 << bit % 64;
    }
    return sketch;
}

// From 0 to 1.
static double likeness(const Sketch *a, const Sketch *b) {
    int shared = 0, all = 0;
    for (int i = 0; i < SKETCH_WORDS; i++) {
        shared += 2 * __builtin_popcountll(a->bits[i] & b->bits[i]);
        all += __builtin_popcountll(a->bits[i]) + __builtin_popcountll(b->bits[i]);
    }
    return all ? (double)shared / all : 0;
}

static bool has_work(const PoEntry *entry) {
    EACH (const Text, form, entry->forms)
        if (**form) return true;
    return entry->comments.count > 0;
}

static void take_over(PoEntry *entry, const PoEntry *old, bool needs_review) {
    const bool is_reworded = !text_equal(entry->id, old->id);
    const char *made_for = old->is_fuzzy ? old->previous_id : NULL;
    needs_review |= is_reworded || !text_equal(entry->id_plural, old->id_plural);
    entry->forms = old->forms;
    entry->comments = old->comments;
    if (!entry->flags.count) entry->flags = old->flags;
    if (is_reworded && text_equal(made_for, entry->id))
        return; // the author has gone back to those words
    entry->is_fuzzy = old->is_fuzzy || (needs_review && po_entry_is_filled(old));
    if (entry->is_fuzzy) entry->previous_id = text_or(made_for, is_reworded ? old->id : NULL);
}

// A line that has only moved is as good as it was, if it is plain which one it is. The same words
// in another mouth may not be.
static void fill_from_same_words(Merging *merging, PoEntry *entry) {
    const Sketch place = sketch_of(text_or(entry->context, ""));
    Orphan *nearest = NULL;
    double best = -1;
    bool is_in_doubt = false;
    for (int i = 0; index_find(&merging->orphaned_ids, entry->id) && i < merging->orphans.count;
         i++) {
        Orphan *orphan = &merging->orphans.items[i];
        if (orphan->is_taken || !text_equal(orphan->entry->id, entry->id)) continue;
        const Sketch former = sketch_of(text_or(orphan->entry->context, ""));
        const double alike = likeness(&place, &former);
        is_in_doubt |=
            nearest && !text_equal(nearest->entry->forms.items[0], orphan->entry->forms.items[0]);
        if (alike > best) nearest = orphan, best = alike;
    }
    const PoEntry *other = index_find(&merging->done_by_id, entry->id);
    if (nearest) nearest->is_taken = true;
    if (nearest || other)
        take_over(entry, nearest ? nearest->entry : other, !nearest || is_in_doubt);
}

// Where just as many lines have gone from a place as are new there, they are paired in order.
static Orphan *orphan_replaced(Merging *merging, PoEntries wanted, const PoEntry *entry) {
    merging->comparisons += merging->orphans.count;
    if (!entry->context || merging->comparisons > MOST_COMPARISONS) return NULL;
    Orphan *first = NULL;
    int balance = 0;
    EACH (Orphan, orphan, merging->orphans)
        if (!orphan->is_taken && !orphan->entry->is_obsolete &&
            text_equal(orphan->entry->context, entry->context) && !balance++)
            first = orphan;
    for (int i = 0; first && i < wanted.count; i++)
        balance -=
            !wanted.items[i].forms.count && text_equal(wanted.items[i].context, entry->context);
    return balance ? NULL : first;
}

static Orphan *nearest_orphan(Merging *merging, const PoEntry *entry) {
    merging->comparisons += merging->orphans.count;
    if (merging->comparisons > MOST_COMPARISONS) return NULL;
    const Sketch sketch = sketch_of(entry->id);
    Orphan *nearest = NULL;
    double best = 0;
    EACH (Orphan, orphan, merging->orphans) {
        if (orphan->is_taken) continue;
        const bool is_in_place = text_equal(entry->context, orphan->entry->context);
        const double alike = likeness(&sketch, &orphan->sketch);
        const double least = entry->context ? ALIKE_IN_PLACE : ALIKE_NAMES;
        if (alike < (is_in_place ? least : ALIKE_ELSEWHERE)) continue;
        if (alike + is_in_place > best) nearest = orphan, best = alike + is_in_place;
    }
    return nearest;
}

// It may be NULL.
static void adopt(PoEntry *entry, Orphan *orphan) {
    if (!orphan) return;
    take_over(entry, orphan->entry, true);
    orphan->is_taken = true;
}

static void settle_forms(Arena *arena, PoEntry *entry, int plural_forms) {
    const int wanted = entry->id_plural ? plural_forms : 1;
    LIST_UNSHARE(arena, entry->forms);
    entry->is_fuzzy |= entry->forms.count != wanted && po_entry_is_filled(entry);
    while (entry->forms.count < wanted) *LIST_PUSH(arena, entry->forms) = "";
    if (!entry->id_plural) entry->forms.count = 1;
}

PoEntries entries_merged(Arena *arena, PoEntries wanted, PoEntries old, int plural_forms) {
    Merging merging = {arena};
    Index old_by_key = {0}, wanted_by_key = {0};
    for (int is_obsolete = 0; is_obsolete <= 1; is_obsolete++)
        EACH (const PoEntry, entry, old)
            if (entry->is_obsolete == is_obsolete && has_work(entry))
                index_add(arena, &old_by_key, phrasebook_key(arena, entry->context, entry->id),
                          entry);
    LIST_UNSHARE(arena, wanted);
    EACH (PoEntry, entry, wanted) {
        const char *key = phrasebook_key(arena, entry->context, entry->id);
        const PoEntry *same = index_find(&old_by_key, key);
        index_add(arena, &wanted_by_key, key, key);
        entry->forms = (Texts){0};
        if (same) take_over(entry, same, false);
        if (same && po_entry_is_done(same)) index_add(arena, &merging.done_by_id, same->id, same);
    }
    EACH (const PoEntry, entry, old) {
        const char *key = phrasebook_key(arena, entry->context, entry->id);
        if (index_find(&wanted_by_key, key) || index_find(&old_by_key, key) != entry) continue;
        index_add(arena, &merging.orphaned_ids, entry->id, entry);
        *LIST_PUSH(arena, merging.orphans) = (Orphan){entry, sketch_of(entry->id)};
    }
    EACH (PoEntry, entry, wanted)
        if (!entry->forms.count) fill_from_same_words(&merging, entry);
    EACH (PoEntry, entry, wanted)
        if (!entry->forms.count) adopt(entry, nearest_orphan(&merging, entry));
    EACH (PoEntry, entry, wanted)
        if (!entry->forms.count) adopt(entry, orphan_replaced(&merging, wanted, entry));
    EACH (PoEntry, entry, wanted) settle_forms(arena, entry, plural_forms);
    EACH (const Orphan, orphan, merging.orphans) {
        if (orphan->is_taken) continue;
        PoEntry *kept = LIST_PUSH(arena, wanted);
        *kept = *orphan->entry;
        kept->notes = kept->places = (Texts){0};
        kept->is_obsolete = true;
    }
    return wanted;
}
