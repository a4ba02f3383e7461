// expect: false(valid-init)
// Output that still sits in the buffer of one stream cannot be read through another.
#include <stdio.h>

int main(void)
{
    FILE *out = fopen("count", "w");
    FILE *in = out == NULL ? NULL : fopen("count", "r");
    if (in == NULL)
        return 1;
    int count;
    fputs("7\n", out);
    fscanf(in, "%d", &count);
    if (count == 7) // fault
        puts("seven");
    fclose(in);
    fclose(out);
    return 0;
}
