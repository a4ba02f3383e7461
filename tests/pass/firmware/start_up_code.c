// expect: true
// models: cortex-m3
// options: --linker-script ../../fail/firmware/small_stack.ld -I../../fail/firmware
#include "start_up.h"

#include <assert.h>

static int calibration = 3, zero;

void SysTick_Handler(void)
{
    volatile char samples[400];
    samples[0] = 0;
}

int main(void)
{
    volatile char line[1100];
    assert(calibration == 3 && zero == 0);
    line[calibration] = 0;
}
