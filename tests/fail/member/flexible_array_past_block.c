// expect: false(valid-deref)
// kind: heap-buffer-overflow
// A flexible array still ends with its block.
#include <stdlib.h>

struct packet { int length; char data[]; };

int main(void)
{
    struct packet *packet = malloc(sizeof *packet + 4);
    packet->data[4] = 0; // fault
    free(packet);
    return 0;
}
