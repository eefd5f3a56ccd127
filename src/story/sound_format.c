#include "story/sound_format.h"

#include <string.h>

enum { MOST_CHANNELS = 8, LOWEST_RATE = 4000, HIGHEST_RATE = 384000 };
static const char DAMAGED[] = "it is damaged or cut short";

// A part of a file. Reading past its end gives zeros.
typedef struct {
    const unsigned char *start;
    size_t size;
} Bytes;

typedef struct {
    uint64_t channels, rate, frames;
} Stream;

static Bytes bytes_from(Bytes bytes, uint64_t offset) {
    if (offset >= bytes.size) return (Bytes){bytes.start, 0};
    return (Bytes){bytes.start + offset, bytes.size - (size_t)offset};
}

static bool has_tag(Bytes bytes, size_t offset, const char *tag) {
    return offset + strlen(tag) <= bytes.size &&
           memcmp(bytes.start + offset, tag, strlen(tag)) == 0;
}

// Both formats put the low byte first.
static uint64_t number_at(Bytes bytes, size_t offset, size_t size) {
    uint64_t number = 0;
    for (size_t i = 0; i < size && offset + i < bytes.size; i++)
        number |= (uint64_t)bytes.start[offset + i] << (8 * i);
    return number;
}

enum { WAV_PCM = 1, WAV_FLOAT = 3, WAV_A_LAW = 6, WAV_MU_LAW = 7, WAV_EXTENSIBLE = 0xFFFE };
enum { RIFF_HEADER = 12, CHUNK_HEADER = 8 };

static bool wav_encoding_plays(uint64_t encoding, uint64_t bits) {
    switch (encoding) {
    case WAV_PCM: return bits == 8 || bits == 16 || bits == 24 || bits == 32;
    case WAV_FLOAT: return bits == 32;
    case WAV_A_LAW:
    case WAV_MU_LAW: return bits == 8;
    default: return false;
    }
}

static const char *read_wav(Bytes file, Stream *stream) {
    Bytes format = {0}, chunk = bytes_from(file, RIFF_HEADER);
    while (chunk.size && !has_tag(chunk, 0, "data")) {
        const uint64_t size = number_at(chunk, 4, 4);
        if (has_tag(chunk, 0, "fmt ") && size >= 16) format = bytes_from(chunk, CHUNK_HEADER);
        chunk = bytes_from(chunk, CHUNK_HEADER + size + size % 2);
    }
    if (!format.size || chunk.size <= CHUNK_HEADER) return DAMAGED;

    const uint64_t tag = number_at(format, 0, 2), bits = number_at(format, 14, 2);
    const uint64_t encoding = tag == WAV_EXTENSIBLE ? number_at(format, 24, 4) : tag;
    if (!wav_encoding_plays(encoding, bits))
        return "the mixer lacks this WAV's encoding; save it as 16-bit PCM, or as Ogg Vorbis";
    stream->channels = number_at(format, 2, 2);
    stream->rate = number_at(format, 4, 4);
    const uint64_t frame_size = stream->channels * bits / 8;
    if (!frame_size || number_at(format, 12, 2) != frame_size) return DAMAGED;
    stream->frames = number_at(chunk, 4, 4) / frame_size;
    return NULL;
}

enum { PAGE_POSITION = 6, PAGE_CHECKSUM = 22, PAGE_SEGMENTS = 26, PAGE_HEADER = 27 }; // offsets

// Of no size unless all of it is there.
static Bytes ogg_page_at(Bytes rest) {
    const size_t segments = (size_t)number_at(rest, PAGE_SEGMENTS, 1);
    size_t size = PAGE_HEADER + segments;
    for (size_t i = 0; i < segments; i++) size += (size_t)number_at(rest, PAGE_HEADER + i, 1);
    return (Bytes){rest.start, has_tag(rest, 0, "OggS") && size <= rest.size ? size : 0};
}

static bool ogg_page_is_intact(Bytes page) {
    const uint32_t polynomial = 0x04C11DB7;
    uint32_t sum = 0;
    for (size_t i = 0; i < page.size; i++) {
        const bool is_checksum = i >= PAGE_CHECKSUM && i < PAGE_SEGMENTS;
        if (!is_checksum) sum ^= (uint32_t)page.start[i] << 24;
        for (int bit = 0; bit < 8; bit++) sum = (sum << 1) ^ (sum >> 31 ? polynomial : 0);
    }
    return sum == number_at(page, PAGE_CHECKSUM, 4);
}

// The decoder skips a damaged page of sound, but needs all the pages of headers that come first.
static const char *read_ogg(Bytes file, Stream *stream) {
    const Bytes identity = bytes_from(file, PAGE_HEADER + number_at(file, PAGE_SEGMENTS, 1));
    if (!has_tag(identity, 0, "\1vorbis")) return "it is Ogg, but its codec is not Vorbis";
    stream->channels = number_at(identity, 11, 1);
    stream->rate = number_at(identity, 12, 4);
    for (Bytes page = ogg_page_at(file); page.size; page = ogg_page_at(file)) {
        const uint64_t position = number_at(page, PAGE_POSITION, 8);
        if (position == 0 && !ogg_page_is_intact(page)) return DAMAGED;
        if (position != UINT64_MAX) stream->frames = position;
        file = bytes_from(file, page.size);
    }
    return stream->frames ? NULL : DAMAGED;
}

const char *sound_format_check(FileBytes file, double *seconds) {
    const Bytes bytes = {(const unsigned char *)file.bytes, file.size};
    const bool is_wav = has_tag(bytes, 0, "RIFF") && has_tag(bytes, 8, "WAVE");
    if (!is_wav && !has_tag(bytes, 0, "OggS")) return "it is neither Ogg Vorbis nor WAV";
    Stream stream = {0};
    const char *cause = is_wav ? read_wav(bytes, &stream) : read_ogg(bytes, &stream);
    if (cause) return cause;
    if (!stream.frames) return "it is empty";
    if (!stream.channels || stream.channels > MOST_CHANNELS) return "it must have 1 to 8 channels";
    if (stream.rate < LOWEST_RATE || stream.rate > HIGHEST_RATE)
        return "its rate must be from 4 to 384 kHz";
    *seconds = (double)stream.frames / (double)stream.rate;
    return NULL;
}
