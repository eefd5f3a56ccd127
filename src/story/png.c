#include "story/png.h"

#include "base/files.h"

#include <string.h>
#include <zlib.h>

static const unsigned char SIGNATURE[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
// A chunk is a length, a type, that much data, and a checksum of the type and the data.
enum { WORD = 4, CHUNK_FRAME = 3 * WORD, HEADER_DATA = 13, BYTES_A_COMPARISON = 4 };

static uint32_t word_at(const unsigned char *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static bool chunks_are_sound(const unsigned char *at, const unsigned char *end) {
    bool has_pixels = false;
    while (end - at >= CHUNK_FRAME) {
        const size_t size = word_at(at);
        const unsigned char *type = at + WORD;
        if (size > (size_t)(end - at) - CHUNK_FRAME) return false;
        if (crc32_z(0, type, WORD + size) != word_at(type + WORD + size)) return false;
        if (!memcmp(type, "IEND", WORD)) return has_pixels;
        has_pixels |= !memcmp(type, "IDAT", WORD);
        at += CHUNK_FRAME + size;
    }
    return false;
}

// NULL when there is none.
static const char *fault_in(Arena *arena, FileBytes file) {
    const unsigned char *bytes = (const unsigned char *)file.bytes;
    if (file.size > PNG_BYTES_LIMIT) return "it is larger than the limit of 4 MiB";
    if (file.size < sizeof SIGNATURE || memcmp(bytes, SIGNATURE, sizeof SIGNATURE) != 0)
        return "it is not a PNG file";
    const unsigned char *header = bytes + sizeof SIGNATURE;
    if (!chunks_are_sound(header, bytes + file.size) || word_at(header) != HEADER_DATA)
        return "it is damaged or cut short";
    const unsigned char *sides = header + CHUNK_FRAME - WORD;
    const unsigned width = word_at(sides), height = word_at(sides + WORD);
    if (width > PNG_SIDE_LIMIT || height > PNG_SIDE_LIMIT)
        return text_format(arena, "it is %u by %u pixels, and the limit is 1024 by 1024", width,
                           height);
    return NULL;
}

bool png_is_sound(const char *path) {
    Arena scratch = {0};
    FileBytes file = {0};
    const bool is_sound = !file_read(&scratch, path, &file) && !fault_in(&scratch, file);
    arena_free(&scratch);
    return is_sound;
}

bool parse_png(Reader *reader, const Json *json, void *path) {
    if (!reader_expect(reader, json, JSON_TEXT) || reader->is_exhausted) return false;
    const char *name = json->text, *found = reader_asset(reader, json);
    if (!found) return false;

    Arena scratch = {0};
    FileBytes file = {0};
    const char *fault = file_read(&scratch, found, &file);
    if (!fault) fault = fault_in(&scratch, file);
    if (fault)
        reader_error(reader, json->where, "\"%s\" cannot be drawn: %s", name, fault);
    else
        *(const char **)path = found;
    const bool is_good = !fault;
    arena_free(&scratch);
    return reader_afford(reader, (int64_t)(file.size / BYTES_A_COMPARISON), json->where) && is_good;
}
