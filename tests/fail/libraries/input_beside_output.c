// expect: false(valid-deref)
// entry: add_pairs
// options: --timeout 3
// An output that shares the length does not excuse a read past the input.
#include <stddef.h>

void add_pairs(const unsigned char *in, unsigned char *out, size_t len)
{
    for (size_t i = 0; i < len; i += 2) {
        unsigned char second = in[i + 1]; // fault
        out[i / 2] = in[i] + second;
    }
}
