// Any number of lines is read, and each is walked to its end.
// twin 1: stack-buffer-overflow on 300*",\n" 80*"a"
#include "proofs.h"

int main(void)
{
    char line[80];
    long commas = 0;
    while (fgets(line, sizeof line + (TWIN == 1 && commas == 300), stdin))
        for (int i = 0; line[i]; i++)
            if (line[i] == ',')
                commas++;
    return commas > 0;
}
