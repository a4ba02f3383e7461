// expect: false(valid-deref)
// kind: member-overflow
// A trailing array of more than one element is bounded, although the block goes on.
#include <stdlib.h>

struct packet { int length; char data[2]; };

int main(void)
{
    struct packet *packet = malloc(sizeof *packet + 16);
    char *data = packet->data;
    data[8] = 0; // fault
    free(packet);
    return 0;
}
