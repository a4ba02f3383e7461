/* A fault on the only path, which is reported and saved. */
#include <stdlib.h>

int main(void)
{
    int *squares = malloc(8 * sizeof *squares);
    for (int i = 0; i <= 8; i++)
        squares[i] = i * i;
    free(squares);
    return 0;
}
