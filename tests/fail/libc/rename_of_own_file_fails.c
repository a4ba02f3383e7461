// expect: false(valid-free)
// Renaming a file that the run has just made can fail, and the branch for that frees twice.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void)
{
    FILE *file = fopen("draft", "w");
    if (file == NULL)
        return 1;
    fclose(file);
    char *target = strdup("archive/final");
    if (rename("draft", target) != 0)
        free(target);
    free(target); // fault
    return 0;
}
