// expect: false(valid-deref)
// entry: frame_sum
// The three reads of the head lack one test of the length. The trailer needs a second one.
#include <stddef.h>

int frame_sum(const unsigned char *frame, size_t length)
{
    int sum = frame[0]; // fault
    sum += frame[1];
    sum += frame[2];
    if (sum != 7)
        return sum;
    return frame[3] + (int)length; // fault
}
