// expect: false(valid-deref)
// property: valid-memsafety
// kind: use-after-scope
// The next turn has a new object, also after a continue.
#include <stddef.h>

int main(void)
{
    int *previous = NULL;
    for (int turn = 0; turn < 2; turn++) {
        int inner = turn;
        if (!previous) {
            previous = &inner;
            continue;
        }
        inner += *previous; // fault
    }
    return 0;
}
