// expect: true
// The struct is recovered from its array member, and then cleared as a whole.
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

struct account { int id; char name[8]; int balance; };

static void close_account(char *name)
{
    struct account *a = (struct account *)(name - offsetof(struct account, name));
    memset(a, 0, sizeof *a);
    free(a);
}

int main(void)
{
    struct account *a = calloc(1, sizeof *a);
    close_account(a->name);
    return 0;
}
