/* Walking through a format of printf. */
#include "print.h"

#include <errno.h>
#include <string.h>

static unsigned read_flags(struct format *format) {
    for (unsigned flags = 0;; ADVANCE(format)) {
        switch (PEEK(format)) {
        case '-': flags |= FLAG_LEFT; break;
        case '+': flags |= FLAG_PLUS; break;
        case ' ': flags |= FLAG_SPACE; break;
        case '#': flags |= FLAG_ALTERNATE; break;
        case '0': flags |= FLAG_ZERO; break;
        case '\'': break; /* the C locale does not group digits */
        default: return flags;
        }
    }
}

static int read_amount(struct format *format, va_list *arguments) {
    int is_argument = __cordon_format_accept(format, '*');
    int written = __cordon_format_number(format);
    return is_argument ? va_arg(*arguments, int) : written;
}

/* Reads what stands between the percent sign and the letter. */
static void read_options(struct format *format, struct conversion *conversion, va_list *arguments) {
    conversion->flags = read_flags(format);
    int width = read_amount(format, arguments);
    if (width < 0) {
        conversion->flags |= FLAG_LEFT;
    }
    conversion->width = width < 0 ? -(unsigned)width : (unsigned)width;
    if (__cordon_format_accept(format, '.')) {
        conversion->precision = read_amount(format, arguments);
    }
    conversion->modifier = __cordon_format_modifier(format);
}

static size_t argument_unit(const struct conversion *conversion) {
    return conversion->modifier == MODIFIER_LONG || conversion->letter < 'a' ? WIDE : NARROW;
}

/* A null pointer is a fault, although glibc would print "(null)". */
static void print_string(struct sink *sink, const struct conversion *conversion, const void *text) {
    size_t unit = argument_unit(conversion);
    size_t limit = SELECT(conversion->precision < 0, SIZE_MAX, (size_t)conversion->precision);
    size_t length = __cordon_string_length(text, unit, limit);
    __cordon_emit_text(sink, conversion, text, unit, length);
    if (sink->kind == SINK_BUFFER) {
        /* The text must not lie in what the call has written so far (C17 7.21.6.6). */
        size_t written = MINIMUM(sink->count, sink->capacity) * sink->unit;
        __cordon_check_apart(sink->buffer, written, text, length * unit, CORDON_DISJOINT);
    }
}

static void print_character(struct sink *sink, const struct conversion *conversion,
                            wchar_t character) {
    size_t unit = argument_unit(conversion);
    if (sink->kind == SINK_COUNTER) {
        __cordon_observe_bytes(LOW_BYTES(character, unit), unit);
    }
    __cordon_emit_text(sink, conversion, LOW_BYTES(character, unit), unit, 1);
}

/* Apart from the common ones, since a function is lowered whole when it is first called. */
static void print_rare_conversion(struct sink *sink, struct conversion *conversion,
                                  va_list *arguments) {
    switch (conversion->letter) {
    case 'c': case 'C':
        print_character(sink, conversion, va_arg(*arguments, int));
        break;
    case 'a': case 'A': case 'e': case 'E': case 'f': case 'F': case 'g': case 'G':
        __cordon_print_float(sink, conversion, arguments);
        break;
    case 'p':
        __cordon_print_pointer(sink, conversion, va_arg(*arguments, const void *));
        break;
    case 'n':
        __cordon_store_integer(va_arg(*arguments, void *), conversion->modifier, sink->count);
        break;
    case 'm':
        print_string(sink, conversion, strerror(errno));
        break;
    case '%':
        __cordon_emit(sink, LOW_BYTES(conversion->letter, sink->unit), 1);
        break;
    default:
        __cordon_give_up(CORDON_UNSUPPORTED, "an unknown conversion in a format of printf");
    }
}

static void print_conversion(struct sink *sink, struct conversion *conversion, va_list *arguments) {
    switch (conversion->letter) {
    case 's': case 'S':
        print_string(sink, conversion, va_arg(*arguments, const void *));
        break;
    case 'd': case 'i': case 'u': case 'o': case 'x': case 'X': case 'b':
        __cordon_print_integer(sink, conversion, arguments);
        break;
    default:
        print_rare_conversion(sink, conversion, arguments);
    }
}

int __cordon_print(struct sink *sink, const void *text, va_list given) {
    struct format format = {text, sink->unit};
    va_list arguments;
    va_copy(arguments, given);
    /* A counter goes on after a failure, so that its path need not split. */
    while (sink->kind == SINK_COUNTER || !sink->failed) {
        size_t literal = __cordon_find(format.rest, format.unit, SIZE_MAX, '%', 0);
        __cordon_emit(sink, format.rest, literal);
        format.rest += literal * format.unit;
        if (!__cordon_format_accept(&format, '%')) {
            break;
        }
        struct conversion conversion = {.precision = -1, .letter = PEEK(&format)};
        /* Most conversions are one of these two, bare. */
        if (conversion.letter != 's' && conversion.letter != 'd') {
            read_options(&format, &conversion, &arguments);
            conversion.letter = PEEK(&format);
        }
        ADVANCE(&format);
        print_conversion(sink, &conversion, &arguments);
    }
    va_end(arguments);
    if (!__cordon_is_symbolic(sink->failed) && sink->failed) {
        __cordon_fail(EILSEQ);
    }
    return SELECT(sink->failed, -1, (int)sink->count);
}
