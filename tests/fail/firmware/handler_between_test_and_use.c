// expect: false(valid-deref)
// models: cortex-m3
#include "board.h"

static volatile unsigned next;
static volatile char samples[4];

void TIM2_IRQHandler(void) { next = next < 4 ? next + 1 : 0; }

int main(void)
{
    for (;;) {
        if (next < 4) {
            samples[next] = 0; // fault
        }
    }
}
