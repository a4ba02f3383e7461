/* AddressSanitizer puts 1-byte heap blocks 32 bytes apart, with a red zone between them. */
#include <stdlib.h>

int test_asan_evade(void)
{
    char *first = calloc(1, 1);
    char *second = calloc(1, 1);
    int result = -1;

    if (first != NULL && second != NULL) {
        first[32] = 'X';
        result = second[0];
    }
    free(first);
    free(second);
    return result;
}
