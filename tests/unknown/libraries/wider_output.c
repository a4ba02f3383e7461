// expect: unknown(contract)
// entry: to_hex
// options: --timeout 3
// The length is that of the input. Nothing says how much room the output has.
#include <stddef.h>

void to_hex(const unsigned char *in, unsigned char *out, size_t len)
{
    for (size_t i = 0; i < len; i++) {
        out[2 * i] = "0123456789abcdef"[in[i] >> 4];
        out[2 * i + 1] = "0123456789abcdef"[in[i] & 15];
    }
}
