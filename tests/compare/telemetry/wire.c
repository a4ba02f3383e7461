#include <stdlib.h>
#include <string.h>

void wire_transmit(const char *text, int length)
{
    char *frame = malloc(FRAME_SIZE);
    if (length > 0) {
        memcpy(frame, text, (size_t)length);
    }
    frame[length] = '\0';
    free(frame);
}

int wire_fold(int value)
{
    return value > 255 ? value % 255 : value;
}
