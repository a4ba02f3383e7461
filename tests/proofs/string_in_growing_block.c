// A string's block is replaced by a larger one on each turn, and its last byte is the terminator.
// twin 1: heap-buffer-overflow on -DANY=call<80
#include "proofs.h"

#include <string.h>

int main(void)
{
    size_t size = 64;
    char *text = calloc(size, 1);
    while (any() && size < 1000000) {
        free(text);
        size++;
        text = calloc(size, 1);
        if (size > 100) {
            memset(text, 'x', size);
            text[TWIN == 1 ? size - 2 : size - 1] = 0;
        }
    }
    // Only the byte that the twin leaves unterminated is looked at.
    size_t length = strlen(text + size - 1);
    free(text);
    return length != 0;
}
