#include "draw/backend/sprites.h"

enum { IDLE_FRAMES = 1024 };

Sprite *sprites_find(SpriteCache *sprites, uint64_t key) {
    Sprite *sprite = sprites->buckets[key % SPRITE_BUCKETS];
    while (sprite && sprite->key != key) sprite = sprite->next;
    if (sprite) sprite->last_used = sprites->frame;
    return sprite;
}

Sprite *sprites_add(SpriteCache *sprites, uint64_t key) {
    Sprite **bucket = &sprites->buckets[key % SPRITE_BUCKETS];
    Sprite *sprite = malloc(sizeof *sprite);
    if (!sprite) abort();
    *sprite = (Sprite){.key = key, .last_used = sprites->frame, .next = *bucket};
    return *bucket = sprite;
}

// Returns the bytes that are left.
static size_t sweep(SpriteCache *sprites, int idle_frames) {
    size_t bytes = 0;
    for (int i = 0; i < SPRITE_BUCKETS; i++) {
        for (Sprite **link = &sprites->buckets[i]; *link;) {
            Sprite *sprite = *link;
            const int idle = sprites->frame - sprite->last_used;
            const bool is_abandoned = (sprite->fleeting || sprite->draft) && idle > 0;
            if (idle < idle_frames && !is_abandoned) {
                bytes += bitmap_bytes(&sprite->bitmap);
                link = &sprite->next;
                continue;
            }
            *link = sprite->next;
            bitmap_free(&sprite->bitmap);
            cairo_surface_destroy(sprite->draft);
            free(sprite);
        }
    }
    return bytes;
}

void sprites_drop_idle(SpriteCache *sprites, int frames) {
    sweep(sprites, frames);
}

void sprites_drop_all_but_lasting(SpriteCache *sprites) {
    for (int i = 0; i < SPRITE_BUCKETS; i++)
        for (Sprite *sprite = sprites->buckets[i]; sprite; sprite = sprite->next)
            sprite->last_used = sprites->frame - (sprite->lasting ? 0 : IDLE_FRAMES);
    sweep(sprites, IDLE_FRAMES);
}

void sprites_end_frame(SpriteCache *sprites, size_t budget) {
    int idle = IDLE_FRAMES;
    while (idle > 0 && sweep(sprites, idle) > budget) idle /= 2;
    sprites->frame++;
}
