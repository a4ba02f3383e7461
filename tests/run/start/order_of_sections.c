// expect: native
// boards: powerpc
// with: further_sections.c
// arguments: one two
// The loader runs resolvers, then the lists of functions in the order that the linker gives them.
#include <stdio.h>

#define SAYS(name) static void name(void) { puts(#name); }
#define LISTED(list, name, ...) \
    __attribute__((section(list), used, aligned(sizeof(void *)))) static void (*name[])() = {__VA_ARGS__}

SAYS(first) SAYS(early) SAYS(old_early) SAYS(plain_a) SAYS(plain_b) SAYS(old_a) SAYS(old_b)
SAYS(final_a) SAYS(final_b) SAYS(final_late) SAYS(old_final_a) SAYS(old_final_b)

static void with_arguments(int argc, char **argv) { printf("%d %s\n", argc, argv[argc - 1]); }

LISTED(".init_array", plain, plain_a, plain_b, with_arguments);
LISTED(".ctors", old, old_a, old_b);
LISTED(".init_array.00150", numbered, early);
LISTED(".ctors.65235", old_numbered, old_early);
LISTED(".preinit_array", before_all, first);
LISTED(".fini_array", finals, final_a, final_b);
LISTED(".fini_array.00150", numbered_final, final_late);
LISTED(".dtors", old_finals, old_final_a, old_final_b);

__attribute__((constructor(200))) SAYS(constructor_200)
__attribute__((destructor(200))) SAYS(destructor_200)

static int resolutions;
static int add(int a, int b) { return a + b; }
static void *choose_sum(void) { resolutions++; return add; }
int sum(int, int) __attribute__((ifunc("choose_sum")));
int total(int, int) __attribute__((alias("sum")));

int main(int argc, char **argv)
{
    int (*pointer)(int, int) = sum;
    printf("%d %d %d %d %s\n", resolutions > 0, sum(1, 2), pointer(3, 4), total(5, 6), argv[1]);
    return 0;
}
