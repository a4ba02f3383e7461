// A loop asks for the length of a line in each turn, and counts its blanks in a second array.
// twin 1: stack-buffer-overflow on 1500*" "
// twin 2: stack-buffer-overflow on 1999*"a"
#include "proofs.h"

int main(void)
{
    char line[2000];
    char marks[TWIN == 1 ? 1400 : TWIN == 2 ? 1998 : 1999];
    if (fgets(line, sizeof line, stdin) == NULL)
        return 0;
    for (size_t i = 0; i < strlen(line); i++) {
        if (line[i] == ' ' || TWIN == 2)
            marks[i] = 1;
    }
    return sizeof marks == 0;
}
