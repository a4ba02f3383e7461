// expect: native
// boards: cortex-m0 cortex-m3 cortex-m4 cortex-m7 powerpc
// models: LP64 ILP32
// The address of a nested function carries its enclosing frame, into the library too.
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    char direction = -1;
    int items[] = {2, 3, 1};
    int compare(const void *left, const void *right) {
        return direction * (*(const int *)left - *(const int *)right);
    }
    qsort(items, 3, sizeof *items, compare);
    printf("%d %d %d\n", items[0], items[1], items[2]);
    return 0;
}
