// expect: false(no-crash)
// models: cortex-m3
// options: --linker-script small_stack.ld
// kind: stack-overflow
// Either frame fits the RAM, but not one on top of the other.
#include "start_up.h"

static int calibration = 3;

void SysTick_Handler(void)
{
    volatile char samples[1100];
    samples[0] = 0;
}

int main(void)
{
    volatile char line[1100];
    for (;;) {
        line[calibration] = 0;
    }
}
