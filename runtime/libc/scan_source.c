/* Characters from a string or a stream, with one of look-ahead. */
#include "scan.h"

#include <wchar.h>

static void fetch(struct source *source) {
    if (source->width == 0) {
        source->current = EOF;
    } else if (source->file == NULL) {
        wchar_t character = CHARACTER_AT(source->text, source->unit, source->consumed);
        source->current = SELECT(character == 0, EOF, character);
    } else {
        source->current = source->unit == WIDE ? (int)fgetwc(source->file) : fgetc(source->file);
    }
}

void __cordon_field_begin(struct source *source, size_t width) {
    source->width = width;
    fetch(source);
}

void __cordon_field_advance(struct source *source) {
    source->consumed++;
    source->width--;
    fetch(source);
}

void __cordon_field_end(struct source *source) {
    if (source->file != NULL && source->current != EOF) {
        __cordon_stream_push(source->file, source->current);
    }
}

void __cordon_skip_space(struct source *source) {
    __cordon_field_begin(source, SIZE_MAX);
    while (IS_SPACE(source->current)) {
        __cordon_field_advance(source);
    }
    __cordon_field_end(source);
}
