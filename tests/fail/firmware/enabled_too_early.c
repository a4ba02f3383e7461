// expect: false(valid-deref)
// models: cortex-m3
// options: --first
// kind: null-dereference
#include "board.h"

static char storage;
static char *volatile buffer;

void USART1_IRQHandler(void) { *buffer = UART_DATA; } // fault

int main(void)
{
    NVIC_ENABLE = 1 << 5;
    buffer = &storage;
    for (;;) {
        __asm__ volatile("wfi");
    }
}
