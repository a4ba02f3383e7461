// expect: false(valid-deref)
// options: --all-entries --timeout 3
// A string with a header before it is a handle, so only the missing terminator is a fault.
#include <stdlib.h>

typedef char *text;

text text_new(unsigned char length)
{
    char *block = calloc(1u + length, 1);
    block[0] = (char)length;
    return block + 1;
}

unsigned text_length(const text t) { return (unsigned char)t[-1]; }
void text_end(text t, char mark) { t[text_length(t)] = mark; } // fault
void text_free(text t) { free(t - 1); }
