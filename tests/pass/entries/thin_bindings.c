#include <stddef.h>

int last_byte(const unsigned char *data, size_t length) { return length ? data[length - 1] : 0; }

int last_word(size_t count, const int *words) { return count ? words[count - 1] : 0; }
