// expect: false(valid-deref)
// A FILE ends when it is closed.
#include <stdio.h>

int main(void)
{
    FILE *file = fopen("log", "w");
    if (file == NULL) {
        return 1;
    }
    fclose(file);
    return fputs("late", file); // fault
}
