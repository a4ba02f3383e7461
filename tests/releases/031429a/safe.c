// Nothing goes wrong.
#include <stdlib.h>

int main(void)
{
    free(malloc(1));
}
