// expect: true
// A last array of more than one element reaches as far as its block has room.
#include <stdlib.h>

struct packet { int length; char data[2]; };

int main(void)
{
    struct packet *packet = malloc(sizeof *packet + 16);
    char *data = packet->data;
    data[8] = 0;
    free(packet);
    return 0;
}
