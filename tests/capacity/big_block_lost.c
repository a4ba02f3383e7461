// A pointer into the far end of a large block holds it.
#include "capacity.h"

static char *kept;

int main(void)
{
    int drops = slip();
    kept = (char *)malloc(3 << 20) + 3000000;
    if (drops)
        kept = NULL; // fault
}
