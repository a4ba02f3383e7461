// expect: false(valid-deref)
// models: cortex-m3
// options: -DURGENCY_OF_RECEPTION=0x80
#include "board.h"

static volatile unsigned slot;
static volatile char table[2];

static void reception(void) { slot = 0; table[slot] = 1; } // fault
static void tick(void) { slot = 2; }

__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {[16] = reception, tick};

int main(void)
{
    NVIC_PRIORITY[0] = URGENCY_OF_RECEPTION;
    NVIC_PRIORITY[1] = 0x40;
    NVIC_ENABLE = 3;
    for (;;) {
    }
}
