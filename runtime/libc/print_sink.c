/* Putting padded fields into a sink. Lengths may be symbolic, and are not branched on. */
#include "print.h"

void __cordon_emit(struct sink *sink, const void *text, size_t length) {
    if (sink->kind == SINK_BUFFER) {
        size_t room = EXCESS(sink->capacity, sink->count);
        __cordon_copy(sink->buffer + sink->count * sink->unit, text,
                      MINIMUM(length, room) * sink->unit);
    } else if (sink->kind == SINK_STREAM) {
        __cordon_write_text(sink->stream, text, sink->unit, length);
    }
    sink->count += length;
}

static void emit_repeated(struct sink *sink, wchar_t character, size_t count) {
    if (sink->kind == SINK_COUNTER) {
        sink->count += count;
    } else if (__cordon_is_symbolic(count) || count != 0) {
        void *run = __cordon_allocate(ARRAY_BYTES(count, sink->unit), CORDON_FRAME);
        __cordon_fill_text(run, sink->unit, character, count);
        __cordon_emit(sink, run, count);
    }
}

/* Puts characters of either unit; returns whether the C locale can convert them. */
static int emit_converted(struct sink *sink, const void *text, size_t unit, size_t length) {
    if (unit == sink->unit) {
        __cordon_emit(sink, text, length);
        return 1;
    }
    if (sink->kind == SINK_COUNTER && __cordon_is_symbolic(length)) {
        sink->count += length;
        return __cordon_approximate(0, 1);
    }
    void *converted = __cordon_allocate(length * sink->unit, CORDON_FRAME);
    int is_ascii = __cordon_convert_text(converted, sink->unit, text, unit, length);
    if (sink->kind == SINK_COUNTER || is_ascii) {
        __cordon_emit(sink, converted, length);
    }
    return is_ascii;
}

void __cordon_emit_text(struct sink *sink, const struct conversion *conversion, const void *text,
                        size_t unit, size_t length) {
    if (conversion->width == 0 && unit == sink->unit) {
        __cordon_emit(sink, text, length);
        return;
    }
    size_t padding = EXCESS(conversion->width, length);
    if (!(conversion->flags & FLAG_LEFT)) {
        emit_repeated(sink, ' ', padding);
    }
    sink->failed |= emit_converted(sink, text, unit, length) ^ 1;
    if (conversion->flags & FLAG_LEFT) {
        emit_repeated(sink, ' ', padding);
    }
}

void __cordon_emit_numeral(struct sink *sink, const struct conversion *conversion,
                           const struct numeral *numeral) {
    size_t sign_length = numeral->sign != 0;
    size_t length =
        sign_length + numeral->prefix_length + numeral->leading_zeros + numeral->digit_count;
    size_t padding = EXCESS(conversion->width, length);
    if (sink->kind == SINK_COUNTER) {
        sink->count += length + padding;
        return;
    }
    unsigned placement = conversion->flags & (FLAG_LEFT | FLAG_ZERO);
    if (placement == 0) {
        emit_repeated(sink, ' ', padding);
    }
    emit_converted(sink, &numeral->sign, NARROW, sign_length);
    emit_converted(sink, numeral->prefix, NARROW, numeral->prefix_length);
    emit_repeated(sink, '0', numeral->leading_zeros + (placement == FLAG_ZERO ? padding : 0));
    emit_converted(sink, numeral->digits, NARROW, numeral->digit_count);
    if (placement & FLAG_LEFT) {
        emit_repeated(sink, ' ', padding);
    }
}
