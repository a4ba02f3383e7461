// A stack holds only opening brackets, which index a table.
// twin 1: global-buffer-overflow on -DANY=call<21?40:call<22?91:call<23?41:0
#include "proofs.h"

static char seen['*'];

int main(void)
{
    char stack[32];
    int depth = 0;
    for (char next; (next = any()) != 0;) {
        if (depth < 32 && (next == '(' || next == '!' || (TWIN == 1 && depth == 21 && next == '[')))
            stack[depth++] = next;
        else if (depth > 0 && next == ')')
            seen[(int)stack[--depth]] = 1;
    }
    return 0;
}
