// expect: false(no-crash)
// kind: assertion-failure
// A file whose path is input has contents that replay.
#include <assert.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (file != NULL) {
        assert(fgetc(file) != '#'); // fault
        fclose(file);
    }
    return 0;
}
