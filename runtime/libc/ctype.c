/* ctype.h and wctype.h in the C locale. Nothing here branches on a character. */
#include "model.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <wctype.h>

#define IS_upper(c) WITHIN(c, 'A', 'Z')
#define IS_lower(c) WITHIN(c, 'a', 'z')
#define IS_alpha(c) (IS_upper(c) | IS_lower(c))
#define IS_digit(c) WITHIN(c, '0', '9')
#define IS_xdigit(c) (IS_digit(c) | WITHIN(c, 'a', 'f') | WITHIN(c, 'A', 'F'))
#define IS_space(c) IS_SPACE(c)
#define IS_print(c) WITHIN(c, ' ', '~')
#define IS_graph(c) WITHIN(c, '!', '~')
#define IS_blank(c) (((c) == ' ') | ((c) == '\t'))
#define IS_cntrl(c) (((unsigned)(c) < ' ') | ((c) == 0x7f))
#define IS_alnum(c) (IS_alpha(c) | IS_digit(c))
#define IS_punct(c) (IS_graph(c) & !IS_alnum(c))

#define EACH_CLASS(apply, c)                                                                   \
    apply(upper, c) apply(lower, c) apply(alpha, c) apply(digit, c) apply(xdigit, c)           \
    apply(space, c) apply(print, c) apply(graph, c) apply(blank, c) apply(cntrl, c)            \
    apply(alnum, c) apply(punct, c)

/* glibc's tables can be indexed by EOF and by any char, signed or not: from -128 to 255. */
enum { TABLE_SIZE = UCHAR_MAX + 1 - SCHAR_MIN };

#define FOUR(entry, c) entry(c), entry(c + 1), entry(c + 2), entry(c + 3)
#define SIXTEEN(entry, c) \
    FOUR(entry, c), FOUR(entry, c + 4), FOUR(entry, c + 8), FOUR(entry, c + 12)
#define SIXTY_FOUR(entry, c) \
    SIXTEEN(entry, c), SIXTEEN(entry, c + 16), SIXTEEN(entry, c + 32), SIXTEEN(entry, c + 48)
#define HALF(entry, c) SIXTY_FOUR(entry, c), SIXTY_FOUR(entry, c + 64)

#define CLASS_BIT(name, c) | (IS_##name(c) ? _IS##name : 0)
#define CLASSES(c) (0 EACH_CLASS(CLASS_BIT, c))
#define UNCHANGED(c) ((c) == -1 ? -1 : (c) & UCHAR_MAX)
#define LOWERED(c) (IS_upper(c) ? (c) + 'a' - 'A' : (c))
#define RAISED(c) (IS_lower(c) ? (c) - 'a' + 'A' : (c))

static const unsigned short classes[TABLE_SIZE] = {[-SCHAR_MIN] = HALF(CLASSES, 0)};
static const int32_t lowered[TABLE_SIZE] = {HALF(UNCHANGED, SCHAR_MIN), HALF(LOWERED, 0),
                                            HALF(UNCHANGED, -SCHAR_MIN)};
static const int32_t raised[TABLE_SIZE] = {HALF(UNCHANGED, SCHAR_MIN), HALF(RAISED, 0),
                                           HALF(UNCHANGED, -SCHAR_MIN)};

const unsigned short **__ctype_b_loc(void) {
    static const unsigned short *table = classes - SCHAR_MIN;
    return &table;
}

const int32_t **__ctype_tolower_loc(void) {
    static const int32_t *table = lowered - SCHAR_MIN;
    return &table;
}

const int32_t **__ctype_toupper_loc(void) {
    static const int32_t *table = raised - SCHAR_MIN;
    return &table;
}

/* The narrow functions index the table as the macros do, so both fault on the same arguments. */
#define DEFINE_CLASS(name, c)                                               \
    int(is##name)(int c) { return (classes - SCHAR_MIN)[c] & _IS##name; }   \
    int isw##name(wint_t c) { return SELECT(IS_##name(c), _IS##name, 0); }

EACH_CLASS(DEFINE_CLASS, character)

/* Negative chars other than EOF come back unsigned, as from the tables. */
static int made_unsigned(int c) { return SELECT(WITHIN(c, SCHAR_MIN, -2), c & UCHAR_MAX, c); }

int(tolower)(int c) { return made_unsigned(TO_LOWER(c)); }
int(toupper)(int c) { return made_unsigned(TO_UPPER(c)); }
int(isascii)(int c) { return IS_ASCII(c); }
int(toascii)(int c) { return c & SCHAR_MAX; }
wint_t towlower(wint_t c) { return TO_LOWER(c); }
wint_t towupper(wint_t c) { return TO_UPPER(c); }

#define MATCH_CLASS(name, text)     \
    if (strcmp(text, #name) == 0) { \
        return _IS##name;           \
    }

wctype_t wctype(const char *name) {
    EACH_CLASS(MATCH_CLASS, name)
    return 0;
}

int iswctype(wint_t c, wctype_t class) {
    return (classes - SCHAR_MIN)[MINIMUM(c, (wint_t)UCHAR_MAX)] & class;
}
