#include "story/ids.h"

void ids_assign(Reader *reader, IdsInUse *ids, const char **id, const char *fallback, Where where) {
    if (*id && index_find(ids, *id))
        reader_error(reader, where, "the id \"%s\" is used twice", *id);
    // Each id maps to a count of its namesakes, kept behind a pointer since the index is read-only.
    int *const *namesakes = *id ? NULL : index_find(ids, fallback);
    if (!*id) *id = fallback;
    while (namesakes && index_find(ids, *id))
        *id = text_format(reader->arena, "%s#%d", fallback, ++**namesakes + 1);
    int *count = ARENA_NEW(reader->scratch, int);
    index_add(reader->scratch, ids, *id, arena_copy(reader->scratch, &count, sizeof count));
}
