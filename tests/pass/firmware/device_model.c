// expect: true
// models: cortex-m3
// options: -I../../fail/firmware
// The model says that the device gives only four bits.
#include "board.h"

unsigned __VERIFIER_nondet_uint(void);

int cordon_device_read(uintptr_t address, unsigned size, uint64_t *value)
{
    *value = __VERIFIER_nondet_uint() & 15;
    return address == (uintptr_t)&UART_DATA;
}

int main(void)
{
    static char table[16];
    return table[receive()];
}
