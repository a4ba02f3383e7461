// expect: false(valid-deref)
// GCC would fold each address into one with another origin, or without the member's bounds.
#include <string.h>

extern int __VERIFIER_nondet_int(void);

static struct record { char name[4]; int id; char note[8]; } global;

int main(void)
{
    struct record local = {0}, *r = &local;
    char first[4] = {0}, second[4] = {0};
    char *p = first, *q = second;
    switch (__VERIFIER_nondet_int()) {
    case 0:
        return *(p + (q - p)); // fault
    case 1:
        return *(local.name + 4); // fault
    case 2:
        return *(global.name + 2 + 2); // fault
    case 3:
        return *(&global.name[1] + 3); // fault
    case 4:
        return *(global.note - 1); // fault
    case 5:
        return *(r->name + 5); // fault
    case 6:
        return ((int *)global.name)[1]; // fault
    case 7:
        return *(long long *)local.name; // fault
    case 8:
        return *(int *)&global.name[2]; // fault
    case 9:
        return *(4 + (char *)&local.name); // fault
    case 10:
        return *(char *)memset(global.name + 4, 0, 1); // fault
    case 11:
        return (&global)->name[4]; // fault
    case 12:
        return *(&global.name[4]); // fault
    case 13: {
        long long number;
        __builtin_memcpy(&number, global.name, sizeof number); // fault
        return number;
    }
    }
    return 0;
}
