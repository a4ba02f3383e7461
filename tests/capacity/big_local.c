// A large array on the stack keeps its bounds.
#include "capacity.h"

int main(void)
{
    char frame[3 << 20];
    char *inner = stored(frame + 2000000);
    inner[-2000000 - slip()] = 0; // fault
    return frame[0];
}
