// By SV-COMP's rules, memory that was never written holds any value.
#include <stdlib.h>

int main(void)
{
    unsigned char local[4], *block = malloc(4);
    if (local[1] == 9 && block[2] == 77)
        free(block);
    free(block);
}
