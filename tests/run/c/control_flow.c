// expect: native
// models: LP64 ILP32
// Switches, jumps into loops, short circuits and the comma operator.
#include <stdio.h>
#include <stdlib.h>

static int noisy(int value)
{
    printf("[%d]", value);
    return value;
}

static const char *classify(long long value)
{
    switch (value) {
    case -5 ... -1: return "negative";
    default: return "other";
    case 0: noisy(0); /* falls through */
    case 1LL << 40: return "special";
    }
}

static void copy(char *to, const char *from, int count)
{
    int rounds = (count + 2) / 3;
    switch (count % 3) {
    case 0: do { *to++ = *from++;
    case 2:      *to++ = *from++;
    case 1:      *to++ = *from++;
            } while (--rounds > 0);
    }
}

int main(void)
{
    for (long long value = -6; value < 2; value += 2)
        puts(classify(value));
    puts(classify(1LL << 40));
    char text[8];
    copy(text, "unrolls", 8);
    puts(text);
    if ((noisy(0) && noisy(1)) || (noisy(2), noisy(3)) || noisy(4))
        noisy(noisy(0) ? noisy(5) : noisy(6));
    unsigned char turn = 250;
    goto inside;
    while (turn != 2) {
        if (turn % 2)
            noisy(turn);
    inside:
        turn++;
    }
    exit(turn);
}
