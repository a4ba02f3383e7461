/* A fault behind an input that only the solver finds. */
#include <stdlib.h>

int main(void)
{
    unsigned ticket = rand();
    int *prize = calloc(1, sizeof *prize);
    if (ticket * 31 + 7 == 88776655)
        free(prize);
    int won = *prize;
    free(prize);
    return won;
}
