#include <stdint.h>

extern uint32_t _sdata, _edata, _sidata, _sbss, _ebss, _estack;
int main(void);

void reset(void)
{
    for (uint32_t *from = &_sidata, *to = &_sdata; to < &_edata;) {
        *to++ = *from++;
    }
    for (uint32_t *to = &_sbss; to < &_ebss;) {
        *to++ = 0;
    }
    main();
    for (;;) {
    }
}

void SysTick_Handler(void);

__attribute__((section(".vectors"), used)) static const void *const vectors[] = {&_estack, reset, [15] = SysTick_Handler};
