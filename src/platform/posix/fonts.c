#include <fontconfig/fontconfig.h>

#include "platform/system.h"

static FcConfig *config; // read when a character is first lacking, since that takes a while

FontFiles system_fonts_for(Arena *arena, uint32_t character, const char *language) {
    FontFiles files = {0};
    if (!config) config = FcInitLoadConfigAndFonts();
    if (!config) return files;
    char *tag = text_copy(arena, language);
    if (strchr(tag, '_')) *strchr(tag, '_') = '-';
    FcCharSet *wanted = FcCharSetCreate();
    FcCharSetAddChar(wanted, character);
    // A font of coloured pictures comes in one size only.
    FcPattern *pattern = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, "sans-serif", FC_CHARSET,
                                        FcTypeCharSet, wanted, FC_LANG, FcTypeString, tag, FC_COLOR,
                                        FcTypeBool, FcFalse, FC_OUTLINE, FcTypeBool, FcTrue, NULL);
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcPattern *match = FcFontMatch(config, pattern, &(FcResult){0});
    FcChar8 *path = NULL;
    int index = 0;
    if (match && FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch &&
        FcPatternGetInteger(match, FC_INDEX, 0, &index) == FcResultMatch)
        *LIST_PUSH(arena, files) = (FontFile){text_copy(arena, (const char *)path), index};
    if (match) FcPatternDestroy(match);
    FcPatternDestroy(pattern);
    FcCharSetDestroy(wanted);
    return files;
}

void system_fonts_release(void) {
    if (!config) return;
    FcConfigDestroy(config);
    FcFini();
    config = NULL;
}
