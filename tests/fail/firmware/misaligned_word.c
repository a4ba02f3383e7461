// expect: false(valid-deref)
// models: cortex-m0
// kind: misaligned-access
#include <stdint.h>

int main(void)
{
    static _Alignas(4) uint8_t packet[8];
    return *(uint32_t *)(packet + 1); // fault
}
