// expect: false(valid-deref)
// kind: global-buffer-overflow
// The tables behind ctype.h end at 255.
#include <ctype.h>
#include <stdlib.h>

int main(void)
{
    return isalpha(rand() % 257); // fault
}
