// expect: true
// models: cortex-m3
// options: -I../../fail/firmware
#include "board.h"

int main(void)
{
    uint8_t frame[16];
    for (;;) {
        uint8_t length = receive() & 15;
        for (int i = 0; i < length; i++) {
            frame[i] = receive();
        }
    }
}
