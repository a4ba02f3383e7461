// expect: false(valid-deref)
// options: --all-entries
// Only a client that holds four handles at once gets past the table, so a proof must cover any number.
#include <stdlib.h>

struct ticket { int seat; };
static int open_tickets;
static char seats[3];

struct ticket *ticket_open(void)
{
    seats[open_tickets++] = 1; // fault
    return calloc(1, sizeof(struct ticket));
}

void ticket_close(struct ticket *t)
{
    open_tickets--;
    free(t);
}
