// The rounds of a cipher are followed, and what they compute is forgotten.
// twin 1: heap-buffer-overflow on -DANY=call?call:1000
// twin 2: global-buffer-overflow on -DANY=call?call:4000
// twin 3: uninitialised-value on -DANY=call?call:1000
#include "proofs.h"

static unsigned char counts[TWIN == 2 ? 31 : 32];

static unsigned rotated(unsigned word, int by)
{
    return word << by | word >> (32 - by);
}

static void next_block(unsigned state[4], unsigned char block[16])
{
    for (int round = 0; round < 20; round++) {
        state[0] += state[1];
        state[3] = rotated(state[3] ^ state[0], 16);
        state[2] += state[3];
        state[1] = rotated(state[1] ^ state[2], 12);
    }
    for (int i = 0; i < 16; i++)
        block[i] = state[i / 4] >> i % 4 * 8;
}

int main(void)
{
    int size = any();
    if (size <= 0)
        return 0;
    unsigned state[4] = {any(), any(), any(), any()};
    unsigned char *out = malloc(size);
    if (!out)
        return 0;
    for (int done = 0; done < size - (TWIN == 1 && done > 900 ? 0 : 15); done += 16) {
        unsigned char block[16];
        if (TWIN == 3 && done == 800) {
            unsigned unset;
            state[2] ^= unset;
        }
        next_block(state, block);
        counts[block[0] & 31]++;
        for (int i = 0; i < 16; i++)
            out[done + i] = block[i];
    }
    free(out);
    return 0;
}
