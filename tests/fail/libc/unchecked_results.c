// expect: false(valid-deref)
// kind: null-dereference
// A file may not open, and a variable may be absent.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void)
{
    if (rand() == 0) {
        return fgetc(fopen("settings", "r")); // fault
    }
    return strlen(getenv("HOME")); // fault
}
