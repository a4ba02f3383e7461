// expect: false(valid-deref)
// kind: stack-buffer-overflow
// After a read error feof() stays false, so EOF is used as an index.
#include <stdio.h>

int main(void)
{
    int counts[256] = {0};
    int byte = fgetc(stdin);
    if (!feof(stdin))
        counts[byte]++; // fault
    return 0;
}
