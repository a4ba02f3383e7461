// expect: false(valid-deref)
// Without optimisation GCC uses the whole byte of a _Bool, and negates only its lowest bit.
#include <string.h>

extern int __VERIFIER_nondet_int(void);

static _Bool same(_Bool flag) { return flag; }

int main(void)
{
    int table[2] = {0};
    _Bool flag;
    memset(&flag, 2, sizeof flag);
    switch (__VERIFIER_nondet_int()) {
    case 0:
        return table[flag]; // fault
    case 1:
        return table[!flag]; // fault
    case 2:
        return table[flag ? 1 : 0]; // fault
    case 3:
        return table[flag != 0]; // fault
    case 4:
        return table[same(flag)]; // fault
    case 5:
        if (flag)
            if (!flag)
                return table[2]; // fault
        break;
    }
    return 0;
}
