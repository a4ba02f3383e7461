// expect: true
// options: --all-entries
// A length goes with the pointer that it is named after, and an end with its start.
#include <stddef.h>

void first_letter(char *dest, const char *src, size_t dest_size)
{
    if (dest_size > 0)
        dest[dest_size - 1] = src[0];
}

int last_byte(const unsigned char *begin, const unsigned char *end) { return begin < end ? end[-1] : 0; }
