// expect: native
// with: linking_other_unit.c
// models: LP64 ILP32
// Two files: private names stay apart, shared ones are one, and a strong definition wins.
#include <stdio.h>

extern int shared[];
int other_step(void);

static int hidden = 1;

static int step(void) { return hidden++; }

__attribute__((weak)) const char *origin(void) { return "weak"; }

inline int twice(int value) { return 2 * value; }

int main(void)
{
    step();
    other_step();
    printf("%d %d %s %d\n", hidden, shared[2], origin(), twice(4));
    return 0;
}
