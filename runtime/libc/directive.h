/* What the formats of printf and scanf have in common. */
#ifndef CORDON_DIRECTIVE_H
#define CORDON_DIRECTIVE_H

#include "model.h"

/* The part of a format that is still to be read. */
struct format {
    const char *rest;
    size_t unit;
};

#define PEEK(format) CHARACTER_AT((format)->rest, (format)->unit, 0)
#define ADVANCE(format) ((format)->rest += (format)->unit)

enum modifier { MODIFIER_NONE, MODIFIER_CHAR, MODIFIER_SHORT, MODIFIER_LONG, MODIFIER_LONG_LONG };

/* Moves past the character if it comes next, and says whether it did. */
int __cordon_format_accept(struct format *format, wchar_t character);
/* Reads digits; none give zero. */
size_t __cordon_format_number(struct format *format);
/* Reads a length modifier. `L` counts as `ll`, as in glibc. */
enum modifier __cordon_format_modifier(struct format *format);
/* The size of the integer type that a modifier names. */
size_t __cordon_integer_size(enum modifier modifier);
void __cordon_store_integer(void *target, enum modifier modifier, uint64_t value);

#endif
