#include "tlv.h"

#include <stdlib.h>
#include <string.h>

struct tlv_reader {
    const unsigned char *data;
    size_t left;
    int tag;
    unsigned char value[16];
};

struct tlv_reader *tlv_open(const unsigned char *data, size_t size)
{
    struct tlv_reader *reader = calloc(1, sizeof *reader);
    if (reader) {
        reader->data = data;
        reader->left = size;
    }
    return reader;
}

int tlv_next(struct tlv_reader *reader)
{
    if (reader->left < 2)
        return -1;
    size_t length = reader->data[1];
    if (length > sizeof reader->value || length > reader->left)
        return -1;
    reader->tag = reader->data[0];
    memcpy(reader->value, reader->data + 2, length);
    reader->data += length + 2;
    reader->left -= length + 2;
    return 0;
}

int tlv_tag(const struct tlv_reader *reader)
{
    return reader->tag;
}

void tlv_close(struct tlv_reader *reader)
{
    free(reader);
}
