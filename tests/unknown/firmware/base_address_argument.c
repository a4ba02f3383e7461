// expect: unknown(contract)
// models: cortex-m3
// entry: pins_set
#include <stdint.h>

void pins_set(uint32_t port, uint16_t pins) { *(volatile uint32_t *)(port + 16) = pins; }
