/* One fault of each common kind, behind inputs that the solver must find. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern int __VERIFIER_nondet_int(void);

struct account {
    char name[8];
    int balance;
};

static int *expired(void)
{
    int local = 1;
    int *address = &local;
    return address;
}

int main(void)
{
    struct account *account = malloc(sizeof *account);
    int table[4] = {1, 2, 3, 4};
    int key = __VERIFIER_nondet_int();
    int result = 0;
    switch (__VERIFIER_nondet_int()) {
    case 1:
        free(account);
        break;
    case 2:
        free(account);
        return account->balance;
    case 3:
        result = key * 3 > 10 ? table[key] : 100 / key;
        break;
    case 4:
        strcpy(account->name, "far too long for it");
        break;
    case 5:
        account = NULL;
        break;
    case 6:
        result = *expired();
        break;
    case 7:
        if (account->balance > 0)
            puts("rich");
        break;
    default:
        assert(getchar() != 'x' || key != 42);
    }
    free(account);
    return result;
}
