// Large globals keep their bounds, and are reset between runs.
#include "capacity.h"

static char image[3 << 20], other[70 << 20];

int main(void)
{
    int step = slip();
    char *last = stored(image + sizeof image - 1), *far = stored(other + (69 << 20));
    assert(!*last && !*far);
    *far = 1;
    last[step] = 1; // fault
}
