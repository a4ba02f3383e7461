// expect: false(valid-deref)
// models: cortex-m0 cortex-m4 riscv32 powerpc
// kind: stack-buffer-overflow
// The length of a frame comes from a device, behind a polling loop.
#include "board.h"

int main(void)
{
    uint8_t frame[16];
    uint8_t length = receive() & 31;
    for (int i = 0; i < length; i++) {
        frame[i] = UART_DATA; // fault
    }
}
