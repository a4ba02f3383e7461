/* A power meter that takes commands over a serial line. Each starts with its length. */
#include <stdint.h>

#define UART_STATUS (*(volatile uint32_t *)0x40011000)
#define UART_DATA (*(volatile uint32_t *)0x40011004)
#define HAS_BYTE 0x20

static volatile uint8_t command[8];
static volatile uint8_t expected, received;

void USART1_IRQHandler(void)
{
    if (UART_STATUS & HAS_BYTE) {
        uint8_t byte = UART_DATA;
        if (expected == 0) {
            expected = byte;
        } else if (received < expected) {
            command[received++] = byte;
        }
    }
}

int main(void)
{
    for (;;) {
        __asm__ volatile("wfi");
        if (expected != 0 && received == expected) {
            UART_DATA = command[0];
            expected = 0;
            received = 0;
        }
    }
}
