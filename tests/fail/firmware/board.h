/* A small board for these tests. */
#include <stdint.h>

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define UART_STATUS REGISTER(0x40004400)
#define UART_DATA REGISTER(0x40004404)
#define NVIC_ENABLE REGISTER(0xe000e100)
#define NVIC_DISABLE REGISTER(0xe000e180)
#define NVIC_PRIORITY ((volatile uint8_t *)0xe000e400)

static inline void mask(void) { __asm__ volatile("cpsid i" ::: "memory"); }
static inline void unmask(void) { __asm__ volatile("cpsie i" ::: "memory"); }

static inline uint8_t receive(void)
{
    while (!(UART_STATUS & 0x20)) {
        __asm__ volatile("nop");
    }
    return UART_DATA;
}
