/* Safe, since no square leaves 2 or 3 when divided by 4. It takes the solver to see that. */
#include <stdlib.h>

int main(void)
{
    unsigned number = (unsigned)rand();
    char *counts = calloc(2, 1);
    counts[number * number % 4]++;
    free(counts);
    return 0;
}
