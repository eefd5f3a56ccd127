#include "story/economy.h"

#include "data/reader.h"

const char *const news_kind_names[] = {"strike", "harvest", "blockade", "boom", NULL};

static const Field production_fields[] = {ID(ProductionLine), WHERE(ProductionLine),
                                          GATE_FIELDS(ProductionLine)};
static const Record production_record =
    RECORD(ProductionLine, production_fields, "a line of production");

static const Field market_type_fields[] = {
    ID(MarketType),
    ONE(MarketType, name, "What the star map calls such a port, such as `Foundry`.",
        .words = WORDS_NAME),
    MAP(MarketType, makes,
        "Units a day. About 8 makes a commodity cheap here, as long as its `inputs` last.",
        .record = &rate_record, .refers = NAME_COMMODITY),
    MAP(MarketType, lines, "Gates on what it `makes`. While they are shut, that is only traded.",
        .key = "makes_only_while", .record = &production_record, .refers = NAME_COMMODITY),
    MAP(MarketType, uses, "Units a day. About 4 makes a commodity dear here.",
        .record = &rate_record, .refers = NAME_COMMODITY),
    MANY(MarketType, trades, "What else is bought and sold here, at about its base price.",
         .refers = NAME_COMMODITY),
};
const Record market_type_record = RECORD(MarketType, market_type_fields, "a kind of market");

static void finish_news(Reader *reader, const Json *json, void *record) {
    (void)json;
    News *news = record;
    if (!news->title) news->title = passage_name_from_id(reader, news->id);
}

static const Field news_fields[] = {
    ID(News),
    WHERE(News),
    ONE(News, kind,
        "A strike stops what a port makes, and a harvest swells it. A boom eats what it uses. A "
        "blockade keeps other traders out.",
        .required = true, .choices = news_kind_names),
    ONE(News, title, "Its headline. Default: its id.", .words = WORDS_NAME),
    ONE(News, text, "What is said of it, with `{site}` and `{system}`. The dates are added.",
        .required = true, .words = WORDS_PROSE),
    MANY(News, commodities, "Limits it to these.", .or_one = true, .refers = NAME_COMMODITY),
    MANY(News, sites, "Where it can happen. Default: wherever it would move a price.",
         .or_one = true, .parse = parse_link, .form = "SYSTEM/SITE"),
    ONE(News, frequency, "Its chance on each day. With none, only `start_news` starts it.",
        .min = 0, .max = 1),
    ONE(News, days, "How long it lasts. With 0, until `end_news`.", .min = 0, .max = 1e6,
        .fallback = 12),
    ONE(News, warning_days, "How long before it starts it can be heard of.", .min = 0, .max = 1e6,
        .fallback = 4),
    ONE(News, strength, "Multiplies its effect.", .min = 0, .max = 5, .fallback = 1),
    GATE_FIELDS(News),
};
const Record news_record = RECORD(News, news_fields, "news", .finish = finish_news);

int market_type_dealing(const MarketType *type, const char *commodity) {
    for (int i = 0; i < type->dealings.count; i++)
        if (text_equal(type->dealings.items[i].good->id, commodity)) return i;
    return -1;
}

bool news_touches(const News *news, const Dealing *dealing) {
    EACH (const Text, id, news->commodities)
        if (text_equal(*id, dealing->good->id))
            return news->kind == NEWS_BLOCKADE ||
                   (news->kind == NEWS_BOOM) == (dealing->makes <= 0);
    if (news->commodities.count) return false;
    if (news->kind == NEWS_BOOM) return dealing->uses > 0 || dealing->is_input;
    return news->kind == NEWS_BLOCKADE || dealing->makes > 0;
}
