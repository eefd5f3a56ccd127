#include "base/conventions.h"

#include <ctype.h>

#include "base/plural.h"

#define SPACE "\u00A0"
#define DOTTED "{day}.{month}.{year}"
#define SLASHED "{day}/{month}/{year}"
#define ISO "{year}-{month}-{day}"
#define ONE_FORM 1, "0"
#define ONE_AND_MANY 2, ENGLISH_PLURAL_RULE
#define NOUGHT_AS_ONE 2, "(n > 1)"
#define FEW_OR_MANY "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2)"
#define EAST_SLAVIC 3, "(n%10==1 && n%100!=11 ? 0 : " FEW_OR_MANY

static const Conventions known[] = {
    {ENGLISH, "English", ",", ".", ISO, ONE_AND_MANY},
    {"ar", "العربية", ",", ".", SLASHED, 6,
     "(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5)"},
    {"cs", "Čeština", SPACE, ",", DOTTED, 3, "(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2)", true},
    {"da", "Dansk", ".", ",", DOTTED, ONE_AND_MANY, true},
    {"de", "Deutsch", ".", ",", DOTTED, ONE_AND_MANY, true},
    {"el", "Ελληνικά", ".", ",", SLASHED, ONE_AND_MANY},
    {"es", "Español", ".", ",", SLASHED, ONE_AND_MANY, true},
    {"fa", "فارسی", ",", ".", "{year}/{month}/{day}", NOUGHT_AS_ONE},
    {"fi", "Suomi", SPACE, ",", DOTTED, ONE_AND_MANY, true},
    {"fr", "Français", SPACE, ",", SLASHED, NOUGHT_AS_ONE, true},
    {"he", "עברית", ",", ".", DOTTED, ONE_AND_MANY},
    {"hi", "हिन्दी", ",", ".", SLASHED, NOUGHT_AS_ONE},
    {"hu", "Magyar", SPACE, ",", "{year}. {month}. {day}.", ONE_AND_MANY},
    {"id", "Bahasa Indonesia", ".", ",", SLASHED, ONE_FORM},
    {"it", "Italiano", ".", ",", SLASHED, ONE_AND_MANY},
    {"ja", "日本語", ",", ".", "{year}/{month}/{day}", ONE_FORM},
    {"ko", "한국어", ",", ".", "{year}. {month}. {day}.", ONE_FORM},
    {"nb", "Norsk bokmål", SPACE, ",", DOTTED, ONE_AND_MANY, true},
    {"nl", "Nederlands", ".", ",", "{day}-{month}-{year}", ONE_AND_MANY},
    {"pl", "Polski", SPACE, ",", DOTTED, 3, "(n==1 ? 0 : " FEW_OR_MANY},
    {"pt", "Português", SPACE, ",", SLASHED, ONE_AND_MANY},
    {"pt_BR", "Português do Brasil", ".", ",", SLASHED, NOUGHT_AS_ONE},
    {"ro", "Română", ".", ",", DOTTED, 3, "(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2)",
     true},
    {"ru", "Русский", SPACE, ",", DOTTED, EAST_SLAVIC, true},
    {"sv", "Svenska", SPACE, ",", ISO, ONE_AND_MANY, true},
    {"th", "ไทย", ",", ".", SLASHED, ONE_FORM},
    {"tr", "Türkçe", ".", ",", DOTTED, ONE_AND_MANY},
    {"uk", "Українська", SPACE, ",", DOTTED, EAST_SLAVIC},
    {"vi", "Tiếng Việt", ".", ",", SLASHED, ONE_FORM},
    {"zh_CN", "简体中文", ",", ".", "{year}/{month}/{day}", ONE_FORM},
    {"zh_TW", "繁體中文", ",", ".", "{year}/{month}/{day}", ONE_FORM},
};

int language_fit(const char *offered, const char *wanted) {
    if (text_equal(offered, wanted)) return 3;
    const size_t size = strcspn(offered, "_");
    if (size != strcspn(wanted, "_") || strncmp(offered, wanted, size) != 0) return 0;
    if (text_after(offered, "zh_")) return 0; // the two are different scripts
    return offered[size] ? 1 : 2;
}

const Conventions *conventions_of(const char *code) {
    static const Conventions unknown = {NULL, NULL, ",", ".", ISO, ONE_AND_MANY};
    const Conventions *best = &unknown;
    for (int i = 0, best_fit = 0; code && i < COUNT_OF(known); i++) {
        const int fit = language_fit(known[i].code, code);
        if (fit > best_fit) best = &known[i], best_fit = fit;
    }
    return best;
}

const char *language_own_name(const char *code) {
    return text_equal(conventions_of(code)->code, code) ? conventions_of(code)->name : code;
}

static const char *chinese_code(const char *region) {
    const bool is_traditional = text_after(region, "HANT") || text_equal(region, "TW") ||
                                text_equal(region, "HK") || text_equal(region, "MO");
    return is_traditional ? "zh_TW" : "zh_CN";
}

const char *language_code_from(Arena *arena, const char *typed) {
    enum { LONGEST_CODE = 16 };
    if (text_equal(typed, PSEUDO_LANGUAGE)) return PSEUDO_LANGUAGE;
    char *code = text_slice(arena, typed, typed + strcspn(typed, ".@"));
    const size_t size = strcspn(code, "_-");
    if (size < 2 || size > 3 || strlen(code) > LONGEST_CODE) return NULL;
    for (size_t i = 0; code[i]; i++) {
        const unsigned char letter = (unsigned char)code[i];
        if (letter == '-' || letter == '_') {
            if (!code[i + 1]) return NULL;
            code[i] = '_';
        } else if (letter >= 0x80 || !(i < size ? isalpha(letter) : isalnum(letter))) {
            return NULL;
        } else {
            code[i] = (char)(i < size ? tolower(letter) : toupper(letter));
        }
    }
    const bool is_chinese = size == 2 && text_after(code, "zh");
    return is_chinese ? chinese_code(code + size + (code[size] != '\0')) : code;
}
