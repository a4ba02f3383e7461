// expect: true
// models: cortex-m3
// options: -I../../fail/firmware
#include "board.h"

static char storage;
static char *volatile buffer;

void USART1_IRQHandler(void) { *buffer = UART_DATA; }

int main(void)
{
    buffer = &storage;
    NVIC_ENABLE = 1 << 5;
    for (;;) {
        __asm__ volatile("wfi");
    }
}
