#include "base/plural.h"

#include "base/text.h"

enum { LONGEST_RULE = 500, COUNTS_TRIED = 1000 };

// It is worked out as it is read, and the limit on its length bounds the recursion.
typedef struct {
    const char *at;
    uint64_t n;
    bool is_broken;
} Rule;

typedef enum {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    BELOW,
    ABOVE,
    PLUS,
    MINUS,
    TIMES,
    OVER,
    MODULO,
    OPERATOR_COUNT
} Operator;

static const struct {
    const char *sign;
    int binding;
} operators[OPERATOR_COUNT] = {{"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<=", 4},
                               {">=", 4}, {"<", 4},  {">", 4},  {"+", 5},  {"-", 5},
                               {"*", 6},  {"/", 6},  {"%", 6}};

static bool take(Rule *rule, const char *sign) {
    rule->at += strspn(rule->at, " \t");
    const char *rest = text_after(rule->at, sign);
    if (rest) rule->at = rest;
    return rest != NULL;
}

static uint64_t apply(Operator operation, uint64_t a, uint64_t b) {
    switch (operation) {
    case OR: return a || b;
    case AND: return a && b;
    case EQUAL: return a == b;
    case UNEQUAL: return a != b;
    case AT_MOST: return a <= b;
    case AT_LEAST: return a >= b;
    case BELOW: return a < b;
    case ABOVE: return a > b;
    case PLUS: return a + b;
    case MINUS: return a - b;
    case TIMES: return a * b;
    case OVER: return b ? a / b : 0;
    case MODULO: return b ? a % b : 0;
    case OPERATOR_COUNT: break;
    }
    return 0;
}

static uint64_t read_choice(Rule *rule);

static uint64_t read_operand(Rule *rule) {
    if (take(rule, "n")) return rule->n;
    if (take(rule, "!")) return !read_operand(rule);
    uint64_t value = 0;
    if (take(rule, "(")) {
        value = read_choice(rule);
        rule->is_broken |= !take(rule, ")");
        return value;
    }
    const size_t digits = strspn(rule->at, "0123456789");
    rule->is_broken |= !digits;
    for (size_t i = 0; i < digits; i++) value = 10 * value + (uint64_t)(*rule->at++ - '0');
    return value;
}

// As far as the operators bind at least that tightly.
static uint64_t read_operation(Rule *rule, int binding) {
    uint64_t value = read_operand(rule);
    for (;;) {
        Operator found = 0;
        while (found < OPERATOR_COUNT &&
               !(operators[found].binding >= binding && take(rule, operators[found].sign)))
            found++;
        if (found == OPERATOR_COUNT) return value;
        value = apply(found, value, read_operation(rule, operators[found].binding + 1));
    }
}

static uint64_t read_choice(Rule *rule) {
    const uint64_t condition = read_operation(rule, 1);
    if (!take(rule, "?")) return condition;
    const uint64_t then = read_choice(rule);
    rule->is_broken |= !take(rule, ":");
    const uint64_t otherwise = read_choice(rule);
    return condition ? then : otherwise;
}

bool plural_rule_is_sound(const char *rule, int forms) {
    if (strlen(rule) > LONGEST_RULE || forms < 1 || forms > PLURAL_FORM_LIMIT) return false;
    for (uint64_t n = 0; n <= COUNTS_TRIED; n += n < 125 ? 1 : 125) {
        Rule reading = {rule, n};
        if (read_choice(&reading) >= (uint64_t)forms || reading.is_broken || *reading.at)
            return false;
    }
    return true;
}

int plural_form(const char *rule, int64_t count) {
    const uint64_t n = count < 0 ? -(uint64_t)count : (uint64_t)count;
    return rule ? (int)(read_choice(&(Rule){rule, n}) % PLURAL_FORM_LIMIT) : count != 1;
}
