#include "story/art_keys.h"

#include <string.h>

#include "base/text.h"

static const char *const art_words[] = {
    "accent",     "alpha",      "angle",     "animation", "antenna",    "art",       "atmosphere",
    "backdrop",   "background", "band",      "blink",     "body",       "border",    "brightness",
    "cloud",      "cockpit",    "color",     "colour",    "corona",     "crater",    "decal",
    "decor",      "decoration", "density",   "design",    "detail",     "fill",      "flame",
    "font",       "gap",        "glass",     "glow",      "gradient",   "graphic",   "hair",
    "halo",       "helmet",     "highlight", "icon",      "jaggedness", "layer",     "light",
    "lighting",   "livery",     "opacity",   "ornament",  "outline",    "paint",     "palette",
    "panel",      "particle",   "pattern",   "pose",      "rig",        "ring",      "rotation",
    "scale",      "seamless",   "seed",      "shade",     "shading",    "shadow",    "shape",
    "silhouette", "skin",       "sky",       "spin",      "sprite",     "star",      "starfield",
    "stripe",     "style",      "suit",      "texture",   "theme",      "thickness", "thruster",
    "tile",       "tilt",       "tint",      "trail",     "trim",       "variant",   "vertex",
    "visor",      "wall",       "window"};

// The word is `length` bytes long, and may be a plural.
static bool is_art_word(const char *word, size_t length) {
    for (int i = 0; i < COUNT_OF(art_words); i++) {
        const char *rest = text_after(word, art_words[i]);
        if (rest && (rest == word + length || (*rest == 's' && rest + 1 == word + length)))
            return true;
    }
    return false;
}

bool art_keys_all(const char *key) {
    (void)key;
    return true;
}

bool art_keys_by_word(const char *key) {
    for (const char *word = key; *word; word += strspn(word, "_")) {
        const size_t length = strcspn(word, "_");
        if (is_art_word(word, length)) return true;
        word += length;
    }
    return strstr(key, "local_points") != NULL;
}
