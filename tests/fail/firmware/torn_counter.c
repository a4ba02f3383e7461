// expect: false(no-crash)
// models: cortex-m3
// A handler comes in between the two halves of a 64-bit read.
#include <assert.h>
#include <stdint.h>

static volatile uint64_t ticks = 0xffffffff;

void SysTick_Handler(void) { ticks = 0x100000000; }

int main(void)
{
    uint64_t now = ticks;
    assert(now == 0xffffffff || now == 0x100000000); // fault
}
