/* Short cuts that read a number from symbolic input on three paths, not on one for each spelling.
 * Each allows at least what the plain code could do. */
#include "scan.h"

#include <limits.h>

/* The input stream under the source if short cuts apply to it, and otherwise -1. */
static int symbolic_stream(struct source *source) {
    struct stream *stream = STREAM(source->file);
    struct channel *channel = __cordon_begin_reading(source->file, source->unit);
    if (channel == NULL || IS_STORED(channel) || channel->ended) {
        return -1;
    }
    int handle = __cordon_channel_stream(channel);
    uint64_t unused;
    if (!__cordon_scan_number(handle, '?', &unused)) {
        return -1;
    }
    while (stream->pushed_count > 0) {
        int pushed = __cordon_stream_next(source->file, source->unit);
        if (!IS_SPACE(pushed)) {
            __cordon_stream_push(source->file, pushed);
            return -1;
        }
    }
    source->count_is_lost = 1;
    return handle;
}

static enum scan_outcome number_from_stream(struct source *source, int conversion,
                                            uint64_t *value) {
    int handle = symbolic_stream(source);
    if (handle < 0) {
        return SCAN_DECLINED;
    }
    struct stream *stream = STREAM(source->file);
    switch (conversion == ' ' ? SCAN_MATCHED : __cordon_approximate(SCAN_MATCHED, SCAN_ENDED)) {
    case SCAN_MATCHED:
        stream->owes_look_ahead = 1;
        __cordon_scan_number(handle, conversion, value);
        if (conversion != ' ') {
            __cordon_set_range_error_if(__cordon_approximate(0, 1));
        }
        return SCAN_MATCHED;
    case SCAN_MISMATCH:
        stream->owes_look_ahead = 1;
        __cordon_scan_number(handle, '!', value);
        return SCAN_MISMATCH;
    default:
        stream->owes_look_ahead = 0;
        __cordon_stream_channel(stream)->ended = 1;
        __cordon_stream_meet_end(stream);
        return SCAN_ENDED;
    }
}

enum scan_outcome __cordon_quick_space(struct source *source) {
    uint64_t unused;
    return source->file == NULL ? SCAN_DECLINED : number_from_stream(source, ' ', &unused);
}

static enum scan_outcome either_failure(void) {
    return __cordon_approximate(0, 1) ? SCAN_ENDED : SCAN_MISMATCH;
}

static enum scan_outcome integer_from_text(struct source *source, enum signedness signedness,
                                           size_t size, uint64_t *value) {
    struct cordon_integer integer;
    if (!__cordon_parse_integer(source->text + source->consumed, &integer) ||
        !__cordon_is_symbolic(integer.length)) {
        return SCAN_DECLINED;
    }
    if (integer.length == 0) {
        return either_failure();
    }
    int is_out_of_range;
    *value = __cordon_saturate(&integer, signedness, size, &is_out_of_range);
    __cordon_set_range_error_if(is_out_of_range);
    source->consumed += integer.length;
    return SCAN_MATCHED;
}

enum scan_outcome __cordon_quick_integer(struct source *source, wchar_t letter,
                                         enum modifier modifier, uint64_t *value) {
    if (source->file == NULL) {
        if (source->unit != NARROW || (letter != 'd' && letter != 'u')) {
            return SCAN_DECLINED;
        }
        return integer_from_text(source, letter == 'd' ? SIGNED_TYPE : UNSIGNED_TYPE,
                                 PARSED_SIZE(modifier), value);
    }
    int is_signed = letter == 'd' || letter == 'i';
    int conversion = is_signed ? 'd' : letter == 'u' || letter == 'o' ? letter : 'x';
    enum scan_outcome outcome = number_from_stream(source, conversion, value);
    if (outcome == SCAN_MATCHED) {
        /* A number that does not fit its target stores what one that fits could. */
        uint64_t largest =
            UINT64_MAX >> (sizeof largest - __cordon_integer_size(modifier)) * CHAR_BIT;
        __cordon_assume(*value + (is_signed ? largest / 2 + 1 : 0) <= largest);
    }
    return outcome;
}

int __cordon_is_symbolic_float(const char *text, size_t unit) {
    return __cordon_is_symbolic(CHARACTER_AT(text, unit, 0));
}

void __cordon_approximate_float(void *result, int bits) {
    uint64_t words[] = {__cordon_approximate(0, UINT64_MAX), __cordon_approximate(0, UINT64_MAX)};
    __cordon_copy(result, words, bits / CHAR_BIT);
}

static enum scan_outcome float_from_text(struct source *source, void *result, int bits) {
    const char *rest = source->text + source->consumed * source->unit;
    if (!__cordon_is_symbolic_float(rest, source->unit)) {
        return SCAN_DECLINED;
    }
    size_t length = __cordon_approximate(0, PTRDIFF_MAX);
    __cordon_assume(length <= __cordon_string_length(rest, source->unit, SIZE_MAX));
    if (length == 0) {
        return either_failure();
    }
    __cordon_approximate_float(result, bits);
    __cordon_set_range_error_if(__cordon_approximate(0, 1));
    source->consumed += length;
    return SCAN_MATCHED;
}

enum scan_outcome __cordon_quick_float(struct source *source, void *result, int bits) {
    if (source->file == NULL) {
        return float_from_text(source, result, bits);
    }
    union {
        uint64_t bits;
        double value;
    } number;
    enum scan_outcome outcome = number_from_stream(source, 'f', &number.bits);
    if (outcome == SCAN_MATCHED) {
        if (bits > 64 && __cordon_approximate(0, 1)) {
            __cordon_approximate_float(result, bits); /* one that is no double */
        } else {
            __cordon_store_float(result, bits, number.value);
        }
    }
    return outcome;
}
