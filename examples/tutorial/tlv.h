/* Reads records of the form: tag, length, value. */
#include <stddef.h>

struct tlv_reader;

struct tlv_reader *tlv_open(const unsigned char *data, size_t size);
int tlv_next(struct tlv_reader *reader);
int tlv_tag(const struct tlv_reader *reader);
void tlv_close(struct tlv_reader *reader);
