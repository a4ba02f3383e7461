// A queue reads only the cells that it has written.
// twin 1: uninitialised-value on -DANY=call==0?99:call<50?1:call<100?2:0
#include "proofs.h"

int main(void)
{
    size_t capacity = (any() & 0xffff) + 1, first = 0, used = 0;
    char *cells = malloc(capacity);
    for (int action; (action = any()) != 0;) {
        if (action == 1 && used < capacity) {
            cells[(first + used++) % capacity] = 'x';
        } else if (used > 0 || (TWIN == 1 && first == 49)) {
            if (cells[first] == 0)
                break;
            first = (first + 1) % capacity;
            used--;
        }
    }
    free(cells);
    return 0;
}
